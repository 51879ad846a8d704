"""What the thinker says of a move that was played: how many points it lost, and where."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.ai.influences import Influences
from game.rules.moves import Move

# Less than this would be shown as 0.0.
NOTICEABLE = 0.05
# The search cannot tell moves apart that are closer than this.
AS_GOOD = 0.5
MISTAKE, BLUNDER = 2.0, 4.0


class Grade(StrEnum):
    """How good a move was, from best to worst."""

    EXCELLENT = "excellent"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Parts(NamedTuple):
    """The points that a move lost, by the step of the turn at which each became certain."""

    build: float
    crane: float
    take: float

    @property
    def worst(self) -> str:
        """The name of the step that lost most."""
        return self._fields[self.index(max(self))]


class Option(NamedTuple):
    """A move that the coach may speak of. `behind` and `margin` are those of an Estimate."""

    move: Move
    behind: float
    margin: int | None
    influences: Influences


@dataclass(frozen=True)
class Verdict:
    """How a played move compares with the best one.

    `margin` is set where the position is exact: see Estimate. `hard` is a best move that gives up
    points which an average player would have taken.
    `options` are the played move and those to compare it with.
    """

    played: Move
    best: Move
    parts: Parts
    margin: int | None = None
    hard: bool = False
    options: tuple[Option, ...] = ()

    @property
    def loss(self) -> float:
        return round(sum(self.parts), 2)

    @property
    def slipped(self) -> bool:
        """Whether the move is measurably worse than the best one."""
        return self.loss >= AS_GOOD

    @property
    def grade(self) -> Grade:
        if self.loss < NOTICEABLE:
            return Grade.EXCELLENT if self.hard else Grade.BEST
        limits = {AS_GOOD: Grade.GOOD, MISTAKE: Grade.INACCURACY, BLUNDER: Grade.MISTAKE}
        return next((grade for most, grade in limits.items() if self.loss < most), Grade.BLUNDER)


class Finding(NamedTuple):
    """The review of one position: each seat's expected lead and luck, and the move's verdict.

    The last position has no verdict, and no draw for `luck`.
    """

    leads: tuple[float, ...]
    luck: tuple[float, ...]
    verdict: Verdict | None
