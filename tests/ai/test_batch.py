"""The array copy of the rules agrees with game.rules."""

from dataclasses import fields

import numpy as np
import pytest
from hypothesis import given, settings

from game.ai.arrays.batch import Batch, to_move
from game.rules.moves import coins_after, legal_moves, move_points
from game.rules.play import play
from game.rules.scoring import best_colour, score_build
from tests.games import boards, random_game, seeds, table_sizes


def kind_of(table, move):
    return move._replace(plot=table.board.districts[move.district].plots[move.plot])


@pytest.mark.slow
@settings(max_examples=150)
@given(boards, table_sizes, seeds)
def test_moves_points_and_positions_agree_through_a_game(board, players, seed):
    for position, chosen in list(random_game(board, players, seed))[:-1]:
        table, batch = position.table, Batch.of([position])
        moves = batch.moves(every=True)
        listed = [to_move(table, moves, index) for index in range(len(moves.game))]
        kinds = [kind_of(table, move) for move in listed]
        assert len(set(kinds)) == len(kinds)
        assert set(kinds) == {kind_of(table, move) for move in legal_moves(position.view())}
        assert moves.coins.tolist() == [coins_after(table, move) for move in listed]

        index = kinds.index(kind_of(table, chosen))
        after, _ = play(position, chosen)
        final = best_colour(after.hand(table.mover)).points * (table.round == table.rounds)
        assert moves.points[index] == move_points(table, chosen) + final

        batch.play(moves.only(np.array([index])))
        batch.scores[0, table.mover] -= final
        expected = Batch.of([after])
        batch.bag[:, : batch.turn] = expected.bag[:, : batch.turn]
        for field in fields(Batch):
            assert np.array_equal(getattr(batch, field.name), getattr(expected, field.name)), field


@pytest.mark.slow
@settings(max_examples=150)
@given(boards, table_sizes, seeds)
def test_a_move_is_left_out_only_if_another_plot_there_gives_more(board, players, seed):
    for position, _ in list(random_game(board, players, seed))[:-1:5]:
        table, batch = position.table, Batch.of([position])
        kept, every = (
            {to_move(table, moves, index) for index in range(len(moves.game))}
            for moves in (batch.moves(), batch.moves(every=True))
        )
        assert kept <= every
        for move in every - kept:
            build = score_build(table, *move[:3])
            assert not build.bonus and (build.coin_lost or not build.coin)
            assert any(other._replace(plot=move.plot) == move for other in kept)
