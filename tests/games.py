"""Boards, positions and games for tests."""

import json
from dataclasses import replace

from hypothesis import strategies as st

from game.formats.board_file import frankfurt
from game.formats.parsing import to_bytes
from game.formats.record_file import write_record
from game.play.player import Player
from game.progress.new_game import new_game
from game.rules.board import SLOTS
from game.rules.deal import any_board, numbered_deal, start
from game.rules.dice import Dice
from game.rules.moves import Move, legal_moves
from game.rules.play import play
from game.rules.table import HAND
from game.rules.tiles import KINDS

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
    return replace(begun, table=begun.table._replace(**changes), hidden=hidden)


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


ANNA, BERT = Player("Anna"), Player("Bert")
FRITZ = Player("Fritz", "labourer")


def record(players=(ANNA, FRITZ), turns=0, number=1, **changes):
    """A game on Frankfurt after that many random moves. A fresh one is rated."""
    begun = new_game("frankfurt", players, 0, number)
    moves = [chosen for _, chosen in random_game(begun.board, len(players), number) if chosen]
    as_rated = {"rated": len(begun.people) == 1} if changes.get("origin") == "fresh" else {}
    return replace(begun, moves=tuple(moves[:turns]), **{"players": players} | as_rated | changes)


def dealt_otherwise(game, seed):
    """The same moves, with all that the player to move has not seen shuffled in the deal."""
    now, tiles = game.position(), list(game.deal.tiles)
    unseen = list(range(len(tiles) - len(now.bag), len(tiles)))
    for seat, hidden in enumerate(now.hidden):
        places = list(range(SLOTS + HAND * seat, SLOTS + HAND * (seat + 1)))
        for kept in hidden if seat != now.table.mover else ():
            unseen.append(next(place for place in places if tiles[place] == kept))
            places.remove(unseen[-1])
    for place, other in zip(unseen, Dice(seed).shuffled(tiles[n] for n in unseen), strict=True):
        tiles[place] = other
    return replace(game, deal=game.deal._replace(tiles=tuple(tiles)))


def data_of(game):
    """A record as plain JSON data."""
    return json.loads(to_bytes(write_record(game)))
