"""What holds at every step of random games."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.board import Reward
from game.rules.deal import guess
from game.rules.dice import Dice
from game.rules.moves import Move, legal_moves
from game.rules.play import IllegalMoveError, play
from game.rules.tiles import KINDS
from tests.games import boards, random_game, seeds

every_size = pytest.mark.parametrize("players", [2, 3, 4])


@pytest.mark.slow
@every_size
@given(boards, seeds)
def test_all_pieces_are_accounted_for(players, board, seed):
    for position, _ in random_game(board, players, seed):
        table = position.table
        hands = [position.hand(seat) for seat in range(players)]
        places = (*table.built, table.disc, position.bag, *hands)
        assert Counter(t for place in places for t in place if t) == Counter(board.tiles())
        assert len(board.tiles()) == 60
        assert table.in_bag == len(position.bag)
        assert all(len(hand) == 3 for hand in hands)
        assert all(0 <= seat.coins <= 3 for seat in table.seats)
        assert all(s.cranes == 3 - table.raised.count(n) >= 0 for n, s in enumerate(table.seats))


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rounds"), [(2, 27), (3, 17), (4, 12)])
@given(boards, seeds)
def test_a_game_lasts_its_rounds(players, rounds, board, seed):
    *played, (end, _) = random_game(board, players, seed)
    assert end.table.over
    assert end.table.rounds == rounds
    assert [(p.table.round, p.table.mover) for p, _ in played] == [
        (number, seat) for number in range(1, rounds + 1) for seat in range(players)
    ]


def neighbours(move):
    """Every move that differs from this one in one part, nonsense included."""
    parts = (KINDS, range(-1, 16), range(-1, 7), (None, *Reward), range(-1, 6))
    for name, values in zip(Move._fields, parts, strict=True):
        yield from (move._replace(**{name: value}) for value in values)


@pytest.mark.slow
@every_size
@given(boards, seeds)
def test_a_move_is_accepted_exactly_when_it_is_listed(players, board, seed):
    last = None
    for position, chosen in random_game(board, players, seed):
        listed = legal_moves(position.view())
        assert len(set(listed)) == len(listed)
        last = chosen or last
        for move in neighbours(last):
            try:
                accepted = bool(play(position, move))
            except IllegalMoveError:
                accepted = False
            assert accepted == (move in listed)


@pytest.mark.slow
@every_size
@given(boards, seeds, st.integers(0, 3))
def test_dealing_the_hidden_tiles_afresh_leaves_a_view_unchanged(players, board, seed, seat):
    seat, differed = seat % players, False
    for position, _ in random_game(board, players, seed):
        other = guess(position.view(seat), Dice(seed + 1))
        assert other.view(seat) == position.view(seat)
        assert sorted(sum(other.hidden, other.bag)) == sorted(sum(position.hidden, position.bag))
        differed |= other.hidden != position.hidden
    assert differed
