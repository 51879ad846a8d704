"""What is lit on the table, as data: painters know no rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.learning.coach.foreseen import Foreseen
from game.play.draft import Draft, Step
from game.play.previews import builds_for, next_free_slot, places_that_count, turns_left
from game.rules.moves import Address, Move
from game.rules.scoring import Build
from game.rules.table import Table
from game.rules.tiles import Tile
from game.ui.table import ids
from game.ui.table.state.shown import Shown


class Note(NamedTuple):
    """A part of the table that a reason is about, and the figure to pin to it."""

    id: str
    figure: str = ""
    threat: bool = False


@dataclass(frozen=True)
class Lights:
    """The highlights and previews to paint over a picture of the table."""

    tile: Tile | None = None  # that the totals are for
    totals: Mapping[Address, Build] = field(default_factory=dict)
    live: bool = False  # the plots with totals can be chosen now
    framed: frozenset[Address] = frozenset()
    glowing: frozenset[Address] = frozenset()
    aimed: Address | None = None  # the lit plot that is pointed at
    offering: int | None = None  # the district whose crane is on offer
    chosen: int | None = None  # a place in the viewer's rack
    counting: frozenset[int] = frozenset()
    reach: frozenset[int] = frozenset()  # if there are any, the other slots are dimmed
    lifted: int | None = None
    next_free: int | None = None
    ghost: Move | None = None  # a move that is shown without being made
    spotlight: tuple[str, ...] = ()  # ids; all else is dimmed
    notes: tuple[Note, ...] = ()
    forecast: tuple[Foreseen, ...] | None = None  # builds that may come; the table is tinted

    @property
    def matches(self) -> set[Address]:
        """The plots of the built tiles that add to any of the totals."""
        return {(at[0], match.plot) for at, build in self.totals.items() for match in build.matches}

    def previewing(self, table: Table, tile: Tile, seat: int | None = None) -> "Lights":
        """Return a copy that shows what a tile would score on each plot, as a preview only."""
        return replace(self, tile=tile, totals=builds_for(table, tile, seat), live=False)


def lights_of(draft: Draft, shown: Shown, place: int | None, pointed: str) -> Lights:
    """The lights during a person's turn.

    `place` is the chosen tile's place in the rack, and `pointed` the id that is pointed at.
    """
    table, hand = draft.table, shown.tiles_of(shown.viewer)
    lights = Lights(chosen=place, lifted=draft.lifted)
    if table.round == table.rounds:
        kept = [None if n == place else tile for n, tile in enumerate(hand)]
        lights = replace(lights, counting=places_that_count(kept))
    if draft.step == Step.PLOT:
        lights = replace(lights, tile=draft.tile, totals=draft.builds, live=True)
    if draft.address:
        asked = [each.reward for each in draft.offers if pointed == ids.crane(each.reward)]
        reach = draft.takes(asked[0] if asked else draft.crane)
        lights = replace(lights, framed=frozenset([draft.address]), reach=frozenset(reach))
        lights = replace(lights, offering=draft.address[0] if draft.step == Step.CRANE else None)
    match ids.parse(pointed):
        case "plot", int(district), int(plot) if lights.live and (district, plot) in lights.totals:
            return replace(lights, aimed=(district, plot))
        case "disc", int(slot) if tile := table.disc[slot]:
            lights = replace(lights, next_free=next_free_slot(table, slot))
            return lights.previewing(table, tile) if turns_left(table, table.mover) > 1 else lights
        case "hand", int(other) if draft.step == Step.TILE and (tile := hand[other]):
            return lights.previewing(table, tile)
    return lights


def with_rivals_tile(lights: Lights, shown: Shown, pointed: str) -> Lights:
    """Add a preview of where an opponent's face-up tile would score, if one is pointed at."""
    match ids.parse(pointed):
        case "held", int(seat), int(place) if turns_left(shown.table, seat):
            if tile := shown.tiles_of(seat)[place]:
                return lights.previewing(shown.table, tile, seat)
    return lights


def move_ids(shown: Shown, move: Move) -> tuple[str, ...]:
    """The ids of the parts of the table that a move touches."""
    held = ids.held(shown.table.mover, shown.place_of(move.tile), shown.viewer)
    crane = (ids.landmark(move.district),) if move.crane else ()
    return held, ids.plot(move.address), *crane, ids.disc(move.take)
