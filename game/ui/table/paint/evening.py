"""Painting the finished city at dusk, under its sky and with no score track."""

import math
from functools import partial
from itertools import product

from game.play.player import Plaque
from game.rules.table import Table
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.drawing.sheets import backdrops
from game.ui.kit.geometry import Box, clamp, ease, moved
from game.ui.table.layout.map_places import MAP, PLOT, City, quarter
from game.ui.table.layout.town import stage_of
from game.ui.table.paint import buildings
from game.ui.table.paint.city import districts_at_rest
from game.ui.table.paint.district import DistrictState, paint_growth, paint_name
from game.ui.table.paint.landmarks import paint_landmark

# The part of the map that shows: all but the track at its sides and foot.
TOWN = Box(24, 0, MAP.w - 48, MAP.h - 24)
# The share of the evening that passes before the first light comes on, and that each takes.
DARKENING, LIGHTING = 0.4, 0.15
DAY_SKY = (196, 216, 226)
# Below this zoom a name or a value would be a speck.
LEAST_ZOOM_FOR_WORDS = 0.6
FIREWORK_SECONDS, FIREWORK_RAYS = 2.6, 11
# Where fireworks go off, as shares of the sky's width and height.
FIREWORKS = ((0.14, 0.5), (0.72, 0.42), (0.42, 0.36))


def city_in(box: Box) -> City:
    """The town across the foot of the box. The sky has what is left above it."""
    zoom = box.w / TOWN.w
    corner = box.x - TOWN.x * zoom, box.bottom - TOWN.bottom * zoom
    return City(Box(*corner, MAP.w * zoom, MAP.h * zoom))


def paint_evening(
    canvas: Canvas, box: Box, table: Table, plaques: tuple[Plaque, ...], hour: float = 1
) -> None:
    """As `hour` goes from 0 to 1, dusk falls, and then the districts light up one by one."""
    city, states = city_in(box), districts_at_rest(table, plaques)
    dark = ease(min(1, hour / DARKENING))
    sky_height = max(backdrops()["sky"][1] * city.zoom, city.box.y - box.y)
    sky = Box(city.box.x, city.box.y - sky_height, city.box.w, sky_height + 1)
    pitch = (1 - DARKENING - LIGHTING) / len(states)
    lit = [clamp((hour - DARKENING - pitch * n) / LIGHTING, 0, 1) for n in range(len(states))]
    with canvas.clipped(box):
        if dark < 1:
            canvas.fill(box, DAY_SKY)
            with canvas.clipped(city.area(TOWN.cut_top(MAP.h - TOWN.h + 4)[1])):
                canvas.backdrop("board", city.box)
            for state in states:
                paint_growth(canvas, city, state.district, stage_of(state.built))
        if dark:
            canvas.backdrop("sky", sky, dark)
            canvas.backdrop("nightfall", city.box, dark)
        for state, light in zip(states, lit, strict=True):
            paint_growth(canvas, city, state.district, stage_of(state.built), light, night=True)
        for number, (state, light) in enumerate(zip(states, lit, strict=True)):
            arguments = city, state, light, dark > 0.5
            paint = partial(_paint_district, canvas, *arguments)
            canvas.layer(paint, ("evening", number), arguments)


def paint_fireworks(canvas: Canvas, box: Box) -> None:
    """Paint fireworks in the sky, for as long as the scenery moves."""
    sky = box._replace(h=city_in(box).box.y - box.y + 40)
    for number, place in enumerate(FIREWORKS) if canvas.life.awake else ():
        t = (canvas.life.seconds / FIREWORK_SECONDS + number / len(FIREWORKS)) % 1
        reach = min(sky.h * 0.45, 70) * (1 - (1 - t) ** 3)
        for ray, ring in product(range(FIREWORK_RAYS), (0.55, 0.7, 0.85, 1)):
            angle = ray * math.tau / FIREWORK_RAYS
            across, down = (reach * ring * part(angle) for part in (math.cos, math.sin))
            at = moved(sky.at(*place), across, down + 10 * t * t)
            canvas.sprite("spark", at, 0.8 * ring**2, alpha=round(1 - t**3, 1), moving=True)


def _paint_district(
    canvas: Canvas, city: City, state: DistrictState, light: float, is_dark: bool
) -> None:
    district, has_words = state.district, city.zoom >= LEAST_ZOOM_FOR_WORDS
    standing = [(city.plot(district, n), n, tile) for n, tile in enumerate(state.built) if tile]
    standing.sort(key=lambda each: each[0].at[1])
    for place, _number, _tile in standing if light else ():
        canvas.sprite("lamplight", place.at, place.width / PLOT, alpha=light)
    if state.owner:
        paint_landmark(canvas, city, quarter(district), state.owner)
    else:
        sketch = f"landmark-{quarter(district).key}-pale"
        canvas.sprite(sketch, city.point(quarter(district).landmark), city.zoom, alpha=0.4)
    # The lots were there for counting. In the lamplight the buildings stand free.
    for place, _number, tile in standing if light < 1 else ():
        buildings.paint_lot(canvas, tile, place, 1 - light)
    for place, number, tile in standing:
        buildings.paint_building(canvas, tile, place, buildings.variant_on(number), lit=light > 0.5)
    for place, _number, tile in standing if has_words else ():
        buildings.paint_value(canvas, tile, place)
    if has_words:
        paint_name(canvas, city, district, theme.CREAM if is_dark else theme.BROWN)
