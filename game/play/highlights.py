"""Finds the moments that earn a fanfare or a computer's remark, from the public table alone."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.rules.table import Table

# The fewest points in a turn for fanfare levels 1, 2 and 3.
FANFARE_POINTS = (8, 13, 20)
# In the first rounds the lead changes with every move.
OPENING_ROUNDS = 2
ROUNDS_OF_SILENCE = 3


class Occasion(Enum):
    """What a computer player remarks on."""

    OWN_BUILD = auto()
    OTHERS_BUILD = auto()
    LEAD_TAKEN = auto()
    LEAD_LOST = auto()


class Reaction(NamedTuple):
    """A remark: which seat makes it, and on what occasion."""

    seat: int
    occasion: Occasion


def fanfare_level(points: int) -> int:
    """Grade a turn's points from 0, for an everyday score, to 3."""
    return sum(points >= least for least in FANFARE_POINTS)


def leaders(tables: Sequence[Table]) -> list[int | None]:
    """The leading seat, if any, at each table. The lead changes only when a round is complete."""
    found: list[int | None] = []
    for table in tables:
        points, leader = [seat.score for seat in table.seats], found[-1] if found else None
        settled = not table.mover and table.round > OPENING_ROUNDS and not table.over
        found.append(
            points.index(max(points)) if settled and points.count(max(points)) == 1 else leader
        )
    return found


def reactions(tables: Sequence[Table], computers: Collection[int]) -> dict[int, Reaction]:
    """Choose the computers' remarks, keyed by the turn whose move they are about.

    After a remark, all keep quiet for a while.
    """
    found: dict[int, Reaction] = {}
    quiet_until = 0
    for (before, after), (old, new) in zip(
        pairwise(tables), pairwise(leaders(tables)), strict=True
    ):
        mover, count = before.mover, len(before.seats)
        candidates = []
        if fanfare_level(after.seats[mover].score - before.seats[mover].score) > 1:
            candidates.append(Reaction(mover, Occasion.OWN_BUILD))
            others = ((mover + step) % count for step in range(1, count))
            candidates += [Reaction(seat, Occasion.OTHERS_BUILD) for seat in others]
        if old is not None and new is not None and old != new:
            candidates += [Reaction(new, Occasion.LEAD_TAKEN), Reaction(old, Occasion.LEAD_LOST)]
        reaction = next((each for each in candidates if each.seat in computers), None)
        if reaction and before.turn >= quiet_until and not after.over:
            found[before.turn] = reaction
            quiet_until = before.turn + ROUNDS_OF_SILENCE * count
    return found
