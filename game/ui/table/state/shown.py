"""One picture of the table. Painters see this and nothing else, so they cannot leak a hand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.play.highlights import Reaction
from game.play.history import Held, SeatHistory
from game.play.player import Plaque, Player, plaques
from game.rules.moves import Address
from game.rules.play import counts_as_seen
from game.rules.table import Table
from game.rules.tiles import Tile
from game.ui.table.layout.map_places import Place
from game.ui.table.layout.places import Layout

# Motion is described apart from the layout, so that the window can be resized under it.
Where = Callable[[Layout], Place]


Rack = tuple[Held | None, ...]


class Mark(NamedTuple):
    """The plot of a seat's last build, which is flagged on the map."""

    seat: int
    address: Address


class Flying(NamedTuple):
    """A tile or a sprite in motion. None is a tile's back."""

    thing: Tile | str | None
    where: Where
    alpha: float = 1


class Tally(NamedTuple):
    """The running total that floats above whatever is scoring."""

    points: int
    above: Where


@dataclass(frozen=True)
class Shown:
    """The table as the viewer sees it at one moment, at rest or in the middle of an animation.

    `front` is the slot that the disc has turned to the front, and `markers` are the scores on the
    track. Like `mayor`, they have fractions while they move.
    """

    table: Table
    players: tuple[Player, ...]
    viewer: int
    active: int | None
    racks: tuple[Rack, ...]
    marks: tuple[Mark, ...]
    front: float
    mayor: float
    markers: tuple[float, ...]
    reaction: Reaction | None = None
    rising: tuple[int, float] | None = None  # a district whose crane is being raised
    growing: tuple[Address, float] | None = None  # a building that is standing up
    hopping: tuple[Address, float] | None = None  # one that is being counted
    flying: tuple[Flying, ...] = ()
    tally: Tally | None = None
    caption: str = ""
    announcement: tuple[str, str] | None = None

    @cached_property
    def plaques(self) -> tuple[Plaque, ...]:
        return plaques(self.players)

    def tiles_of(self, seat: int) -> list[Tile | None]:
        """A seat's rack, with None for a gap or a hidden tile."""
        return [held.tile if held else None for held in self.racks[seat]]

    def holding(self, seat: int, place: int, held: Held | None) -> "Shown":
        """Return a copy with `held` at that place of a seat's rack."""
        racks = [list(rack) for rack in self.racks]
        racks[seat][place] = held
        return replace(self, racks=tuple(map(tuple, racks)))

    def place_of(self, tile: Tile) -> int:
        """The place in the mover's rack from which this tile would be built."""
        return self.racks[self.table.mover].index(Held(tile, counts_as_seen(self.table, tile)))


def shown_at(history: SeatHistory, turn: int = -1) -> Shown:
    """The table at rest before that turn; by default, after the last move."""
    table, marks = history.tables[turn], []
    for earlier in range(max(0, table.turn - len(history.players)), table.turn):
        if (mover := history.tables[earlier].mover) != history.seat:
            marks.append(Mark(mover, history.moves[earlier].address))
    return Shown(
        table,
        history.players,
        history.seat,
        None if table.over else table.mover,
        history.hands[turn],
        tuple(marks),
        table.mayor,
        table.mayor,
        history.scores[turn],
    )
