"""Where each player's points came from."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.events import Built, CraneRaised, Event, HandScored


@dataclass
class PointSources:
    """One player's points, split by where they came from."""

    tiles: int = 0
    matches: int = 0
    plots: int = 0
    cranes: int = 0
    hand: int = 0


def point_sources(moves: Iterable[tuple[Event, ...]], players: int) -> list[PointSources]:
    """Add up each seat's points by source, from the events of each move."""
    totals = [PointSources() for _ in range(players)]
    for event in (event for events in moves for event in events):
        match event:
            case Built(seat=seat, build=build):
                totals[seat].tiles += build.value
                totals[seat].matches += build.matched
                totals[seat].plots += build.bonus
            case CraneRaised(seat=seat, points=points):
                totals[seat].cranes += points
            case HandScored(seat=seat, best=best):
                totals[seat].hand += best.points
    return totals
