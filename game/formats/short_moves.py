"""Encodes a move in five characters, for our own caches and the shipped puzzles."""

from string import ascii_lowercase, digits

from game.rules.board import Reward
from game.rules.moves import Move
from game.rules.tiles import KINDS

ALPHABET = digits + ascii_lowercase
CRANE_CHOICES = (None, *Reward)


def write_short_move(move: Move) -> str:
    fields = (
        KINDS.index(move.tile),
        move.district,
        move.plot,
        CRANE_CHOICES.index(move.crane),
        move.take,
    )
    return "".join(ALPHABET[field] for field in fields)


def read_short_move(word: str) -> Move:
    kind, district, plot, crane, take = map(ALPHABET.index, word)
    return Move(KINDS[kind], district, plot, CRANE_CHOICES[crane], take)
