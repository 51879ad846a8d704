"""The builds of a forecast, which are shown and never played."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.events import Built, CraneRaised, Event, HandScored
from game.rules.moves import Address
from game.rules.table import Table
from game.rules.tiles import Tile

Line = Sequence[tuple[Event, ...]]


class Foreseen(NamedTuple):
    """A build that may come. `points` includes those of its crane."""

    seat: int
    tile: Tile
    address: Address
    points: int
    has_crane: bool


def builds_in(line: Line) -> list[Foreseen]:
    """One for each move of a forecast."""
    found = []
    for built, *rest in line:
        assert isinstance(built, Built)
        crane = sum(each.points for each in rest if isinstance(each, CraneRaised))
        where, points = (built.district, built.plot), built.build.points + crane
        found.append(Foreseen(built.seat, built.tile, where, points, bool(crane)))
    return found


def final_scores(table: Table, line: Line) -> list[int]:
    """By seat, if a forecast from that table reaches the end of the game; else nothing."""
    hands = [each for events in line[-1:] for each in events if isinstance(each, HandScored)]
    return [
        table.seats[hand.seat].score
        + sum(build.points for build in builds_in(line) if build.seat == hand.seat)
        + hand.best.points
        for hand in hands
    ]
