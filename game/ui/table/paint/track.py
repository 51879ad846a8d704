"""The markers on the score track."""

import math

from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point, arch, between, moved
from game.ui.table.layout.map_places import LAP, TRACK, City, Place, track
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
    taken = list(places)
    for seat, points in enumerate(shown.markers):
        laps, ways = int(points // LAP), _lap_flag_places(city, points, places[seat], zoom)
        # Among close neighbours only the outer ones have room for a flag.
        free = [way for way in ways if all(math.dist(way.at, at) > 29 * zoom for at in taken)]
        if laps and free:
            at, _width, angle = free[0]
            taken += [at, between(at, places[seat], -0.4)]
            canvas.sprite("lap", at, min(zoom, 1.2 * max(city.zoom, 0.85)), angle)
            canvas.label(f"+{laps * LAP}", at, style.tinted(theme.CREAM), angle=angle)
    canvas.plane += 1
    for at, plaque, player in zip(places, shown.plaques, shown.players, strict=True):
        canvas.sprite(f"marker-{plaque}", at, zoom)
        middle = moved(at, 0, 2.6 * zoom)
        canvas.fill(Box.around(middle, 13 * zoom), MARKER_COLOURS[plaque], rounded=True)
        canvas.label(player.name[0].upper()[0], middle, style.tinted(ink_on(plaque)))


def _marker_points(city: City, markers: tuple[float, ...], room: Box, width: float) -> list[Point]:
    """Where each seat's marker stands.

    Those on one space stand in a line along the track, so that each can be seen and no plot is
    covered. One between two spaces is lifted, so that it hops along.
    """
    cells, places = [points % LAP for points in markers], []
    standing: list[Point] = []
    for seat, cell in enumerate(cells):
        upright = TRACK.y < track(cell)[1] < TRACK.bottom
        step = (0, 1.25 * width) if upright else (width, 0)
        others, before = cells.count(cell) - 1, cells[:seat].count(cell)
        row = Box.around(city.point(track(cell)), others * step[0], others * step[1]).kept_in(room)
        at = row.x + before * step[0], row.y + before * step[1] - 7 * arch(cell % 1)
        if not cell % 1:
            while any(math.dist(at, other) < width - 1 for other in standing):
                at = moved(at, math.copysign(2, city.box.centre[0] - row.x), 0)
            standing.append(at)
        places.append(at)
    return places


def _lap_flag_places(city: City, points: float, marker: Point, zoom: float) -> list[Place]:
    """Where a marker's lap flag can go: on the track to either side, and so off the map."""
    x, y = city.point(track(points))
    if abs(city.box.centre[1] - y) > city.box.h / 2 - 15 * city.zoom:
        ways = [Place((marker[0] + way * 32 * zoom, y), 0) for way in (1, -1)]
    else:
        ways = [Place((x, marker[1] + way * 38 * zoom), 0, -90) for way in (1, -1)]
    return [way for way in ways if city.box.inset(10 * city.zoom).holds(way.at)]
