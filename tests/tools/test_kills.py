import pytest

from tools import kills


@pytest.mark.slow
def test_a_killed_game_loses_no_completed_move(home):
    faults, moves = kills.run(home, 8, seed=1)
    assert faults == [] and moves > 0
    assert kills.faults(home, {0: 99}) != []
