"""The table's header: the round counter and the buttons beside it."""

from game.rules.table import Table
from game.ui.kit import theme
from game.ui.kit.content import Progress
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, START
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Node, Role
from game.ui.kit.theme import Ink
from game.ui.table.words import captions


class Round(Node):
    """The round counter. Where its sentence has no room, the two numbers stand alone."""

    role = Role.TEXT

    def __init__(self, table: Table) -> None:
        last = table.round == table.rounds
        super().__init__(name=captions.round_name(table))
        self._brief = f"{table.round} / {table.rounds}"
        self._style = theme.NAME.tinted(Ink.ACCENT if last else Ink.PLAIN)

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return canvas.size_of(self._style) * theme.LEADING

    def paint(self, canvas: Canvas) -> None:
        fits = canvas.width(self.name, self._style) <= self.box.w
        canvas.label(self.name if fits else self._brief, self.box.at(0, 0.5), self._style, START)


def header(table: Table, *buttons: Node | None) -> Node:
    progress = Progress(table.round / table.rounds, 6)
    words = Frame("", Column(Round(table), progress, gap=3, justify=CENTRE), pad=(4, 0), grow=1)
    return Row(words, *buttons, gap=6)
