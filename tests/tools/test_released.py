import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai.arrays.batch import Batch
from game.ai.network.model import shipped_network
from game.formats.board_file import frankfurt
from game.formats.short_moves import read_short_move
from game.rules.deal import numbered_deal, start
from game.rules.play import play
from tests.games import midgame
from tools.benchmarks import released
from tools.benchmarks.released_trees import search_tree
from tools.plain_solver import PlainSolver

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


def test_a_tree_of_every_move_ends_where_plain_minimax_does(monkeypatch):
    monkeypatch.setattr("tools.benchmarks.released_trees.PRUNING_MARGIN", 99)
    monkeypatch.setattr("tools.benchmarks.released_trees.SEARCH_WEIGHT", 1)
    network, gained = shipped_network(2), 0
    for seed in range(12):
        batch = Batch.of([now := midgame(frankfurt(), 2, seed, 51)])
        ends = []
        for width in (1, 99):
            after, last = search_tree(
                network, batch, network.leading(batch, width), (width,) * 2, 1
            )
            after.play(last.moves)
            ends.append(after.leads()[0, 1])
        assert ends[1] == PlainSolver().lead(now)
        gained += ends[1] != ends[0]
    assert gained
