"""Thumbnails of a board and of a built city."""

from game.rules.board import Board, Plot, Reward
from game.rules.table import Table
from game.ui.kit import theme
from game.ui.kit.content import Drawing
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, moved
from game.ui.kit.node import Node
from game.ui.table.layout.map_places import MAP, City, quarter
from game.ui.table.paint.pieces import COIN_WIDTH, paint_tile

PLOT_COLOURS = {Plot.PLAIN: theme.CREAM, Plot.POINTS: theme.BROWN}
CRANE_SPRITES = {Reward.FOUR: "token-ivory", Reward.DOUBLE: "token-ebony"}


def small_board(board: Board | None, width: float, sign: str = "") -> Node:
    """A thumbnail of what boards differ in: coins, points and cranes.

    `sign` names a sprite to lay over its middle.
    """

    def paint(canvas: Canvas, box: Box) -> None:
        city = City(box)
        canvas.backdrop("board", box)
        for district in board.districts if board else ():
            for number, printed in enumerate(district.plots):
                at, size, _angle = city.plot(district, number)
                if printed == Plot.COIN:
                    canvas.sprite("coin", at, 1.1 * size / COIN_WIDTH)
                else:
                    canvas.fill(Box.around(at, size * 0.8), PLOT_COLOURS[printed])
            for index, offer in enumerate(district.cranes):
                shift = 50 * (index - (len(district.cranes) - 1) / 2)
                at = city.point(moved(quarter(district).landmark, shift, -12))
                canvas.sprite(CRANE_SPRITES[offer.reward], at, 2.6 * city.zoom)
        if sign:
            canvas.frame("button", Box.around(box.centre, 44))
            canvas.sprite(sign, box.centre, 1.3)

    return Drawing(paint, (width, width * MAP.h / MAP.w))


def small_city(table: Table, width: float) -> Node:
    """A thumbnail of the tiles built and the landmarks raised."""

    def paint(canvas: Canvas, box: Box) -> None:
        city = City(box)
        canvas.backdrop("board", box)
        for number, district in enumerate(table.board.districts):
            if table.raised[number] is not None:
                region = quarter(district)
                at = city.point(region.landmark)
                canvas.sprite(f"landmark-{region.key}-raised", at, 1.3 * city.zoom)
            for plot, tile in enumerate(table.built[number]):
                if tile:
                    place = city.plot(district, plot)
                    paint_tile(canvas, tile, place._replace(angle=0), built=True)

    return Drawing(paint, (width, width * MAP.h / MAP.w))
