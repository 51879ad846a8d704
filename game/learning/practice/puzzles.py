"""The shipped puzzles. tools/puzzles mines them."""

import json
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property
from hashlib import sha256

from game.assets import asset
from game.formats.board_file import frankfurt
from game.formats.short_moves import read_short_move, write_short_move
from game.play.player import Player
from game.play.record import Record
from game.rules.deal import numbered_deal
from game.rules.moves import Move

PUZZLES_FILE = "puzzles/puzzles.jsonl"


class Theme(StrEnum):
    """The idea that a puzzle practises."""

    BLOCK = "block"
    SET_UP = "set up"
    CRANE_TIMING = "crane timing"
    DISC = "the disc"
    FINAL_HAND = "the final hand"
    ENDING = "win the ending"


@dataclass(frozen=True)
class Puzzle:
    """A position for two players on Frankfurt, with the moves that solve it.

    `moves` and `answers` are in short notation, the best answer first. `difficulty` is how many of
    the six lower levels miss it.
    """

    deal: int
    moves: str
    answers: str
    exact: bool
    theme: Theme
    difficulty: int

    @cached_property
    def id(self) -> str:
        """A hash of the position alone, so that progress outlasts any change to the list."""
        return sha256(f"{self.deal} {self.moves}".encode()).hexdigest()[:10]

    @property
    def solutions(self) -> list[Move]:
        return [read_short_move(word) for word in self.answers.split()]

    def record(self, solver: Player | None = None) -> Record:
        """Return the game up to the puzzle's position, with `solver` in the seat to move."""
        moves = tuple(map(read_short_move, self.moves.split()))
        players = [Player("Clara", "architect") if self.exact else Player("Gustav", "master")]
        players.insert(len(moves) % 2, replace(solver or Player("Solver"), plaque=None))
        deal = numbered_deal(frankfurt(), self.deal)
        return Record(frankfurt(), tuple(players), deal, moves, self.deal)


def short_moves(moves: list[Move]) -> str:
    """Return the moves in short notation, as a `Puzzle` stores them."""
    return " ".join(map(write_short_move, moves))


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Return all shipped puzzles, in rising difficulty."""
    rows = map(json.loads, asset(PUZZLES_FILE).read_text("utf-8").splitlines())
    return tuple(Puzzle(**row | {"theme": Theme(row["theme"])}) for row in rows)
