"""A thumbnail of a built city."""

from game.play.player import Plaque
from game.rules.table import Table
from game.ui.kit.content import Drawing
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.node import Node
from game.ui.table.paint.evening import TOWN, paint_evening


def small_city(table: Table, width: float) -> Node:
    """A thumbnail of a city as far as it is built: by day, or at dusk once it is finished."""

    def paint(canvas: Canvas, box: Box) -> None:
        paint_evening(canvas, box, table, tuple(Plaque), hour=table.over)

    return Drawing(paint, (width, width * TOWN.h / TOWN.w))
