"""Painting a forecast: a blueprint's tint over the map, and the builds that may come."""

from collections.abc import Sequence

from game.learning.coach.foreseen import Foreseen
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.table.layout.map_places import quarter
from game.ui.table.layout.places import Layout
from game.ui.table.paint.buildings import paint_built
from game.ui.table.paint.pieces import WHITE, paint_face
from game.ui.table.state.shown import Shown
from game.ui.table.words.characters import portrait

BLUEPRINT, TINT = (22, 58, 118), 0.5
DASHES = 4


def paint_forecast(
    canvas: Canvas, layout: Layout, shown: Shown, builds: Sequence[Foreseen]
) -> None:
    """Each build is outlined in dashes, with its builder's face and its points."""
    city, style = layout.city, theme.LABEL.exactly(16 * min(canvas.em, 1.4)).tinted(WHITE)
    canvas.fill(city.box, BLUEPRINT, TINT)
    canvas.plane += 1
    _tag(canvas, _("Forecast"), city.box.at(0.5, 0.03), style)
    for build in builds:
        district = shown.table.board.districts[build.address[0]]
        place = city.plot(district, build.address[1])
        paint_built(canvas, build.tile, place, 0.85)
        _dashes(canvas, place.box.inset(-3))
        if build.has_crane:
            foot = city.point(quarter(district).crane)
            canvas.sprite(f"crane-{shown.plaques[build.seat]}", foot, city.zoom, alpha=0.85)
    for build in builds:
        box = layout.plot(shown.table.board, build.address).box
        face = portrait(shown.players[build.seat], build.seat)
        canvas.plane += 1
        paint_face(canvas, face, Box.around(box.at(0, 0), box.w * 0.6))
        _tag(canvas, f"+{build.points}", box.at(0.8, 1.05), style)


def _dashes(canvas: Canvas, box: Box) -> None:
    length = box.w / (2 * DASHES - 1)
    for n in range(DASHES):
        along = 2 * n * length
        for x, y in ((box.x + along, box.y), (box.x + along, box.bottom - 2.5)):
            canvas.fill(Box(x, y, length, 2.5), WHITE)
        for x, y in ((box.x, box.y + along), (box.right - 2.5, box.y + along)):
            canvas.fill(Box(x, y, 2.5, length), WHITE)


def _tag(canvas: Canvas, text: str, at: tuple[float, float], style: theme.Style) -> None:
    tag = Box.around(at, canvas.width(text, style) + 16, style.size + 6).kept_in(canvas.box)
    canvas.fill(tag.inset(-1.5), WHITE, rounded=True)
    canvas.fill(tag, BLUEPRINT, rounded=True)
    canvas.label(text, tag.centre, style)
