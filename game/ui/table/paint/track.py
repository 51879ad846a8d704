"""The markers on the score track."""

import math

from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point, arch, moved
from game.ui.table.layout.map_places import LAP, City, track
from game.ui.table.paint.pieces import MARKER_COLOURS, figure, ink_on
from game.ui.table.state.shown import Shown

# Before any zoom.
MARKER_WIDTH = 18


def paint_markers(canvas: Canvas, city: City, shown: Shown) -> None:
    zoom = max(city.zoom, 0.9) * 1.25
    places = _marker_points(
        city, shown.markers, canvas.box.inset(19 * zoom, 22 * zoom), MARKER_WIDTH * zoom
    )
    style = figure(12 * zoom, theme.SMALL)
    for seat, points in enumerate(shown.markers):
        laps = int(points // LAP)
        # Neighbours on one lap share a flag.
        if laps and not any(
            other // LAP == laps and abs(other - points) < 2 for other in shown.markers[:seat]
        ):
            canvas.plane += 1
            canvas.sprite("lap", flag := _lap_flag_point(city, places[seat], zoom), 1.05 * zoom)
            canvas.label(f"+{laps * LAP}", moved(flag, -zoom, 0), style.tinted(theme.CREAM))
    canvas.plane += 1
    for at, plaque, player in zip(places, shown.plaques, shown.players, strict=True):
        canvas.sprite(f"marker-{plaque}", at, zoom)
        middle = moved(at, 0, 2.6 * zoom)
        canvas.fill(Box.around(middle, 13 * zoom), MARKER_COLOURS[plaque], rounded=True)
        canvas.label(player.name[0].upper()[0], middle, style.tinted(ink_on(plaque)))


def _marker_points(city: City, markers: tuple[float, ...], room: Box, width: float) -> list[Point]:
    """Where each seat's marker stands.

    Those on one space stand side by side, so that each can be seen. One between two spaces is
    lifted, so that it hops along.
    """
    cells, places = [points % LAP for points in markers], []
    standing: list[Point] = []
    for seat, cell in enumerate(cells):
        row = Box.around(city.point(track(cell)), (cells.count(cell) - 1) * width, 0).kept_in(room)
        at = row.x + cells[:seat].count(cell) * width, row.y - 7 * arch(cell % 1)
        if not cell % 1:
            while any(math.dist(at, other) < width - 1 for other in standing):
                at = moved(at, math.copysign(2, city.box.centre[0] - row.x), 0)
            standing.append(at)
        places.append(at)
    return places


def _lap_flag_point(city: City, marker: Point, zoom: float) -> Point:
    """Where a marker's lap flag goes: along the track, so that it covers no plot."""
    across, down = (middle - own for middle, own in zip(city.box.centre, marker, strict=True))
    if abs(down) > city.box.h / 2 - 30 * zoom:
        return moved(marker, math.copysign(36 * zoom, across), 0)
    return moved(marker, math.copysign(3 * zoom, across), math.copysign(30 * zoom, down))
