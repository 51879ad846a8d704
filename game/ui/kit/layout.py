"""Layout nodes, which position their children: columns, rows, grids and frames."""

from collections.abc import Sequence
from typing import Unpack

from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, START, Box
from game.ui.kit.node import Node, Options
from game.ui.kit.theme import frame_kind

GAP = 8
STRETCH = None
FIT_TOLERANCE = 0.01


class Column(Node):
    """Stacks its children from top to bottom.

    `align` is horizontal and `justify` is vertical, each from START to END.
    """

    def __init__(
        self,
        *children: Node | None,
        gap: float = GAP,
        align: float | None = STRETCH,
        justify: float = START,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(*children, **options)
        self._gap, self._align, self._justify = gap, align, justify

    def measure_height(self, canvas: Canvas, w: float) -> float:
        heights = [child.height(canvas, self._width(canvas, child, w)) for child in self.children]
        return sum(heights) + self._gap * max(0, len(heights) - 1)

    def place_children(self, canvas: Canvas) -> None:
        box = self.box
        spare = box.h - self.height(canvas, box.w)
        widths = [self._width(canvas, child, box.w) for child in self.children]
        heights = [c.height(canvas, w) for c, w in zip(self.children, widths, strict=True)]
        if spare >= 0:
            shares = [child.grow for child in self.children]
        else:
            shares = [h * child.shrinks for child, h in zip(self.children, heights, strict=True)]
        y = box.y + (0 if any(shares) else max(0, spare) * self._justify)
        for child, w, h, share in zip(self.children, widths, heights, shares, strict=True):
            h = max(0, h + spare * share / (sum(shares) or 1))
            child.place(canvas, Box(box.x + (box.w - w) * (self._align or 0), y, w, h))
            y += h + self._gap

    def _width(self, canvas: Canvas, child: Node, w: float) -> float:
        return w if self._align is STRETCH else min(w, child.span(canvas)[1])


class Row(Node):
    """Places its children from left to right.

    `align` is vertical and `justify` is horizontal. It starts a new line where the children would
    be squeezed too far or, with `wraps`, at all.
    """

    def __init__(
        self,
        *children: Node | None,
        gap: float = GAP,
        align: float | None = CENTRE,
        justify: float = START,
        wraps: bool = False,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(*children, **options)
        self._gap, self._align, self._justify, self._wraps = gap, align, justify, wraps

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        spans = [child.span(canvas) for child in self.children] or [(0, 0)]
        gaps, leasts = self._gap * (len(spans) - 1), [least for least, _wanted in spans]
        return max(leasts) if self._wraps else sum(leasts) + gaps, sum(w for _, w in spans) + gaps

    def measure_height(self, canvas: Canvas, w: float) -> float:
        heights = [_tallest(canvas, line) for line in self._lines(canvas, w)]
        return sum(heights) + self._gap * max(0, len(heights) - 1)

    def place_children(self, canvas: Canvas) -> None:
        box, y = self.box, self.box.y
        lines = self._lines(canvas, box.w)
        for line in lines:
            room = box.h if len(lines) == 1 else _tallest(canvas, line)
            used = sum(w for _child, w in line) + self._gap * (len(line) - 1)
            x = box.x + (box.w - used) * self._justify
            for child, w in line:
                h = room if self._align is STRETCH else min(room, child.height(canvas, w))
                child.place(canvas, Box(x, y + (room - h) * (self._align or 0), w, h))
                x += w + self._gap
            y += room + self._gap

    def _lines(self, canvas: Canvas, w: float) -> list[list[tuple[Node, float]]]:
        lines: list[list[Node]] = []
        used = 0.0
        for child in self.children:
            needs = child.span(canvas)[self._wraps]
            if not lines or used + needs > w + FIT_TOLERANCE:
                lines.append([])
                used = 0
            lines[-1].append(child)
            used += needs + self._gap
        return [list(zip(line, self._widths(canvas, line, w), strict=True)) for line in lines]

    def _widths(self, canvas: Canvas, line: list[Node], w: float) -> list[float]:
        spans = [child.span(canvas) for child in line]
        spare = w - self._gap * (len(line) - 1) - sum(wanted for _least, wanted in spans)
        if spare >= 0:
            shares = [child.grow for child in line]
        else:
            # Those that would grow give way first.
            give = [wanted - least for least, wanted in spans]
            shares = [each * bool(child.grow) for each, child in zip(give, line, strict=True)]
            shares = shares if sum(shares) >= -spare else give
        total = sum(shares) or 1
        return [min(w, s[1] + spare * n / total) for s, n in zip(spans, shares, strict=True)]


def _tallest(canvas: Canvas, line: Sequence[tuple[Node, float]]) -> float:
    return max(child.height(canvas, w) for child, w in line)


class Grid(Node):
    """Places its children in equal cells, as many across as fit, in rows of about one length.

    `cell` is a cell's least width at 100% text.
    """

    def __init__(
        self,
        *children: Node | None,
        cell: float = 0,
        gap: float = GAP,
        justify: float = CENTRE,
        across: int = 0,
        **options: Unpack[Options],
    ) -> None:
        """Make a grid. `across` caps the columns, and keeps that many when cells are few."""
        super().__init__(*children, **options)
        self._cell, self._gap, self._justify, self._across = cell, gap, justify, across

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        least, wanted = super().measure_span(canvas)
        count = self._across or len(self.children)
        return least, max(wanted, self._cell * canvas.em) * count + self._gap * (count - 1)

    def measure_height(self, canvas: Canvas, w: float) -> float:
        rows = self._rows(canvas, w)
        return sum(_tallest(canvas, row) for row in rows) + self._gap * max(0, len(rows) - 1)

    def place_children(self, canvas: Canvas) -> None:
        y, rows = self.box.y, self._rows(canvas, self.box.w)
        for row in rows:
            pitch = row[0][1] + self._gap
            h = self.box.h if len(rows) == 1 else _tallest(canvas, row)
            x = self.box.x + (self.box.w + self._gap - pitch * len(row)) * self._justify
            for index, (child, w) in enumerate(row):
                child.place(canvas, Box(x + index * pitch, y, w, h))
            y += h + self._gap

    def _rows(self, canvas: Canvas, w: float) -> list[list[tuple[Node, float]]]:
        if not (count := len(self.children)):
            return []
        cell = max(self._cell * canvas.em, self.span(canvas)[0])
        across = max(1, int((w + self._gap + FIT_TOLERANCE) / (cell + self._gap)))
        across = min(across, self._across) if self._across else -(-count // -(-count // across))
        cells = [(child, (w + self._gap) / across - self._gap) for child in self.children]
        return [cells[start : start + across] for start in range(0, count, across)]


class Frame(Node):
    """Pads its children, and draws the nine-slice sprite `look` behind them if one is named."""

    def __init__(
        self,
        look: str,
        *children: Node | None,
        pad: tuple[float, float] = (16, 12),
        **options: Unpack[Options],
    ) -> None:
        super().__init__(*children, **options)
        self.look, self._pad = look, pad

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        least, wanted = super().measure_span(canvas)
        return least + 2 * self._pad[0], wanted + 2 * self._pad[0]

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return super().measure_height(canvas, w - 2 * self._pad[0]) + 2 * self._pad[1]

    def place_children(self, canvas: Canvas) -> None:
        for child in self.children:
            child.place(canvas, self.box.inset(*self._pad))

    def paint(self, canvas: Canvas) -> None:
        if self.look:
            canvas.frame(self.look, self.box)
        with canvas.ground(frame_kind(self.look).paper if self.look else canvas.on_paper):
            super().paint(canvas)


class Placed(Node):
    """Puts each child in a given box, for what is arranged by geometry and not by content."""

    def __init__(self, *parts: tuple[Node, Box], **options: Unpack[Options]) -> None:
        super().__init__(*(node for node, _box in parts), **options)
        self._parts = parts

    def place_children(self, canvas: Canvas) -> None:
        for node, box in self._parts:
            node.place(canvas, box)


class Reserved(Node):
    """Reserves room for a child, and leaves it empty until the child is `shown`."""

    def __init__(self, child: Node, shown: bool) -> None:
        super().__init__(child if shown else None)
        self._child = child

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        return self._child.span(canvas)

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return self._child.height(canvas, w)


def centred(child: Node) -> Node:
    return Column(child, align=CENTRE, justify=CENTRE)


def spring() -> Node:
    """Return an empty node that takes up the spare room in a row or a column."""
    return Node(grow=1)
