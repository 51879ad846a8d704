"""A day's square in the calendar, and the stamp that a played day gets."""

from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import START, Box
from game.ui.kit.node import Node
from game.ui.kit.theme import Rgb, Style

SQUARE_HEIGHT, LEAST_WIDTH, STAMP_SIZE = 70, 48, 56
# In degrees. A stamp is pressed by hand, so no two neighbours lean alike.
TILTS = (-11, 7, -4, 12, -8)


class Stamp(NamedTuple):
    """A stamp's sprite, and the figure in its middle with its ink."""

    sprite: str
    figure: str = ""
    ink: Rgb = theme.BROWN


class DaySquare(Node):
    """The day's number in one corner, and perhaps a stamp towards the opposite one."""

    def __init__(self, day: int, style: Style, stamp: Stamp | None) -> None:
        super().__init__()
        self.day, self._style, self.stamp = day, style, stamp

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        return LEAST_WIDTH, SQUARE_HEIGHT * canvas.em

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return SQUARE_HEIGHT * (0.35 + 0.65 * canvas.em)

    def paint(self, canvas: Canvas) -> None:
        box, size = self.box, canvas.size_of(self._style)
        canvas.label(str(self.day), (box.x + 7, box.y + 4 + size * 0.6), self._style, START)
        if not (stamp := self.stamp):
            return
        width, tilt = min(box.w * 0.84, box.h * 0.72), TILTS[self.day % len(TILTS)]
        at = Box(box.right - width - 5, box.bottom - width - 5, width, width).centre
        canvas.sprite(stamp.sprite, at, width / STAMP_SIZE, tilt)
        if stamp.figure:
            style = theme.NAME.exactly(max(theme.SMALLEST, round(width * 0.32))).tinted(stamp.ink)
            canvas.label(stamp.figure, at, style, angle=tilt)
