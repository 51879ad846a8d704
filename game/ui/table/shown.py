"""One picture of the table. Painters see this and nothing else, so they cannot leak a hand."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.rules.events import Built, Taken
from game.rules.moves import move_points
from game.rules.position import Table
from game.rules.scoring import scores
from game.rules.tiles import Tile
from game.session.draft import Address
from game.session.match import Match
from game.session.record import Plaque, Player, plaques
from game.ui.geometry import Point


class Held(NamedTuple):
    """A tile in a rack. `tile` is None where only its back may be shown."""

    tile: Tile | None
    seen: bool


Rack = tuple[Held | None, ...]


class Mark(NamedTuple):
    """A seat's last move."""

    seat: int
    address: Address
    points: int


class Flying(NamedTuple):
    """A tile and its width, or a sprite's name and its scale."""

    thing: Tile | str
    at: Point
    size: float
    angle: float = 0
    alpha: float = 1


class Tally(NamedTuple):
    """Points as they are counted, above what scores them."""

    points: int
    at: Point


@dataclass(frozen=True)
class Shown:
    """`front` is the slot that the disc has turned to the front; `markers` are on the track."""

    table: Table
    players: tuple[Player, ...]
    viewer: int
    active: int | None
    racks: tuple[Rack, ...]
    marks: tuple[Mark, ...]
    front: float
    mayor: float
    markers: tuple[float, ...]
    rising: tuple[int, float] | None = None
    flying: tuple[Flying, ...] = ()
    tally: Tally | None = None
    banner: tuple[str, str] | None = None
    caption: str = ""

    @cached_property
    def plaques(self) -> tuple[Plaque, ...]:
        return plaques(self.players)

    def place_of(self, tile: Tile) -> int:
        """Where that tile first stands in the viewer's rack."""
        return [held and held.tile for held in self.racks[self.viewer]].index(tile)


def racks_at(match: Match, turn: int) -> list[list[Held]]:
    """Every hand in the order in which it stands: a taken tile fills the built one's gap."""
    racks = [[Held(tile, False) for tile in hand] for hand in match.positions[0].hidden]
    for events in match.events[:turn]:
        for event in events:
            if isinstance(event, Built):
                gap = place_in(racks[event.seat], event.tile)
            elif isinstance(event, Taken):
                racks[event.seat][gap] = Held(event.tile, True)
    return racks


def place_in(rack: list[Held], tile: Tile) -> int:
    """Of two equal tiles the seen one is built, as the table counts it."""
    return rack.index(Held(tile, Held(tile, True) in rack))


def shown_at(match: Match, turn: int, viewer: int, open_seats: Collection[int]) -> Shown:
    """The table before that turn, with only the open seats' hidden tiles face up."""
    table, players = match.positions[turn].table, match.record.players
    racks = tuple(
        tuple(held if held.seen or seat in open_seats else Held(None, False) for held in rack)
        for seat, rack in enumerate(racks_at(match, turn))
    )
    marks = []
    for earlier in range(max(0, turn - len(players)), turn):
        before, move = match.positions[earlier].table, match.record.moves[earlier]
        if before.mover != viewer:
            marks.append(Mark(before.mover, (move.district, move.plot), move_points(before, move)))
    return Shown(
        table,
        players,
        viewer,
        None if table.over else table.mover,
        racks,
        tuple(marks),
        table.mayor,
        table.mayor,
        scores(match.positions[turn]),
    )
