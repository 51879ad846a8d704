"""A whole game's review: each move's verdict, and where each player's lead came from."""

from statistics import fmean
from typing import NamedTuple

from game.thinker.verdict import AS_GOOD, Finding, Parts


class Account(NamedTuple):
    """A seat's lead over the others' mean, split into the causes that add up to it."""

    start: float
    luck: float
    given: float  # its own loss, below zero
    received: float  # the mean of the others' losses
    rest: float

    @property
    def lead(self) -> float:
        return self.start + self.luck + self.given + self.received + self.rest


class Review:
    """The verdicts on a game's moves, with the expected leads and each seat's luck.

    `leads` is indexed by position and seat, `verdicts` by move, and `luck` by seat.
    """

    def __init__(self, findings: list[Finding]) -> None:
        self.leads = [each.leads for each in findings]
        self.verdicts = [each.verdict for each in findings if each.verdict]
        self.luck = [sum(draws) for draws in zip(*(each.luck for each in findings), strict=True)]

    def turns_of(self, seat: int) -> range:
        return range(seat, len(self.verdicts), len(self.luck))

    def loss(self, seat: int) -> float:
        """Return the points that a seat gave away over the whole game."""
        return sum(self.verdicts[turn].loss for turn in self.turns_of(seat))

    def parts(self, seat: int) -> Parts:
        """Return a seat's whole loss, split into builds, cranes and takes."""
        each = [self.verdicts[turn].parts for turn in self.turns_of(seat)]
        return Parts(*(sum(parts[step] for parts in each) for step in range(len(Parts._fields))))

    def costliest(self, seat: int, count: int = 3, least: float = AS_GOOD) -> list[int]:
        """Return up to `count` of the seat's turns that lost `least` or more, the worst first."""
        turns = sorted(self.turns_of(seat), key=lambda turn: -self.verdicts[turn].loss)
        return [turn for turn in turns[:count] if self.verdicts[turn].loss >= least]

    def account(self, seat: int, digits: int = 2) -> Account:
        """Return where a seat's lead came from, rounded so that the figures add up as shown."""
        others = fmean(self.loss(other) for other in range(len(self.luck)) if other != seat)
        known = self.leads[0][seat], self.luck[seat], -self.loss(seat), others
        start, luck, given, received = (round(figure, digits) for figure in known)
        rest = round(self.leads[-1][seat] - start - luck - given - received, digits)
        return Account(start, luck, given, received, rest)
