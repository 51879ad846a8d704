"""The whole table as a tree of nodes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil

from game.play.history import SeatHistory
from game.rules.table import Table
from game.rules.tiles import Tile
from game.text.translation import _
from game.ui.kit.content import Spoken
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point
from game.ui.kit.layout import Placed
from game.ui.kit.node import Action, Node, Spot
from game.ui.kit.screen import Room
from game.ui.table import ids
from game.ui.table.cards.dock import DockCard, dock, lowest_layout, spoken
from game.ui.table.cards.move_rows import moves_panel
from game.ui.table.layout.arrangements import DOCK_HEIGHT, room_for_tall_card
from game.ui.table.layout.map_places import Place, quarter
from game.ui.table.layout.places import Layout, lay_out
from game.ui.table.paint.city import paint_map
from game.ui.table.paint.forecast import paint_forecast
from game.ui.table.paint.motion import paint_motion, paint_notes, paint_spotlight
from game.ui.table.paint.pieces import paint_tile
from game.ui.table.paint.scenery import paint_blink
from game.ui.table.paint.side import (
    face_of,
    paint_counting,
    paint_disc,
    paint_seat,
    paint_slots_price,
)
from game.ui.table.paint.track import paint_markers
from game.ui.table.spots import Handling, Part, Spots
from game.ui.table.state.lights import Lights, with_rivals_tile
from game.ui.table.state.shown import Shown
from game.ui.table.words import speech, tips

TALL_CARD_STEP = 32


@dataclass(frozen=True)
class Scene:
    """Everything that a screen tells the table to show and do.

    `curtain` is the action that opens the curtain, if one hides the hand. `motion` gives the
    picture at the moment of painting, so that an animation needs no new tree for each frame. While
    it is `busy` showing a move, the map and the plaques are only a picture. A screen reader
    announces each turn in `told`, once it enters that range. `rest` lies under the dock, as a place
    for the focus that chooses nothing. A `wordy` scene's dock grows with the text in full.
    """

    history: SeatHistory
    shown: Shown
    header: Node
    dock_card: DockCard
    lights: Lights = field(default_factory=Lights)
    handle: Callable[[str], Handling] = lambda _id: Handling()
    in_turn: bool = False
    wordy: bool = False
    busy: bool = False
    previews: bool = True
    curtain: Action | None = None
    motion: Callable[[], Shown] | None = None
    open_tracker: Action | None = None
    open_moves: Action | None = None
    told: range = range(0)
    rest: Node | None = None


def layout_for(room: Room, shown: Shown) -> Layout:
    return lay_out(room.box, room.em, len(shown.players), shown.viewer)


class TableView(Placed):
    """The node that paints the table and holds its spots.

    The pieces are painted from the same layout that places their spots. The cards lie on top.
    """

    def __init__(self, room: Room, scene: Scene) -> None:
        self._shown, self._motion, self._carried = scene.shown, scene.motion, room.carried
        self.lights, self._curtained = (
            _lights_with_pointer(scene, room.pointed),
            bool(scene.curtain),
        )
        tips_in_dock = scene.dock_card.shows_tips and not room.listening
        self.docked_tip = tip = _tip_for_dock(scene, room.pointed) if tips_in_dock else None
        layout, docked = _with_dock(room, scene, tip)
        self.layout, parts = layout, layout.parts
        spots = Spots(
            layout, scene.shown, self.lights, scene.handle, scene.previews, room.listening
        )
        curtain_spot = Spot("drape", scene.curtain, name=_("Curtain"), focusable=False)
        self._cards: list[Part] = [
            (docked, parts.dock),
            (scene.header, parts.header),
        ]
        panel: list[Part] = []
        if parts.moves:
            turns = scene.shown.table.turn
            panel = [
                (
                    moves_panel(scene.history, turns, parts.moves, room.em, scene.open_moves),
                    parts.moves,
                )
            ]
        self._panel, self._history = panel, scene.history
        self._turns = scene.told.stop if scene.told else scene.shown.table.turn
        busy, said = (
            scene.busy and not room.listening,
            _spoken_nodes(scene) if room.listening else [],
        )
        super().__init__(
            *((each, parts.dock) for each in said),
            *([(curtain_spot, self._rack)] if scene.curtain else spots.hand()),
            *(() if busy else (*spots.landmarks(), *spots.plots())),
            *spots.bag_and_mayor(scene.open_tracker),
            *spots.disc(scene.in_turn),
            *([(scene.rest, parts.dock)] if scene.rest else []),
            *self._cards,
            *(() if busy else spots.seats()),
            *panel,
            name=_("The table"),
        )
        for node in self.children:
            node.tip_floats = not (tip and node.id == room.pointed)

    def read_out(self, key: str, times: int, focus: str) -> str:
        return speech.read_out(key, times, self._history, self._shown, self._turns, focus)

    def zones(self) -> list[list[Node]]:
        """The hand, the map, the disc, the dock, and then all else."""
        kinds = (("hand",), ("plot", "landmark"), ("disc",))
        zones = [[n for n in self.children if ids.parse(n.id)[0] in each] for each in kinds]
        docked, header = ([n for n in card.walk() if n.id] for card, _box in self._cards)
        # The dock's buttons come before its rows of moves.
        zones.append(sorted(docked, key=lambda node: bool(node.group)))
        taken = {node for zone in (*zones, header) for node in zone}
        return [*zones, header + [node for node in self.walk() if node.id and node not in taken]]

    @property
    def targets(self) -> list[Box]:
        """The boxes of the parts that the spotlight is on."""
        shown = self._shown
        gaps = {
            ids.held(seat, place, shown.viewer)
            for seat, rack in enumerate(shown.racks)
            for place, held in enumerate(rack)
            if not held
        }
        return [node.box for node in self.children if node.id in {*self.lights.spotlight} - gaps]

    @property
    def table(self) -> Table:
        return self._shown.table

    @property
    def _rack(self) -> Box:
        return self.layout.seats[self._shown.viewer].rack

    def paint(self, canvas: Canvas) -> None:
        layout, lights = self.layout, self.lights
        shown, carried = _split_off_dragged(
            self._motion() if self._motion else self._shown, self._carried
        )
        canvas.layer(partial(_paint_tabletop, canvas, layout.city.box), "wood", layout)
        paint_map(canvas, layout.city, shown, lights)
        for seat, place in enumerate(layout.seats):
            own = shown.players[seat], shown.table.seats[seat], shown.racks[seat]
            standing = int(shown.markers[seat]), shown.active == seat, shown.reaction
            state = layout, lights, shown.plaques, own, standing
            canvas.layer(partial(paint_seat, canvas, place, shown, seat, lights), seat, state)
            if place.portrait:
                paint_blink(canvas, face_of(shown, seat), place.portrait, seat)
        markers = layout.city, shown.markers, shown.players
        canvas.layer(partial(paint_markers, canvas, layout.city, shown), "markers", markers)
        if self._curtained:
            canvas.stretched("curtain", self._rack.inset(-2))
        table = shown.table
        disc_state = (
            layout,
            lights,
            table.board,
            table.disc,
            table.turn,
            table.mayor,
            shown.front,
            shown.mayor,
        )
        canvas.layer(partial(paint_disc, canvas, layout.disc, shown, lights), "disc", disc_state)
        self._paint_cards(canvas, "panel", self._panel)
        boxes = {node.id: node.box for node in self.children}
        notes = [(boxes[note.id], note) for note in lights.notes if note.id in boxes]
        if targets := self.targets:
            paint_spotlight(canvas, targets, [*self._beside_targets(), *(box for box, _ in notes)])
        if not self._curtained:
            paint_counting(canvas, layout.seats[shown.viewer], shown, lights)
        paint_notes(canvas, notes)
        for id in (note.id for note in lights.notes if not note.figure):
            # A frame round a tile on the disc must not cut its price.
            match ids.parse(id):
                case "disc", int(slot):
                    paint_slots_price(canvas, layout.disc, shown, slot)
        if lights.forecast is not None:
            paint_forecast(canvas, layout, shown, lights.forecast)
        self._paint_cards(canvas, "cards", self._cards)
        paint_motion(canvas, layout, shown)
        if carried:
            paint_tile(canvas, carried[0], Place(carried[1], 56), 0.9)

    def _paint_cards(self, canvas: Canvas, name: str, cards: list[Part]) -> None:
        def paint() -> None:
            for node, _box in cards:
                node.paint(canvas)

        canvas.layer(paint, name, self)

    def _beside_targets(self) -> list[Box]:
        """The boxes that stay bright besides the spotlight's targets.

        A plot is judged by its district, and a slot by its price, so those are among them.
        """
        shown, lights = self._shown, self.lights
        previewed = () if lights.live else (*lights.totals, *lights.matches)
        boxes = [self.layout.plot(shown.table.board, address).box for address in previewed]
        for id in (*lights.spotlight, *(note.id for note in lights.notes)):
            match ids.parse(id):
                case "plot" | "landmark", int(district), *_:
                    bounds = quarter(shown.table.board.districts[district]).bounds
                    boxes.append(self.layout.city.area(bounds))
                case "disc", int(slot):
                    boxes.append(self.layout.disc.price(slot, shown.front).box.inset(-8, 0))
        return boxes


def _tip_for_dock(scene: Scene, pointed: str) -> Node | None:
    """The tip of a lit plot or of a tile on the disc. Afloat, it would cover what it is about."""
    lights = scene.lights
    match ids.parse(pointed):
        case "plot", _, _ if lights.aimed in lights.totals and lights.aimed and lights.tile:
            return tips.itemised(lights.tile, lights.totals[lights.aimed])
        case "disc", int(slot) if scene.in_turn and scene.shown.table.disc[slot]:
            return tips.slot_tip(scene.shown, slot, scene.previews)
    return None


def _with_dock(room: Room, scene: Scene, tip: Node | None) -> tuple[Layout, Node]:
    """The table's layout and the dock's content. A coach's card gets all the height it needs."""
    card, shown, layout = scene.dock_card, scene.shown, layout_for(room, scene.shown)
    if tip:
        # Large text leaves room for only one of the prompt and the tip.
        card = card._replace(body=tip, heading=card.heading * (room.em == 1))
    if not card.figures:
        height = DOCK_HEIGHT * room.em
        if scene.wordy and layout.parts.dock_is_beneath and height > layout.parts.dock.h + 1:
            layout = lay_out(room.box, room.em, len(shown.players), shown.viewer, height)
        return layout, dock(card, layout.parts.dock, room.em)
    node, height = lowest_layout(card, layout.parts.dock.w, room)
    if height > layout.parts.dock.h:
        shared = room_for_tall_card(layout.parts)
        node, height = lowest_layout(card, shared.w, room)
        # In steps, so that the map keeps its size from one card to the next.
        step = TALL_CARD_STEP * room.em
        height = step * ceil(min(height, shared.h) / step)
        layout = lay_out(room.box, room.em, len(shown.players), shown.viewer, height)
    return layout, node


def _spoken_nodes(scene: Scene) -> list[Node]:
    moves = [Spoken(speech.move_told(scene.history, turn), str(turn)) for turn in scene.told]
    return [*moves, Spoken(spoken(scene.dock_card), scene.dock_card.key)]


def _paint_tabletop(canvas: Canvas, city: Box) -> None:
    """Paint the wooden background around the map.

    Painting it beneath the map too would be a quarter of a whole frame's work.
    """
    window, hole = canvas.box.inset(-2), city.inset(2)
    above, below = (
        window.cut_top(hole.y - window.y)[0],
        window.cut_bottom(window.bottom - hole.bottom)[0],
    )
    left, right = (
        window.cut_left(hole.x - window.x)[0],
        window.cut_right(window.right - hole.right)[0],
    )
    for strip in (above, below, *(each._replace(y=city.y, h=city.h) for each in (left, right))):
        with canvas.clipped(strip):
            canvas.backdrop("walnut")


def _lights_with_pointer(scene: Scene, pointed: str) -> Lights:
    lights = scene.lights
    match ids.parse(pointed):
        case "log", int(turn) if turn < len(scene.history.moves):
            move = scene.history.moves[turn]
            return replace(lights, glowing=frozenset([move.address]))
    return with_rivals_tile(lights, scene.shown, pointed) if scene.previews else lights


def _split_off_dragged(
    shown: Shown, carried: tuple[str, Point] | None
) -> tuple[Shown, tuple[Tile | None, Point] | None]:
    """Return the table without the tile that is being dragged, and that tile with its point."""
    if carried:
        match ids.parse(carried[0]):
            case "hand", int(place):
                tile = shown.tiles_of(shown.viewer)[place]
                return shown.holding(shown.viewer, place, None), (tile, carried[1])
            case "disc", int(slot):
                disc = tuple(None if n == slot else on for n, on in enumerate(shown.table.disc))
                table = shown.table._replace(disc=disc)
                return replace(shown, table=table), (shown.table.disc[slot], carried[1])
    return shown, None
