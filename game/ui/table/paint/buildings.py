"""Painting what stands on a plot: a building on its lot, or a blueprint with its points."""

from game.rules.scoring import Build
from game.rules.tiles import Tile
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, arch, ease, moved
from game.ui.table.layout.map_places import PLOT, Place
from game.ui.table.paint.pieces import WHITE, figure

VARIANTS = "abc"
BLUEPRINT = (22, 46, 98)
# How far below the plot's centre a building's foot is, in the map's units.
FOOT = 16


def variant_on(plot: int) -> str:
    """The variant that is built on a plot. It differs from those beside and beneath it."""
    return VARIANTS[(plot + plot // len(VARIANTS)) % len(VARIANTS)]


def paint_lot(canvas: Canvas, tile: Tile, place: Place, alpha: float = 1) -> None:
    zoom = place.width / PLOT
    canvas.sprite(f"lot-{tile.picture}-{tile.colour}", place.at, zoom, place.angle, alpha)


def paint_building(
    canvas: Canvas,
    tile: Tile,
    place: Place,
    variant: str = VARIANTS[0],
    alpha: float = 1,
    risen: float = 1,
    lit: bool = False,
) -> None:
    """Paint the building itself. It grows from its foot as `risen` goes to 1."""
    zoom, size = place.width / PLOT, 0.3 + 0.7 * ease(risen) + 0.3 * arch(risen) * risen
    name = f"building-{tile.picture}-{tile.colour}-{tile.value}{variant}{'-night' * lit}"
    canvas.sprite(name, moved(place.at, 0, FOOT * zoom * (1 - size)), zoom * size, alpha=alpha)


def paint_value(canvas: Canvas, tile: Tile, place: Place, matches: bool = False) -> None:
    name = f"badge-{'match' if matches else tile.colour}-{tile.value}"
    canvas.sprite(name, place.at, place.width / PLOT)


def paint_built(
    canvas: Canvas, tile: Tile, place: Place, alpha: float = 1, matches: bool = False
) -> None:
    """Paint one built tile whole, where it has no neighbours to be sorted among."""
    if matches:
        paint_match_light(canvas, place)
    paint_lot(canvas, tile, place, alpha)
    paint_building(canvas, tile, place, alpha=alpha)
    paint_value(canvas, tile, place, matches)


def paint_match_light(canvas: Canvas, place: Place) -> None:
    canvas.sprite("match-light", place.at, place.width / PLOT, place.angle)


def paint_blueprint(canvas: Canvas, place: Place, live: bool) -> None:
    """Paint a plot that can be chosen now or, unless `live`, one that is only previewed."""
    sprite = "blueprint" if live else "blueprint-preview"
    canvas.sprite(sprite, place.at, place.width / PLOT, place.angle)


def paint_total(canvas: Canvas, build: Build, place: Place, live: bool) -> None:
    """Write what a build would score on its blueprint, with the coin that it would earn."""
    zoom = place.width / PLOT
    size = min((25 if live else 22) * zoom * canvas.em, place.width * 0.72)
    shift = -4 * zoom * build.coin
    style = figure(size).tinted(WHITE if live else BLUEPRINT)
    canvas.label(str(build.points), moved(place.at, shift, shift), style)
    if build.coin:
        canvas.sprite("coin", corner := moved(place.at, 12 * zoom, 12 * zoom), 0.66 * zoom)
        if build.coin_lost:
            canvas.sprite("cross", corner, 0.8 * zoom)


def paint_ghost(canvas: Canvas, tile: Tile, build: Build, place: Place, variant: str) -> None:
    """Paint the building that a click would put on a blueprint. The total steps aside for it."""
    paint_building(canvas, tile, place, variant, alpha=0.8)
    style, total = figure(18 * place.width / PLOT).tinted(WHITE), str(build.points)
    tag = Box.around(place.box.at(0.8, 0.85), canvas.width(total, style) + 10, style.size + 4)
    canvas.fill(tag.inset(-1.5), WHITE, rounded=True)
    canvas.fill(tag, BLUEPRINT, rounded=True)
    canvas.label(total, tag.centre, style)
