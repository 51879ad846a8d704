from dataclasses import replace

import numpy as np
import pytest

from game.ai.arrays.chance import Chance, batch_from_view, redealt
from game.ai.network.model import shipped_network
from game.ai.search.race import GAMES_PER_BATCH, PRIOR_DEALS, Race
from game.ai.search.ranking import ARCHITECT
from game.formats.board_file import frankfurt
from tests.games import midgame


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_move_is_worth_the_mean_of_the_estimates_on_the_way(players):
    root = batch_from_view(midgame(frankfurt(), players, 1, 21).view())
    network, moves, deals = shipped_network(players), root.moves(), GAMES_PER_BATCH // 2
    race = Race(network, root, moves, replace(ARCHITECT, work=1), Chance(0, 0))
    behind = race.run({0: 0.0, 9: 0.0})

    def worth(move):
        batch, leads = redealt(root, deals, Chance(0, 0)), {}
        batch.play(moves.only(np.full(deals, move)))
        for turns in range(1, 10):
            best = network.leading(batch, 1)
            lead = (batch.leads()[:, batch.mover] + best.values[:, 0]).mean()
            leads[turns] = lead if batch.mover == root.mover else -lead
            batch.play(best.moves)
        return np.mean([leads[turns] for turns in ARCHITECT.judged_after[players]])

    gap = (worth(0) - worth(9)) * deals / (deals + PRIOR_DEALS)
    assert behind[9] - behind[0] == pytest.approx(gap, abs=0.002) and gap
