"""Painting what lies beside the map: the players' plaques and the disc."""

from game.play.player import Plaque
from game.rules.board import SLOTS
from game.rules.table import Seat
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import START, arch, moved
from game.ui.table.layout.map_places import Place
from game.ui.table.layout.places import Disc, SeatLayout
from game.ui.table.paint.pieces import (
    COIN_WIDTH,
    figure,
    paint_face,
    paint_glow,
    paint_pennant,
    paint_price,
    paint_tag,
    paint_tile,
)
from game.ui.table.state.lights import Lights
from game.ui.table.state.shown import Shown
from game.ui.table.words.characters import portrait

RAISE_IN_WIDTHS = 0.08
DIMMED_ALPHA = 0.4
# On either side of the price.
ARROWS_BETWEEN_SLOTS = (0.17, 0.7)


def paint_seat(canvas: Canvas, layout: SeatLayout, shown: Shown, seat: int, lights: Lights) -> None:
    """Paint a player's plaque, with their score and tiles."""
    player, plaque = shown.players[seat], shown.plaques[seat]
    face = face_of(shown, seat)
    _paint_plaque(
        canvas, layout, player.name, face, plaque, shown.table.seats[seat], seat == shown.active
    )
    paint_pennant(canvas, plaque, int(shown.markers[seat]), layout.pennant)
    own = seat == shown.viewer
    for number, (held, place) in enumerate(zip(shown.racks[seat], layout.tiles, strict=True)):
        if held and own and number == lights.chosen:
            paint_glow(canvas, place := _raised(place))
        if held:
            paint_tile(canvas, held.tile, place)


def face_of(shown: Shown, seat: int) -> str:
    """The sprite of a player's portrait, in the mood of their last remark."""
    occasion = shown.reaction.occasion if shown.reaction and shown.reaction.seat == seat else None
    return portrait(shown.players[seat], seat, occasion)


def paint_counting(canvas: Canvas, layout: SeatLayout, shown: Shown, lights: Lights) -> None:
    """Paint a ribbon on each of the viewer's tiles that will score at the end.

    The ribbons reach out of a spotlight, and so are painted over it.
    """
    for number, place in enumerate(layout.tiles):
        if number in lights.counting and shown.tiles_of(shown.viewer)[number]:
            at, width, _angle = _raised(place) if number == lights.chosen else place
            # Translators: on a tile that will score at the end of the game.
            paint_tag(canvas, _("counts"), moved(at, 0, -width / 2), width / 4.5)


def _paint_plaque(
    canvas: Canvas,
    layout: SeatLayout,
    name: str,
    face: str,
    plaque: Plaque,
    seat: Seat,
    active: bool,
) -> None:
    canvas.frame("plaque-active" if active else "plaque", layout.plaque)
    if layout.portrait:
        paint_face(canvas, face, layout.portrait.box)
    style = theme.NAME.sized(18).tinted(theme.BROWN)
    canvas.label(canvas.cut(name, style, layout.name.w), layout.name.at(0, 0.5), style, START)
    for sprite, place, count in (
        ("coin", layout.purse, seat.coins),
        (f"token-{plaque}", layout.cranes, seat.cranes),
    ):
        canvas.sprite(
            sprite, place.at, place.width / COIN_WIDTH, alpha=1 if count else DIMMED_ALPHA
        )
        style = theme.LABEL.sized(18).tinted(theme.BROWN)
        canvas.label(str(count), moved(place.at, place.width * 0.68, 0), style, START)


def paint_disc(canvas: Canvas, disc: Disc, shown: Shown, lights: Lights) -> None:
    table, front, zoom = shown.table, shown.front, disc.zoom
    canvas.sprite("disc-shadow", disc.at, zoom * 0.96, moving=True)
    if front % 1:
        canvas.spinning("disc", disc.at, zoom, -front * 360 / SLOTS)
    else:
        # Its five parts are alike, so at rest it always looks the same.
        canvas.sprite("disc", disc.at, zoom)
    canvas.sprite("bag", moved(disc.at, 0, -2 * zoom), 0.7 * zoom)
    size = 17 * zoom * min(canvas.em, 1.4)
    canvas.label(str(table.in_bag), moved(disc.at, 0, 5 * zoom), figure(size))
    for number, tile in enumerate(table.disc):
        place = disc.slot(number, front)
        if number == lights.lifted:
            place = _raised(place._replace(width=place.width * 1.16))
        if tile and number in lights.reach:
            paint_glow(canvas, place)
        if tile:
            dimmed = lights.reach and number not in lights.reach
            paint_tile(canvas, tile, place, DIMMED_ALPHA if dimmed else 1)
    for number in range(SLOTS):
        paint_slots_price(canvas, disc, shown, number)
    if lights.next_free is not None:
        _paint_next_step(canvas, disc, table.mayor, lights.next_free, front)
    hop = -14 * zoom * arch(shown.mayor % 1)
    canvas.sprite("mayor", moved(disc.mayor(shown.mayor, front), 0, hop), 0.9 * zoom)


def paint_slots_price(canvas: Canvas, disc: Disc, shown: Shown, slot: int) -> None:
    table, place = shown.table, disc.price(slot, shown.front)
    if not (table.disc[slot] or table.in_bag):
        return
    if not shown.front == shown.mayor == table.mayor == slot:
        wide = place._replace(width=place.width * min(canvas.em, 1.3))
        paint_price(canvas, table.board.disc[slot], wide)
    elif table.disc[slot]:
        # Translators: on the tile that costs nothing.
        paint_tag(canvas, _("free"), place.at, 20 * disc.zoom)


def _paint_next_step(canvas: Canvas, disc: Disc, start: int, end: int, front: float) -> None:
    """Paint arrows along the mayor's way, and a ghost of him where he will stand."""
    for step in range((end - start) % SLOTS):
        for share in ARROWS_BETWEEN_SLOTS:
            at, _width, angle = disc.on_the_rim(start + step + share, front)
            canvas.sprite("step", at, disc.zoom, angle)
    if end != start:
        canvas.sprite("mayor", disc.mayor(end, front), 0.9 * disc.zoom, alpha=0.6)


def _raised(place: Place) -> Place:
    return place._replace(at=moved(place.at, 0, -RAISE_IN_WIDTHS * place.width))
