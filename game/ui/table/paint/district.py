"""Painting one district: its ground, and all that stands on it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.play.player import Plaque
from game.rules.board import District
from game.rules.scoring import Build
from game.rules.tiles import Tile
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import arch, moved
from game.ui.table.layout.map_places import PLOT, City, Place, quarter
from game.ui.table.layout.town import stage_of, town
from game.ui.table.paint import buildings
from game.ui.table.paint.landmarks import paint_landmark, paint_offers
from game.ui.table.paint.pieces import figure

SHIELD_WIDTH, HOP_HEIGHT = 20, 7
# The offers grow with the text, as far as this.
LARGEST_OFFER_SCALE = 1.25


@dataclass(frozen=True)
class DistrictState:
    """All that decides how a district looks. Plots are given by their numbers.

    `growing` and `hopping` are a plot and how far its movement has got, from 0 to 1, as `risen` is
    for the landmark. `aimed` is the plot on which a ghost of a tile stands.
    """

    district: District
    built: tuple[Tile | None, ...]
    owner: Plaque | None = None
    risen: float = 1
    growing: tuple[int, float] | None = None
    hopping: tuple[int, float] | None = None
    totals: Mapping[int, Build] = field(default_factory=dict)
    live: bool = False
    matches: frozenset[int] = frozenset()
    aimed: tuple[int, Tile] | None = None
    marks: tuple[tuple[int, Plaque], ...] = ()  # the opponents' last builds
    offers_lit: bool = False


def paint_growth(
    canvas: Canvas,
    city: City,
    district: District,
    stage: int,
    alpha: float = 1,
    night: bool = False,
) -> None:
    """Paint a district's streets and small houses. At stage 0 the map's own fields show."""
    if stage and alpha:
        key = quarter(district).key
        ground = town().grounds[key]
        name = f"town/{key}-{stage}{'-night' * night}"
        canvas.cutout(name, city.area(ground.box), ground.outline, alpha)


def paint_ground(canvas: Canvas, city: City, state: DistrictState) -> None:
    """Paint the growth that the built tiles have brought. A new one's fades in as it grows."""
    stage, alpha = stage_of(state.built), 1.0
    if state.growing:
        plot, alpha = state.growing
        before = stage_of(tuple(None if n == plot else t for n, t in enumerate(state.built)))
        paint_growth(canvas, city, state.district, before)
        alpha *= before != stage
    paint_growth(canvas, city, state.district, stage, alpha)


def paint_district(canvas: Canvas, city: City, state: DistrictState) -> None:
    """Paint from the ground up. Values and words come last, so that no roof covers one."""
    district, region = state.district, quarter(state.district)
    places = [city.plot(district, number) for number in range(len(state.built))]
    if state.offers_lit:
        canvas.sprite("halo", city.point(moved(region.landmark, 0, -10)), 1.15 * city.zoom)
    paint_landmark(canvas, city, region, state.owner, state.risen)
    for number in sorted(state.matches):
        buildings.paint_match_light(canvas, places[number])
    for number, (place, tile) in enumerate(zip(places, state.built, strict=True)):
        if tile:
            buildings.paint_lot(canvas, tile, place)
        elif number in state.totals:
            buildings.paint_blueprint(canvas, place, state.live)
        else:
            sprite = f"plot-{district.colour}-{district.plots[number]}"
            canvas.sprite(sprite, place.at, place.width / PLOT, place.angle)
    standing = sorted(
        (n for n, tile in enumerate(state.built) if tile), key=lambda n: places[n].at[1]
    )
    for number in standing:
        _paint_building(canvas, state, number, places[number])
    for number, plaque in state.marks:
        # Lowered, so as to stay clear of the district's name.
        flag = moved(places[number].at, 0, 11 * city.zoom)
        canvas.sprite(f"last-{plaque}", flag, city.zoom)
    for number, tile in enumerate(state.built):
        if tile:
            buildings.paint_value(canvas, tile, places[number], number in state.matches)
    for number, build in state.totals.items():
        if state.aimed and state.aimed[0] == number:
            variant = buildings.variant_on(number)
            buildings.paint_ghost(canvas, state.aimed[1], build, places[number], variant)
        else:
            buildings.paint_total(canvas, build, places[number], state.live)
    paint_name(canvas, city, district, theme.BROWN)
    if state.owner is None:
        zoom = city.zoom * (min(canvas.em, LARGEST_OFFER_SCALE) if len(district.cranes) == 1 else 1)
        paint_offers(canvas, district.cranes, city.point(region.offers), zoom)


def paint_name(canvas: Canvas, city: City, district: District, ink: theme.Rgb) -> None:
    """Paint a district's name, and the shield that tells its colour by a shape.

    Where room is short the name is cut, since the shield must stay.
    """
    at, room, angle = city.place(quarter(district).label)
    shield, most = SHIELD_WIDTH * city.zoom, 15 * city.zoom * min(canvas.em, 1.25)
    plain = theme.NAME.tinted(ink)
    style = canvas.fitted(district.name, plain.sized(most), room - shield, most) or figure(0, plain)
    name = canvas.cut(district.name, style, room + shield / 2)
    x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    back = -canvas.width(name, style) / 2 - 1
    canvas.sprite(f"shield-{district.colour}", moved(at, back * x, back * y), city.zoom)
    canvas.label(name, moved(at, shield / 2 * x, shield / 2 * y), style, angle=angle)


def _paint_building(canvas: Canvas, state: DistrictState, number: int, place: Place) -> None:
    tile = state.built[number]
    assert tile
    risen = state.growing[1] if state.growing and state.growing[0] == number else 1
    if state.hopping and state.hopping[0] == number:
        hop = HOP_HEIGHT * place.width / PLOT * arch(state.hopping[1])
        place = place._replace(at=moved(place.at, 0, -hop))
    buildings.paint_building(canvas, tile, place, buildings.variant_on(number), risen=risen)
