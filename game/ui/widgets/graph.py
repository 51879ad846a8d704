"""A line graph of values over time."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Unpack

from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import END, Box, Point, clamp, mix, moved
from game.ui.kit.node import Node, Options, Role, Route
from game.ui.kit.theme import Ink, Rgb
from game.ui.widgets.ledger import RULING

AXIS_STYLE = theme.NOTE.sized(14)
FACE_WIDTH = 28
SQUARE = 18


class Curve(NamedTuple):
    """One line of a graph. `face` names a portrait to draw at its end.

    A `hatched` one has strokes down or up to zero: green above it, and red below.
    """

    values: Sequence[float]
    ink: Ink | Rgb
    face: str = ""
    hatched: bool = False


def round_span(values: Sequence[float], step: float) -> tuple[float, float]:
    """Return round limits that hold the values, an even number of steps apart."""
    least, most = min(values) // step, max(values) // step + 1
    return least * step, (most + (most - least) % 2) * step


class Graph(Node):
    """A line graph, which can be clicked if it has `choose`.

    A click passes `choose` its share of the way across, from 0 to 1. `ticks` are labels by such
    shares.
    """

    role, focusable = Role.IMAGE, False

    def __init__(
        self,
        curves: Sequence[Curve],
        span: tuple[float, float],
        height: float,
        ticks: Mapping[float, str] | None = None,
        choose: Callable[[float], Route | None] | None = None,
        cursor: float | None = None,
        **options: Unpack[Options],
    ) -> None:
        """Set up the graph. With a `cursor` to mark, it is a small one without axes."""
        super().__init__(**options)
        self._curves, self._limits, self._height = curves, span, height
        self._ticks, self._choose, self._cursor = ticks or {}, choose, cursor
        self.id = "graph" if choose else ""

    @property
    def usable(self) -> bool:
        return self._choose is not None

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return self._height * (0.7 + 0.3 * canvas.em)

    def place_children(self, canvas: Canvas) -> None:
        line, self._plot = canvas.size_of(AXIS_STYLE), self.box
        if self._cursor is None:
            self._plot = self.box.cut_left(2.9 * line)[1].inset(0, 0.7 * line)
            self._plot = self._plot.cut_bottom(1.5 * line * bool(self._ticks))[1]
            self._plot = self._plot.cut_right((FACE_WIDTH + 6) * bool(self._curves[0].face) + 4)[1]

    def press(self, at: Point | None) -> Route | None:
        assert self._choose
        return self._choose(clamp((at[0] - self._plot.x) / self._plot.w, 0, 1) if at else 0)

    def paint(self, canvas: Canvas) -> None:
        plot, (least, most) = self._plot, self._limits
        if canvas.on_paper and self._cursor is None:
            self._paint_squares(canvas)
        for value in (least, (least + most) / 2, most) if self._cursor is None else ():
            canvas.fill(Box(*self._point(0, value), plot.w, 1), Ink.RULE)
            figure = f"{value:.0f}".replace("-", "−")
            canvas.label(figure, moved(self._point(0, value), -8, 0), AXIS_STYLE, END)
        for share, label in self._ticks.items():
            canvas.label(
                label, moved(plot.at(share, 1), 0, 1.4 * canvas.size_of(AXIS_STYLE)), AXIS_STYLE
            )
        for values, ink, _face, hatched in self._curves:
            last = max(1, len(values) - 1)
            points = [self._point(index / last, value) for index, value in enumerate(values)]
            if hatched:
                self._paint_hatching(canvas, points)
            canvas.line(points, ink, 8 if len(points) == 1 else 3 if self._cursor is None else 2)
        y = plot.y - FACE_WIDTH
        for values, _ink, face, _hatched in sorted(
            self._curves, key=lambda curve: -curve.values[-1]
        ):
            # Close finishers are pushed apart, so that each face can be seen.
            y = max(self._point(1, values[-1])[1], y + FACE_WIDTH)
            if face:
                canvas.sprite(face, (plot.right + FACE_WIDTH / 2 + 6, y), FACE_WIDTH / 96)
        if self._cursor is not None:
            canvas.fill(Box(*plot.at(self._cursor, 0), 2, plot.h), Ink.ACCENT)

    def _paint_squares(self, canvas: Canvas) -> None:
        """Rule the plot as squared paper, with a line at its middle."""
        plot = self._plot
        for row in plot.rows(2 * max(1, round(plot.h / SQUARE / 2))):
            canvas.fill(row._replace(h=1), RULING, 0.45)
        for column in plot.columns(max(1, round(plot.w / SQUARE))):
            canvas.fill(column._replace(w=1), RULING, 0.45)
        canvas.fill(plot._replace(x=plot.right, w=1), RULING, 0.45)

    def _paint_hatching(self, canvas: Canvas, points: Sequence[Point]) -> None:
        zero = self._point(0, 0)[1]
        for x, y in points:
            stroke = Box(x - 2, min(y, zero), 4, abs(y - zero))
            canvas.fill(stroke, theme.GREEN if y < zero else theme.RED, 0.4)

    def _point(self, share: float, value: float) -> Point:
        plot, (least, most) = self._plot, self._limits
        return plot.x + plot.w * share, mix(plot.bottom, plot.y, (value - least) / (most - least))
