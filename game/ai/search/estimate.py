"""The result of a search for one move."""

from typing import NamedTuple

from game.rules.moves import Move


class Estimate(NamedTuple):
    """A move, and how it compares with the best one.

    `behind` is how many points of expected lead the move gives up against the best one.

    Only an exact position has a `margin`: with best play by all, the mover's final score less
    the best of the others'.
    """

    move: Move
    behind: float
    margin: int | None = None
