"""What the thinker says of a move that was played: how many points it lost, and where."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.rules.moves import Move

# Less than this would be shown as 0.0.
NOTICEABLE = 0.05
# The search cannot tell moves apart that are closer than this.
AS_GOOD = 0.5
MISTAKE, BLUNDER = 2.0, 4.0


class Grade(StrEnum):
    EXCELLENT = "excellent"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Parts(NamedTuple):
    """A loss, by the step of the turn at which it became certain."""

    build: float
    crane: float
    take: float

    @property
    def worst(self) -> str:
        return self._fields[self.index(max(self))]


@dataclass(frozen=True)
class Verdict:
    """`margin` is set where the position is exact: see Estimate.

    `mended` is the best move that agrees with the played one up to its costliest step.
    `hard` is a best move that gives up points which a fair player would have taken.
    """

    played: Move
    best: Move
    mended: Move
    parts: Parts
    margin: int | None = None
    hard: bool = False

    @property
    def loss(self) -> float:
        return round(sum(self.parts), 2)

    @property
    def slipped(self) -> bool:
        return self.loss >= AS_GOOD

    @property
    def grade(self) -> Grade:
        if self.loss < NOTICEABLE:
            return Grade.EXCELLENT if self.hard else Grade.BEST
        limits = {AS_GOOD: Grade.GOOD, MISTAKE: Grade.INACCURACY, BLUNDER: Grade.MISTAKE}
        return next((grade for most, grade in limits.items() if self.loss < most), Grade.BLUNDER)


class Finding(NamedTuple):
    """About one position, by seat. The last position has no verdict, and no draw for `luck`."""

    leads: tuple[float, ...]
    luck: tuple[float, ...]
    verdict: Verdict | None
