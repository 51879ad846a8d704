"""The parts of the table that can be pressed or pointed at."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.play.previews import turns_left
from game.play.tile_names import tile_name
from game.rules.board import District
from game.rules.tiles import Tile
from game.text.translation import _, language
from game.ui.kit.geometry import Box, moved
from game.ui.kit.node import Action, Node, Role, Spot
from game.ui.table import ids
from game.ui.table.layout.map_places import quarter
from game.ui.table.layout.places import Layout
from game.ui.table.state.lights import Lights
from game.ui.table.state.shown import Shown
from game.ui.table.words import captions, speech, tips

Part = tuple[Node, Box]


class Handling(NamedTuple):
    """What a press on a piece does, or why it does nothing."""

    action: Action | None = None
    refusal: str = ""
    counts_clicks: bool = False


class Spots:
    """Builds the table's interactive nodes, each paired with its box.

    `handle` is asked about each piece, by its id. `previews` is the setting of that name, and
    `listening` is whether a screen reader is in use.
    """

    def __init__(
        self,
        layout: Layout,
        shown: Shown,
        lights: Lights,
        handle: Callable[[str], Handling],
        previews: bool,
        listening: bool,
    ) -> None:
        self._layout, self._shown, self._lights = layout, shown, lights
        self._handle, self._previews, self._listening = handle, previews, listening
        board = shown.table.board
        self._lit_boxes = [layout.plot(board, at).box for at in (*lights.totals, *lights.matches)]

    def hand(self) -> Iterator[Part]:
        """The spots of the viewer's rack."""
        viewer = self._shown.viewer
        for number, place in enumerate(self._layout.seats[viewer].tiles):
            held = self._shown.racks[viewer][number]
            name = tile_name(held.tile) if held else _("the gap in your hand")
            spot = self._piece(ids.hand(number), name, "hand")
            spot.keys, spot.drags = (str(number + 1),), True
            spot.chosen = number == self._lights.chosen
            if held and held.tile and not self._shown.table.over:
                spot.description = partial(speech.worth, self._shown, held.tile)
            yield spot, place.box.inset(-2)

    def plots(self) -> list[Part]:
        """The spots of all plots.

        With a screen reader, the plots that can be chosen come best first, and only one of each
        kind in a district takes the focus.
        """
        parts = list(self._plots())
        if not (self._listening and self._lights.live):
            return parts
        points = {ids.plot(at): build.points for at, build in self._lights.totals.items()}
        parts.sort(
            key=lambda part: (part[0].id not in self._lights.spotlight, -points.get(part[0].id, 0))
        )
        heard: set[str] = set()
        for spot, _box in parts:
            spot.focusable &= spot.name not in heard
            heard.add(spot.name)
        return parts

    def _plots(self) -> Iterator[Part]:
        """The spots of all plots, in board order. The keyboard visits only the lit ones."""
        table, lights, city = self._shown.table, self._lights, self._layout.city
        for number, district in enumerate(table.board.districts):
            names = _plot_names(district, table.built[number], language())
            for plot, name in enumerate(names):
                build = lights.totals.get((number, plot)) if lights.live else None
                if build and lights.tile:
                    name = speech.lit_plot(district, plot, lights.tile, build)
                spot = self._piece(ids.plot((number, plot)), name, "plots")
                spot.focusable = bool(build) or (number, plot) in lights.framed
                spot.aimed_first = bool(build)
                if build and lights.tile:
                    spot.tip = partial(tips.itemised, lights.tile, build)
                    spot.about = [city.area(quarter(district).bounds), *self._lit_boxes]
                    spot.description = partial(speech.crane_site, self._shown, number)
                yield spot, city.plot(district, plot).box.inset(-1)

    def disc(self, in_turn: bool) -> Iterator[Part]:
        """The spots of the disc's slots. They have tips only during the person's turn."""
        shown, disc = self._shown, self._layout.disc
        for slot, tile in enumerate(shown.table.disc):
            spot = self._piece(ids.disc(slot), speech.slot_name(shown, slot), "disc")
            spot.drags, spot.chosen = True, slot == self._lights.lifted
            if tile and (in_turn or spot.usable):
                spot.description = partial(tips.slot_told, shown, slot, self._previews)
            if tile and in_turn:
                spot.tip = partial(tips.slot_tip, shown, slot, self._previews)
                spot.about = [disc.box, *self._lit_boxes]
            yield spot, disc.slot(slot, shown.front).box.inset(-3)

    def bag_and_mayor(self, open_tracker: Action | None) -> Iterator[Part]:
        """The spots of the bag, which opens the tracker of unseen tiles, and of the mayor."""
        shown, disc = self._shown, self._layout.disc
        lines = [captions.in_the_bag(shown.table)]
        lines += [_("Click to see which tiles are still unseen.")] * bool(open_tracker)
        bag = Spot(ids.BAG, open_tracker, name=lines[0], tip="\n".join(lines))
        bag.keys = ("t",) if open_tracker else ()
        bag.about, bag.description = [disc.box], lambda: "".join(lines[1:])
        bag.role = Role.BUTTON if open_tracker else Role.IMAGE
        yield bag, disc.bag.box.inset(5 * disc.zoom)
        tip = _(
            "The tile at the mayor is free. After each turn he walks clockwise to the next tile."
        )
        mayor = Spot(
            ids.MAYOR, None, name=_("The mayor"), tip=tip, about=[disc.box], role=Role.IMAGE
        )
        middle = moved(disc.mayor(shown.mayor, shown.front), 0, -24 * disc.zoom)
        yield mayor, Box.around(middle, 44 * disc.zoom, 62 * disc.zoom)

    def landmarks(self) -> Iterator[Part]:
        """A spot for each district's landmark, with a tip about its crane."""
        city = self._layout.city
        for number, district in enumerate(self._shown.table.board.districts):
            region = quarter(district)
            tip = tips.landmark_tip(self._shown, number, region.key)
            spot = _tip_spot(ids.landmark(number), tip, "landmarks", first=not number)
            spot.about = [city.area(region.bounds)]
            if self._listening:
                spot.name, spot.description = speech.district_told(self._shown, number), str
            yield spot, city.area(region.landmark_box)

    def seats(self) -> Iterator[Part]:
        """The spots of the players' plaques and of the opponents' tiles."""
        shown = self._shown
        for seat, layout in enumerate(self._layout.seats):
            spot = _tip_spot(ids.seat(seat), tips.seat_tip(shown, seat), "seats", first=not seat)
            spot.about = [layout.plaque]
            faces = [layout.portrait.box] if layout.portrait else []
            yield spot, Box.spanning([*faces, layout.name, layout.tokens])
            previews = self._previews and turns_left(shown.table, seat) > 0
            for number, held in enumerate(shown.racks[seat]):
                if held and seat != shown.viewer:
                    tip = tips.held_tip(shown, seat, held.tile, previews)
                    spot = _tip_spot(ids.held(seat, number, shown.viewer), tip, "seats", False)
                    spot.name, spot.about = (
                        tile_name(held.tile),
                        [layout.plaque, *self._lit_boxes],
                    )
                    yield spot, layout.tiles[number].box

    def _piece(self, id: str, name: str, group: str) -> Spot:
        action, refusal, clicks_count = self._handle(id)
        name = f"{name}. {refusal}" if refusal else name
        role = Role.BUTTON if action or refusal else Role.IMAGE
        return Spot(
            id,
            action,
            name=name,
            refusal=refusal,
            counts_clicks=clicks_count,
            group=group,
            role=role,
        )


def _tip_spot(id: str, tip: str, group: str, first: bool) -> Spot:
    return Spot(id, None, name=tip, tip=tip, group=group, tab_stop=first, role=Role.IMAGE)


@lru_cache(maxsize=32)
def _plot_names(district: District, built: tuple[Tile | None, ...], _language: str) -> list[str]:
    return [
        f"{district.name}, {tile_name(tile) if tile else _(captions.PLOTS[printed])}"
        for printed, tile in zip(district.plots, built, strict=True)
    ]
