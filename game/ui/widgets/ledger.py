"""The ledger: an open account book, and the ruled lines on its pages."""

from collections.abc import Sequence
from typing import Unpack

from game.text.numbers import decimal
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Card
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import END, Box
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Action, Node, Options
from game.ui.kit.screen import Room
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink

# The width at 100% text from which two pages stand side by side.
SPREAD_WIDTH = 1000
PAGE_PAD, GUTTER = (44, 26), 68
LINE_PITCH, FIGURES_WIDTH = 32, 66
RULING, MARGIN_RULING = (172, 190, 200), (214, 140, 126)
FIGURE = theme.NAME.tinted(theme.BLUE)


def lies_open(room: Room) -> bool:
    """Return whether there is room for two pages. If not, all is written on one."""
    return room.box.w / room.em >= SPREAD_WIDTH


class Book(Frame):
    """The ledger's cover, paper and ribbon, around what is written in it."""

    def __init__(self, content: Node, spread: bool, **options: Unpack[Options]) -> None:
        super().__init__("", content, pad=PAGE_PAD, **options)
        self._spread = spread

    def paint(self, canvas: Canvas) -> None:
        box = self.box
        if self._spread:
            for look, half in zip(("ledger-left", "ledger-right"), box.columns(2), strict=True):
                canvas.frame(look, half)
        else:
            canvas.frame("ledger-single", box)
        x, end = box.centre[0] + 9 if self._spread else box.x + 24, box.bottom - 24
        canvas.stretched("bookmark", Box(x - 8, box.y + 11, 18, end - box.y - 10))
        canvas.sprite("bookmark-end", (x, end))
        with canvas.ground(paper=True):
            super().paint(canvas)


def ledger(room: Room, left: Node, right: Node, key: str = "") -> Book:
    """Return the book with two pages, whose writing scrolls while the book lies still."""
    if spread := lies_open(room):
        pages: Node = _Spread(left, right)
    else:
        pages = Column(Node(left, grow=1), Node(right, grow=1), gap=18)
    return Book(Scroll(f"page{key}", pages), spread, grow=1)


class _Spread(Node):
    """Two pages of one width, which never wrap, so that nothing is written across the spine."""

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return super().measure_height(canvas, (w - GUTTER) / 2)

    def place_children(self, canvas: Canvas) -> None:
        for child, box in zip(self.children, self.box.columns(2, GUTTER), strict=True):
            child.place(canvas, box)


class Ruled(Column):
    """Entries with a line ruled under each. Room that is left over is ruled too.

    `margin` is the width, at 100% text, of a column of figures that a red line sets apart.
    """

    def __init__(self, *entries: Node | None, margin: float = 0, **options: Unpack[Options]):
        super().__init__(*entries, gap=0, **options)
        self._margin = margin

    def paint(self, canvas: Canvas) -> None:
        box, pitch = self.box, LINE_PITCH * canvas.em
        lines = [entry.box.bottom for entry in self.children]
        last = lines[-1] if lines else box.y
        lines += [last + pitch * n for n in range(1, int((box.bottom - last) / pitch) + 1)]
        for y in lines:
            canvas.fill(Box(box.x, y - 1, box.w, 1), RULING)
        for shift in (0, 3) if self._margin else ():
            x = box.right - self._margin * canvas.em - shift
            canvas.fill(Box(x, box.y, 1, box.h), MARGIN_RULING)
        super().paint(canvas)


class DoubleRule(Node):
    """The two red lines under a heading or a total."""

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return 4

    def paint(self, canvas: Canvas) -> None:
        for shift in (0, 3):
            canvas.fill(Box(self.box.x, self.box.y + shift, self.box.w, 1), theme.RED, 0.75)


class Entry(Card):
    """A line or a square that can be pressed. It is washed with colour, and has no frame."""

    def __init__(
        self,
        id: str,
        action: Action | None,
        content: Node,
        pad: tuple[float, float] = (6, 4),
        **options: Unpack[Options],
    ) -> None:
        super().__init__(id, action, content, ("", "", "card-chosen"), pad, **options)

    def paint(self, canvas: Canvas) -> None:
        if self.lit and not self.chosen:
            canvas.fill(self.box, theme.GLOW, 0.3)
        super().paint(canvas)


class Squares(Grid):
    """A grid that fills its height, with a line ruled round each cell."""

    def __init__(self, cells: Sequence[Node], across: int, **options: Unpack[Options]) -> None:
        super().__init__(*cells, gap=0, across=across, **options)

    def place_children(self, canvas: Canvas) -> None:
        super().place_children(canvas)
        top, stretch = self.box.y, self.box.h / self.height(canvas, self.box.w)
        for cell in self.children:
            x, y, w, h = cell.box
            cell.place(canvas, Box(x, top + (y - top) * stretch, w, h * stretch))

    def paint(self, canvas: Canvas) -> None:
        boxes = [cell.box for cell in self.children]
        whole = Box.spanning(boxes)
        for x in sorted({box.x for box in boxes} | {whole.right}):
            canvas.fill(whole._replace(x=x, w=1), RULING)
        for y in sorted({box.y for box in boxes} | {whole.bottom - 1}):
            canvas.fill(whole._replace(y=y, h=1), RULING)
        super().paint(canvas)


def line(content: Node, pad: float = 5, **options: Unpack[Options]) -> Node:
    """Return an entry that is only read, with room above and below it."""
    return Frame("", content, pad=(6, pad), **options)


def amount(points: float, signed: bool = False) -> Node:
    """Return a figure for the column on the right: in blue ink, or in red for a loss."""
    style = FIGURE.tinted(theme.RED) if round(points, 1) < 0 else FIGURE
    return Text(decimal(points, signed=signed), style, END, width=FIGURES_WIDTH - 6)


def section(heading: str, *content: Node | None, figure: str = "", grow: float = 0) -> Node:
    """Return part of a page under a heading in red ink, with perhaps a figure beside it."""
    title = Text(heading, theme.SUBHEADING.tinted(Ink.ACCENT), grow=1)
    top = Row(title, Text(figure, FIGURE.sized(26))) if figure else title
    column = Column(line(top, 2), DoubleRule(), *content, gap=0)
    return Frame("", column, pad=(0, 0), name="" if figure else heading, grow=grow)
