"""What the network is told about the next builds is what the rules allow."""

import pytest

from game.ai.arrays.batch import Batch, indices_of
from game.ai.network import features, next_builds
from game.formats.board_file import frankfurt
from game.rules.deal import any_board
from game.rules.dice import Dice
from game.rules.moves import legal_moves, move_points
from game.rules.play import after
from game.rules.table import View
from tests.games import random_game


def best_builds(table, seat, hidden):
    """The most that the seat would score if it were to move: without a crane, and with."""
    table = table._replace(turn=seat)
    moves = legal_moves(View(table, seat, hidden))
    plain = [move for move in moves if not move.crane]
    return [max((move_points(table, m) for m in some), default=0) for some in (plain, moves)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_seats_best_next_build_is_the_best_by_the_rules(players):
    board = any_board(frankfurt(), Dice(players))
    for now, move in list(random_game(board, players, 1))[:-2]:
        batch, then, mover = Batch.of([now]), after(now, move), now.table.mover
        moves = batch.moves(every=True)
        ahead = next_builds.of_states(batch, features.colour_states(batch, moves.builds))
        told = next_builds.best_after(batch, moves, ahead)[indices_of(now.table, moves, move)[0]]

        others = [best_builds(then.table, seat, ()) for seat in features.other_seats(batch)]
        plain, bought = zip(*others, strict=True)
        own = best_builds(then.table, mover, then.hidden[mover])
        assert list(told * next_builds.POINTS_PER_INPUT) == [*own, *plain, *bought]


def test_the_disc_is_told_in_the_order_in_which_the_mayor_comes_by():
    for now, move in list(random_game(frankfurt(), 2, 2))[:40]:
        prices, worths = next_builds.context(Batch.of([now]))[0, move.take, -10:].reshape(2, 5)
        path = [(after(now, move).table.mayor + step) % 5 for step in range(5)]
        assert list(2 * prices) == [frankfurt().disc[slot] for slot in path]
        seat = now.table.seats[0]._replace(seen=())
        table = now.table._replace(seats=(seat, seat))
        assert list(worths * next_builds.POINTS_PER_INPUT) == [
            0 if slot == move.take else best_builds(table, 0, (table.disc[slot],))[0]
            for slot in path
        ]
