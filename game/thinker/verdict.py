"""What a review found, in points."""

from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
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


class Account(NamedTuple):
    """A seat's lead over the others' mean is the sum of these."""

    start: float
    luck: float
    given: float  # its own loss, below zero
    received: float  # the mean of the others' losses
    rest: float

    @property
    def lead(self) -> float:
        return self.start + self.luck + self.given + self.received + self.rest


class Review:
    """`leads` is by position and seat, and `verdicts` by move."""

    def __init__(self, findings: list[Finding]) -> None:
        self.leads = [each.leads for each in findings]
        self.verdicts = [each.verdict for each in findings if each.verdict]
        self.luck = [sum(draws) for draws in zip(*(each.luck for each in findings), strict=True)]

    def turns_of(self, seat: int) -> range:
        return range(seat, len(self.verdicts), len(self.luck))

    def loss(self, seat: int) -> float:
        return sum(self.verdicts[turn].loss for turn in self.turns_of(seat))

    def parts(self, seat: int) -> Parts:
        each = [self.verdicts[turn].parts for turn in self.turns_of(seat)]
        return Parts(*(sum(parts[step] for parts in each) for step in range(len(Parts._fields))))

    def costliest(self, seat: int, count: int = 3, least: float = AS_GOOD) -> list[int]:
        turns = sorted(self.turns_of(seat), key=lambda turn: -self.verdicts[turn].loss)
        return [turn for turn in turns[:count] if self.verdicts[turn].loss >= least]

    def account(self, seat: int, digits: int = 2) -> Account:
        """Rounded, so that the figures add up as they are shown."""
        others = fmean(self.loss(other) for other in range(len(self.luck)) if other != seat)
        known = self.leads[0][seat], self.luck[seat], -self.loss(seat), others
        start, luck, given, received = (round(figure, digits) for figure in known)
        rest = round(self.leads[-1][seat] - start - luck - given - received, digits)
        return Account(start, luck, given, received, rest)
