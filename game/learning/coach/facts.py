"""A fact is one thing on the table that makes a move better than another."""

from enum import Enum, auto
from typing import NamedTuple

from game.learning.coach.after_move import Prospect


class Topic(Enum):
    """What kind of fact it is. Each has one sentence in game.learning.coach.sentences."""

    # The better move scores more now:
    POINTS = auto()
    MATCHES = auto()
    BONUS_PLOT = auto()
    CRANE_RAISED = auto()
    # It keeps a crane:
    CRANE_FOR_NEXT_TURN = auto()
    CRANE_FOR_LATER = auto()
    # It leaves more coins:
    COIN_FOR_NEXT_CRANE = auto()
    COIN_TOWARDS_CRANE = auto()
    COIN_FOR_LATER_TILE = auto()
    COIN_BUYS_TILE = auto()
    COIN_STOPS_RIVAL = auto()
    # It leaves the mover better tiles:
    TAKEN = auto()
    PAIR = auto()
    SET_UP = auto()
    WAITS = auto()
    WAITS_FOR_A_COIN = auto()
    KEPT = auto()
    FINAL_HAND = auto()
    LATE_HAND = auto()
    # It leaves an opponent less:
    FILLS_DISTRICT = auto()
    TAKES_BONUS = auto()
    NO_MATCH = auto()
    STOPS_CRANE = auto()
    HOLDS_DOWN = auto()
    DISC_TILE_HELD_DOWN = auto()
    GIFT = auto()
    DENIAL = auto()
    LAST_WORD = auto()


class Measure(Enum):
    """What a fact's two figures count."""

    POINTS = auto()  # of the move itself
    COINS = auto()  # left after it
    CRANES = auto()  # left after it
    NEXT_BUILD = auto()  # the points of the mover's tile in a later turn
    ALIKE = auto()  # how many tiles of one colour and picture the mover then holds
    HAND = auto()  # what the mover's hand scores at the end
    RIVALS_BUILD = auto()  # the points of an opponent's tile
    RIVALS_ENDING = auto()  # an opponent's last move and final hand
    RESULT = auto()  # the mover's final lead, in an ending that is worked out exactly


class Fact(NamedTuple):
    """One difference between two moves, in favour of the better.

    `effect` is how many points of the gap go, by the network, if the difference is taken away.
    `better` and `worse` are its figure after each move, with the build that would give it.
    `named` is the build that the sentence speaks of, `seat` is whose that is, and `slot` is where
    its tile lies on the disc. `cost` is the points that the move gives up for it now.
    """

    topic: Topic
    measure: Measure
    effect: float
    better: Prospect
    worse: Prospect
    named: Prospect
    seat: int
    slot: int | None = None
    cost: int = 0
    earns_coin: bool = False  # the coin comes from the plot, and not from spending less
    is_one_of_several: bool = False  # it counts, but most of the gap stays without it

    @property
    def looks_slight(self) -> bool:
        """Whether its sentence rests on two builds that are only a point apart."""
        of_builds = self.measure in (Measure.NEXT_BUILD, Measure.RIVALS_BUILD)
        apart = abs(self.better.points - self.worse.points)
        return of_builds and apart < 2 and self.topic != Topic.WAITS_FOR_A_COIN

    @property
    def is_about_a_rival(self) -> bool:
        return self.measure in (Measure.RIVALS_BUILD, Measure.RIVALS_ENDING)
