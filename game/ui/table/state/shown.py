"""One picture of the table. Painters see this and nothing else, so they cannot leak a hand."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.play.draft import Address
from game.play.highlights import Reaction, leaders
from game.play.match import Match
from game.play.player import Plaque, Player, plaques
from game.rules.events import Built, Taken
from game.rules.play import counts_as_seen
from game.rules.position import Table
from game.rules.scoring import scores
from game.rules.tiles import Tile
from game.ui.table.layout.map_places import Place
from game.ui.table.layout.places import Layout

# Motion is described apart from the layout, so that the window can be resized under it.
Where = Callable[[Layout], Place]


class Held(NamedTuple):
    """A tile in a rack. `tile` is None where only its back may be shown."""

    tile: Tile | None
    seen: bool


Rack = tuple[Held | None, ...]


class Mark(NamedTuple):
    """A seat's last build."""

    seat: int
    address: Address


class Flying(NamedTuple):
    """A tile or a sprite in motion. `built` is a tile's look once it lies on the map."""

    thing: Tile | str
    where: Where
    alpha: float = 1
    built: bool = False


class Tally(NamedTuple):
    """Points as they are counted, above what scores them."""

    points: int
    above: Where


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
    leader: int | None = None
    reaction: Reaction | None = None
    rising: tuple[int, float] | None = None
    flying: tuple[Flying, ...] = ()
    tally: Tally | None = None
    caption: str = ""
    announcement: tuple[str, str] | None = None

    @cached_property
    def plaques(self) -> tuple[Plaque, ...]:
        return plaques(self.players)

    def tiles_of(self, seat: int) -> list[Tile | None]:
        return [held.tile if held else None for held in self.racks[seat]]

    def holding(self, seat: int, place: int, held: Held | None) -> "Shown":
        racks = [list(rack) for rack in self.racks]
        racks[seat][place] = held
        return replace(self, racks=tuple(map(tuple, racks)))

    def place_of(self, tile: Tile) -> int:
        """Where the tile stands that the mover would build."""
        return self.racks[self.table.mover].index(Held(tile, counts_as_seen(self.table, tile)))


def racks_at(match: Match, turn: int) -> list[list[Held]]:
    """Every hand in the order in which it stands: a taken tile fills the built one's gap."""
    racks = [[Held(tile, False) for tile in hand] for hand in match.positions[0].hidden]
    for events in match.events[:turn]:
        for event in events:
            if isinstance(event, Built):
                gap = gap_of(racks[event.seat], event)
            elif isinstance(event, Taken):
                racks[event.seat][gap] = Held(event.tile, True)
    return racks


def gap_of(rack: list[Held], event: Built) -> int:
    return rack.index(Held(event.tile, event.was_seen))


def shown_at(match: Match, turn: int, viewer: int, open_seats: Collection[int]) -> Shown:
    """The table before that turn, with only the open seats' hidden tiles face up."""
    table, players = match.positions[turn].table, match.record.players
    racks = tuple(
        tuple(held if held.seen or seat in open_seats else Held(None, False) for held in rack)
        for seat, rack in enumerate(racks_at(match, turn))
    )
    marks = []
    for earlier in range(max(0, turn - len(players)), turn):
        mover, move = match.positions[earlier].table.mover, match.record.moves[earlier]
        if mover != viewer:
            marks.append(Mark(mover, (move.district, move.plot)))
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
        None if table.over else leaders([each.table for each in match.positions[: turn + 1]])[-1],
    )
