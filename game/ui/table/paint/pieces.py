"""How single pieces are painted, on the table and wherever else they appear."""

from typing import Unpack

from game.play.player import Plaque
from game.play.tile_names import tile_name
from game.rules.tiles import Tile
from game.ui.kit import theme
from game.ui.kit.content import Drawing
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point, clamp, moved
from game.ui.kit.node import Node, Options
from game.ui.kit.theme import SMALLEST, Rgb, Style
from game.ui.table.layout.map_places import Place
from game.ui.table.layout.places import PENNANT

# How wide each sprite looks, without the margin for its shadow or its glow.
TILE_WIDTH, COIN_WIDTH, PORTRAIT_WIDTH = 84, 24, 96
WHITE = (255, 255, 255)
FIGURE_STYLE = theme.NUMBER.tinted(theme.BROWN)
MARKER_COLOURS = {
    Plaque.IVORY: (245, 235, 205),
    Plaque.EBONY: (38, 34, 31),
    Plaque.ROSE: (243, 148, 185),
    Plaque.AQUA: (12, 112, 118),
}
# The players' colours for a line on a dark ground.
GRAPH_COLOURS = {
    Plaque.IVORY: (250, 240, 210),
    Plaque.EBONY: (160, 152, 146),
    Plaque.ROSE: (243, 148, 185),
    Plaque.AQUA: (40, 190, 190),
}


def ink_on(plaque: Plaque) -> Rgb:
    """The colour of text that is readable on a player's colour."""
    return WHITE if plaque in (Plaque.EBONY, Plaque.AQUA) else theme.BROWN


def figure(size: float, style: Style = FIGURE_STYLE) -> Style:
    """The style of a number on a piece: of that size, but never too small to read."""
    return style.exactly(max(SMALLEST, round(size)))


def paint_tile(
    canvas: Canvas, tile: Tile | None, place: Place, alpha: float = 1, moving: bool = False
) -> None:
    """Paint a tile that is not built yet, or a tile's back for None."""
    layers: tuple[str, ...] = ("tile-back",)
    if tile:
        colour, value = tile.colour, tile.value
        face = f"face-{tile.picture}-{colour}-{value}"
        layers = f"tile-{colour}", face, f"corner-{colour}", f"value-{value}", f"emblem-{colour}"
    canvas.sprite(
        layers, place.at, round(place.width) / TILE_WIDTH, place.angle, alpha, moving=moving
    )


def paint_glow(canvas: Canvas, place: Place) -> None:
    """Paint the glow that goes beneath a tile."""
    canvas.sprite("tile-glow", place.at, place.width / TILE_WIDTH, moving=True)


def paint_price(canvas: Canvas, price: int, place: Place) -> None:
    width = max(place.width, SMALLEST + 2)
    canvas.sprite("coin-blank", place.at, width / COIN_WIDTH)
    canvas.label(str(price), place.at, figure(width * 0.7))


def paint_pennant(canvas: Canvas, plaque: Plaque, points: int, place: Place) -> None:
    """Paint the flag on a plaque that shows the player's score."""
    zoom = place.width / PENNANT[0]
    canvas.sprite(f"pennant-{plaque}", place.at, zoom)
    style = figure((23 if points < 100 else 19) * zoom).tinted(ink_on(plaque))
    canvas.label(str(points), moved(place.at, 0, -4 * zoom), style)


def paint_tag(canvas: Canvas, text: str, at: Point, most: float = 20) -> None:
    """Paint a word on a small ribbon. `most` is the largest size of its text."""
    style = theme.ASIDE.exactly(clamp(15 * canvas.em, SMALLEST, most)).tinted(theme.RED)
    canvas.frame("ribbon", Box.around(at, canvas.width(text, style) + 28, style.size + 7))
    canvas.label(text, at, style)


def tile_node(
    tile: Tile | None,
    size: float,
    alpha: float = 1,
    **options: Unpack[Options],
) -> Node:
    """A picture of a tile, as a node for panels and menus."""

    def paint(canvas: Canvas, box: Box) -> None:
        paint_tile(canvas, tile, Place(box.centre, box.w * 0.96), alpha)

    options.setdefault("name", tile_name(tile))
    return Drawing(paint, (size, size), with_text=0.4, **options)


def face(sprite: str, width: float, laurel: bool = False, least: float = 1) -> Node:
    """A portrait as a node, in a winner's wreath with `laurel`."""

    def paint(canvas: Canvas, box: Box) -> None:
        paint_face(canvas, sprite, box, laurel)

    return Drawing(paint, (width, width), least)


def paint_face(canvas: Canvas, sprite: str, box: Box, laurel: bool = False) -> None:
    zoom = box.w / PORTRAIT_WIDTH * (0.8 if laurel else 1)
    canvas.sprite(sprite, box.centre, zoom)
    if laurel:
        canvas.sprite("laurel", box.centre, zoom * 0.9)
