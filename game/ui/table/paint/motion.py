"""Painting what lies over the table: moving pieces, the spotlight and a reason's figures."""

from collections.abc import Sequence

from game.play.highlights import fanfare_level
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, moved
from game.ui.table.layout.places import Layout
from game.ui.table.paint.pieces import COIN_WIDTH, TILE_WIDTH, WHITE, paint_tile
from game.ui.table.state.lights import Note
from game.ui.table.state.shown import Shown

# How wide each sprite looks unscaled. Those not listed are as wide as a coin.
SPRITE_WIDTHS = {"tile-glow": TILE_WIDTH, "halo": 120, "rays": 160, "spark": 20, "cross": 20}
SPOTLIGHT_DIMMING = 0.42


def paint_motion(canvas: Canvas, layout: Layout, shown: Shown) -> None:
    """Paint the pieces in flight, and the points that are being counted."""
    for thing, where, alpha in shown.flying:
        place = where(layout)
        if isinstance(thing, str):
            zoom = place.width / SPRITE_WIDTHS.get(thing, COIN_WIDTH)
            canvas.sprite(thing, place.at, zoom, alpha=alpha, moving=True)
        else:
            paint_tile(canvas, thing, place, alpha, moving=True)
    if shown.tally:
        text, (at, width, _angle) = f"+{shown.tally.points}", shown.tally.above(layout)
        size = (22 + 6 * fanfare_level(shown.tally.points)) * min(canvas.em, 1.5)
        style = theme.NUMBER.exactly(size).tinted(theme.GLOW)
        centre = moved(at, 0, -width / 2 - size)
        box = Box.around(centre, canvas.width(text, style) + size, size * 1.5).kept_in(canvas.box)
        canvas.plane += 1
        canvas.frame("tooltip", box)
        canvas.label(text, box.centre, style)


def paint_spotlight(canvas: Canvas, targets: Sequence[Box], beside: Sequence[Box]) -> None:
    """Make the targets glow, and dim all but them and the boxes `beside` them."""
    canvas.veil(SPOTLIGHT_DIMMING, [*targets, *beside])
    for box in targets:
        canvas.frame("glow", box.inset(-2))


def paint_notes(canvas: Canvas, notes: Sequence[tuple[Box, Note]]) -> None:
    """Paint each note's figure on a tag beneath its box, or a frame if it has no figure.

    An opponent's points are red, and the player's green.
    """
    style = theme.NUMBER.exactly(17 * min(canvas.em, 1.4)).tinted(WHITE)
    canvas.plane += bool(notes)
    for box, note in notes:
        if not note.figure:
            canvas.frame("focus-frame", box.inset(-2))
            continue
        figure = f"+{note.figure}"
        size = canvas.width(figure, style) + 14, style.size + 6
        tag = Box.around(box.at(0.5, 1), *size).kept_in(canvas.box)
        canvas.fill(tag.inset(-2), WHITE, rounded=True)
        canvas.fill(tag, theme.RED if note.threat else theme.GREEN, rounded=True)
        canvas.label(figure, tag.centre, style)
