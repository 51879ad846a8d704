"""A move in five letters, for our own caches and the shipped puzzles."""

from string import ascii_lowercase, digits

from game.rules.board import Reward
from game.rules.moves import Move
from game.rules.tiles import KINDS

LETTERS = digits + ascii_lowercase
CRANES = (None, *Reward)


def write_short_move(move: Move) -> str:
    fields = KINDS.index(move.tile), move.district, move.plot, CRANES.index(move.crane), move.take
    return "".join(LETTERS[field] for field in fields)


def read_short_move(word: str) -> Move:
    kind, district, plot, crane, take = map(LETTERS.index, word)
    return Move(KINDS[kind], district, plot, CRANES[crane], take)
