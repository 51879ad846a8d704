"""What a move's events and the rules' own sums say is what happens on the table."""

from functools import reduce

import pytest
from hypothesis import given

from game.rules.board import Plot
from game.rules.deal import guess
from game.rules.dice import Dice
from game.rules.events import CraneRaised, HandScored, MayorMoved
from game.rules.moves import coins_after, move_points
from game.rules.play import apply, play
from game.rules.scoring import scores
from game.rules.table import HAND, PURSE
from tests.games import boards, random_game, seeds, table_sizes


def moves_of(board, players, seed):
    return (
        (now, move, *play(now, move)) for now, move in random_game(board, players, seed) if move
    )


@given(boards, table_sizes, seeds)
def test_a_moves_events_lead_to_the_table_that_the_move_does(board, players, seed):
    for now, _move, after, events in moves_of(board, players, seed):
        assert reduce(apply, events, now.table)._replace(turn=after.table.turn) == after.table


@given(boards, table_sizes, seeds)
def test_a_moves_points_and_coins_can_be_told_beforehand(board, players, seed):
    for now, move, after, events in moves_of(board, players, seed):
        before, seat = now.table.seats[now.table.mover], after.table.seats[now.table.mover]
        points = seat.score - before.score
        assert (move_points(now.table, move), coins_after(now.table, move)) == (points, seat.coins)
        assert [each.total for each in events if isinstance(each, CraneRaised)] == [points] * bool(
            move.crane
        )
        assert scores(now) == tuple(each.score for each in now.table.seats)


@given(boards, table_sizes, seeds)
def test_a_build_names_its_matches_and_what_became_of_its_coin(board, players, seed):
    for now, move, _after, (built, *_rest) in moves_of(board, players, seed):
        lying = enumerate(now.table.built[move.district])
        alike = [(plot, on.value) for plot, on in lying if on and on.picture == move.tile.picture]
        coin = board.districts[move.district].plots[move.plot] == Plot.COIN
        full = now.table.seats[now.table.mover].coins == PURSE
        assert list(built.build.matches) == alike
        assert (built.build.coin, built.build.coin_lost) == (coin, coin and full)


@pytest.mark.slow
@given(boards, table_sizes, seeds)
def test_the_mayors_walk_and_the_final_hands_are_told(board, players, seed):
    for now, _move, after, events in moves_of(board, players, seed):
        walk = MayorMoved(now.table.mayor, after.table.mayor)
        assert (walk in events) == (walk.origin != walk.slot)
    hands = [(each.seat, each.hand) for each in events if isinstance(each, HandScored)]
    assert hands == [(seat, after.hand(seat)) for seat in range(players)]


@given(boards, table_sizes, seeds)
def test_a_guess_gives_each_seat_a_whole_hand_and_leaves_the_bag_its_size(board, players, seed):
    for now, _move, _after, _events in moves_of(board, players, seed):
        guessed = guess(now.view(), Dice(seed))
        assert {len(guessed.hand(seat)) for seat in range(players)} == {HAND}
        assert len(guessed.bag) == len(now.bag)
