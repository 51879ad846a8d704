"""What a search says about a move."""

from typing import NamedTuple

from game.rules.moves import Move


class Estimate(NamedTuple):
    """`behind` is how many points of expected lead the move gives up against the best one."""

    move: Move
    behind: float
