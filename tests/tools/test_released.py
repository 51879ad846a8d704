import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.formats.board_file import frankfurt
from game.formats.short_moves import read_short_move
from game.rules.deal import numbered_deal, start
from game.rules.play import play
from tools.benchmarks import released

# Made by 84ef577 and 39c9b0e on deal 1, with seed 0 and the architects' work cut to 20,000.
GAMES = json.loads(Path(__file__).with_name("released_moves.json").read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize("levels", GAMES)
def test_the_released_levels_make_the_moves_of_the_release(levels, monkeypatch):
    for budget in ("ARCHITECT", "ARCHITECT_1_1"):
        monkeypatch.setattr(released, budget, replace(getattr(released, budget), work=20_000))
    names = [name if name in released.NAMES else released.PREFIX + name for name in levels.split()]
    now = start(frankfurt(), len(names), numbered_deal(frankfurt(), 1))
    for move in map(read_short_move, GAMES[levels].split()):
        assert released.choose(names[now.table.mover], now.view(), 0) == move
        now, _ = play(now, move)
    assert now.table.over
