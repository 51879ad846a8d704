"""Boards, positions and games for tests."""

from dataclasses import replace

from hypothesis import strategies as st

from game.rules.deal import any_board, numbered_deal, start
from game.rules.dice import Dice
from game.rules.moves import Move, legal_moves
from game.rules.play import play
from game.rules.tiles import KINDS
from game.session.formats.board_file import frankfurt

seeds = st.integers(0, 2**32)
table_sizes = st.sampled_from([2, 3, 4])
boards = st.just(frankfurt()) | seeds.map(lambda seed: any_board(frankfurt(), Dice(seed)))


def tile(text):
    return next(kind for kind in KINDS if str(kind) == text)


def district(name):
    return [each.name for each in frankfurt().districts].index(name)


def move(text, name, plot, crane=None, take=0):
    return Move(tile(text), district(name), plot, crane, take)


def position(hand=("red villa 3",), built=None, board=None, seat=None, **table):
    """A two-player start with the mayor at slot 0, changed as asked. Seat 0 is to move."""
    board = board or frankfurt()
    begun = start(board, 2, numbered_deal(board, 1))
    plots = [list(row) for row in begun.table.built]
    for (name, plot), text in (built or {}).items():
        plots[district(name)][plot] = tile(text)
    seats = (begun.table.seats[0]._replace(**(seat or {})), begun.table.seats[1])
    changes = {"mayor": 0, "built": tuple(map(tuple, plots)), "seats": seats} | table
    hidden = (tuple(map(tile, hand)), begun.hidden[1])
    return replace(begun, table=replace(begun.table, **changes), hidden=hidden)


def random_game(board, players, seed):
    """Each position of a random game with the move made in it, which is None at the end."""
    dice = Dice(seed)
    now = start(board, players, numbered_deal(board, seed))
    while moves := legal_moves(now.view()):
        chosen = dice.choice(moves)
        yield now, chosen
        now, _ = play(now, chosen)
    yield now, None


def midgame(board, players, seed, turn):
    positions = [now for now, chosen in random_game(board, players, seed) if chosen]
    return positions[turn % len(positions)]
