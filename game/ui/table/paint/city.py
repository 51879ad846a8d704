"""Painting the map: what the board file prints on it, and the pieces that stand on it."""

import math
from functools import partial

from game.play.player import Plaque
from game.rules.board import District
from game.rules.table import Table
from game.rules.tiles import Tile
from game.text.translation import _, language
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.drawing.fonts import ASIAN_LANGUAGES
from game.ui.kit.geometry import arch, clamp, ease, moved
from game.ui.table.layout.map_places import PLOT, City, cartouche, quarter
from game.ui.table.paint.pieces import figure, paint_offers, paint_tile
from game.ui.table.paint.track import paint_markers
from game.ui.table.state.lights import Lights
from game.ui.table.state.shown import Shown
from game.ui.table.words.captions import LANDMARKS

DISTRICT_NAME_STYLE = theme.NAME.tinted(theme.BROWN)
CAPTION_STYLE = theme.NOTE.tinted(theme.BROWN)
SHIELD_WIDTH, CAPTION_WIDTH = 20, 97
# East Asian letters fill their line, and would reach into the ground of a raised landmark.
ASIAN_CAPTION_DROP = 2.5
# The offers grow with the text. They would cover the landmarks' names, which are then left out.
LARGEST_OFFER_SCALE = 1.4


def paint_city(
    canvas: Canvas,
    city: City,
    table: Table,
    plaques: tuple[Plaque, ...],
    rising: tuple[int, float] | None = None,
) -> None:
    """Paint the board with its tiles, cranes and landmarks.

    `rising` is a district whose crane is being raised, and how far that has got, from 0 to 1.
    """
    canvas.backdrop("board", city.box)
    place = city.place(cartouche())
    style = figure(15 * city.zoom, theme.ASIDE.tinted(theme.BROWN))
    name = _("Frankfurt") if table.board.name == "Frankfurt" else table.board.name
    canvas.label(canvas.cut(name, style, place.width), place.at, style)
    for number, district in enumerate(table.board.districts):
        owner = None if (seat := table.raised[number]) is None else plaques[seat]
        risen = rising[1] if rising and rising[0] == number else 1
        state = city, district, table.built[number], owner, risen
        canvas.layer(partial(_paint_district, canvas, *state), ("district", number), state)


def paint_map(canvas: Canvas, city: City, shown: Shown, lights: Lights) -> None:
    """Paint the city, and over it the last builds' marks, the lights and the score markers."""
    table, zoom = shown.table, city.zoom
    state = city, table, shown.plaques, shown.rising
    canvas.layer(partial(paint_city, canvas, *state), "city", state)

    def paint_at_plot(sprite: str, district: int, plot: int) -> None:
        at, _width, angle = city.plot(table.board.districts[district], plot)
        canvas.sprite(sprite, at, zoom, angle)

    for seat, address in shown.marks:
        paint_at_plot(f"ring-{shown.plaques[seat]}", *address)
        at = city.plot(table.board.districts[address[0]], address[1]).at
        canvas.sprite(f"dot-{shown.plaques[seat]}", moved(at, 21 * zoom, -21 * zoom), 1.1 * zoom)
    for address, build in lights.totals.items():
        paint_at_plot("plot-lit" if lights.live else "plot-preview", *address)
        at, width, _angle = city.plot(table.board.districts[address[0]], address[1])
        size = min((25 if lights.live else 22) * zoom * canvas.em, width * 0.72)
        canvas.label(str(build.points), moved(at, 0, -3 * zoom * build.coin), figure(size))
        if build.coin:
            canvas.sprite("coin", corner := moved(at, 13 * zoom, 13 * zoom), 0.66 * zoom)
            if build.coin_lost:
                canvas.sprite("cross", corner, 0.8 * zoom)
    if move := lights.ghost:
        district = table.board.districts[move.district]
        paint_tile(canvas, move.tile, city.plot(district, move.plot), built=True)
        if move.crane:
            foot = city.point(quarter(district).crane)
            canvas.sprite(f"crane-{shown.plaques[table.mover]}", foot, zoom)
    for address in sorted(lights.matches | lights.glowing):
        paint_at_plot("match-glow", *address)
    for address in lights.framed:
        paint_at_plot("focus", *address)
    canvas.layer(
        partial(paint_markers, canvas, city, shown), "markers", (city, shown.markers, shown.players)
    )


def _paint_district(
    canvas: Canvas,
    city: City,
    district: District,
    built: tuple[Tile | None, ...],
    owner: Plaque | None,
    risen: float,
) -> None:
    _paint_district_name(canvas, city, district)
    _paint_landmark(canvas, city, district, owner, risen)
    for number, (printed, tile) in enumerate(zip(district.plots, built, strict=True)):
        place = city.plot(district, number)
        if tile:
            paint_tile(canvas, tile, place, built=True)
        else:
            sprite = f"plot-{district.colour}-{printed}"
            canvas.sprite(sprite, place.at, place.width / PLOT, place.angle)
    if owner is None:
        zoom = city.zoom * (min(canvas.em, LARGEST_OFFER_SCALE) if len(district.cranes) == 1 else 1)
        at = moved(city.point(quarter(district).offers), 0, -10 * max(0, zoom - city.zoom))
        paint_offers(canvas, district.cranes, at, zoom)


def _paint_district_name(canvas: Canvas, city: City, district: District) -> None:
    """Paint a district's name and shield.

    Where room is short the shield is left out, and then the name is cut.
    """
    at, room, angle = city.place(quarter(district).label)
    shield, most = SHIELD_WIDTH * city.zoom, 15 * city.zoom * min(canvas.em, 1.25)
    style = canvas.fitted(district.name, DISTRICT_NAME_STYLE.sized(most), room - shield, most)
    if style is None:
        shield, style = 0, figure(0, DISTRICT_NAME_STYLE)
    name = canvas.cut(district.name, style, room + SHIELD_WIDTH * city.zoom / 2)
    x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    if shield:
        back = -canvas.width(name, style) / 2 - 1
        canvas.sprite(f"shield-{district.colour}", moved(at, back * x, back * y), city.zoom)
    canvas.label(name, moved(at, shield / 2 * x, shield / 2 * y), style, angle=angle)


def _paint_landmark(
    canvas: Canvas, city: City, district: District, owner: Plaque | None, t: float
) -> None:
    """Paint a district's landmark with its name, and its crane if it has one.

    `t` runs from 0 to 1 while the crane arrives and swings, and the landmark rises.
    """
    region, zoom = quarter(district), city.zoom
    at = city.point(region.landmark)
    if owner is None or t < 0.7:
        canvas.sprite(f"landmark-{region.key}-pale", at, zoom)
    if owner is not None:
        if risen := clamp((t - 0.25) / 0.45, 0, 1):
            size = 0.4 + 0.6 * ease(risen) + 0.12 * arch(clamp((t - 0.5) / 0.4, 0, 1))
            canvas.sprite(f"landmark-{region.key}-raised", at, size * zoom, 0, risen, moving=t < 1)
        foot = moved(region.crane, 0, -30 * (1 - ease(min(1, t * 5))))
        swing = round(9 * math.sin(t * 3 * math.pi) * (1 - t))
        canvas.sprite(f"crane-{owner}", city.point(foot), zoom, swing, min(1, t * 6))
        if t < 1:
            hook = city.point(moved(foot, 18 + swing * 0.6, -38 + swing * 0.3))
            canvas.sprite("crane-load", hook, zoom, -3 * swing, min(1, 6 * arch(t)))
    caption, style = _(LANDMARKS[region.key]), figure(14 * zoom, CAPTION_STYLE)
    if canvas.em == 1 and zoom > 0.85 and canvas.width(caption, style) <= CAPTION_WIDTH * zoom:
        drop = ASIAN_CAPTION_DROP * t if owner is not None and language() in ASIAN_LANGUAGES else 0
        canvas.label(caption, city.point(moved(region.caption, 0, drop)), style)
