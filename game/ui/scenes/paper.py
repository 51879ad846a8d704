"""What the screens on paper have in common."""

from collections.abc import Callable, Sequence

import pygame

from game.i18n import _
from game.ui import theme
from game.ui.controls import Button
from game.ui.drawing.canvas import RIGHT, Canvas
from game.ui.geometry import Box, Point, mix
from game.ui.theme import Rgb

PAGE = Box(70, 22, 1140, 676)
BUTTON_HEIGHT = 44
PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


def paint_page(canvas: Canvas, heading: str) -> None:
    canvas.backdrop("title")
    paint_panel(canvas, PAGE, heading)


def paint_panel(canvas: Canvas, box: Box, heading: str) -> None:
    canvas.frame("panel", box)
    canvas.text(heading, box.row(24, 44, 60), theme.HEADING)
    x, y = box.at(box.w / 2, 74)
    canvas.fill(Box(x - 150, y, 136, 1), theme.RULE)
    canvas.fill(Box(x + 14, y, 136, 1), theme.RULE)
    canvas.sprite("diamond-on", (x, y))


def footer(box: Box) -> Box:
    return box.row(-BUTTON_HEIGHT - 30, BUTTON_HEIGHT, 48)


def back_button(box: Box, action: Callable[[], object]) -> Button:
    return Button("back", footer(box)._replace(w=160), action, _("Back"), "left")


def paint_progress(canvas: Canvas, box: Box, share: float) -> None:
    canvas.frame("field", box)
    if (width := round(box.w * share / 4) * 4) > 30:
        canvas.frame("primary", box._replace(w=width))


def graph_point(box: Box, span: tuple[float, float], share: float, value: float) -> Point:
    return box.x + box.w * share, mix(box.bottom, box.y, (value - span[0]) / (span[1] - span[0]))


def graph_span(values: Sequence[float], step: float) -> tuple[float, float]:
    """Round limits that hold the values, an even number of steps apart."""
    least, most = min(values) // step, max(values) // step + 1
    return least * step, (most + (most - least) % 2) * step


def paint_axis(canvas: Canvas, box: Box, span: tuple[float, float]) -> None:
    for value in (span[0], sum(span) / 2, span[1]):
        x, y = graph_point(box, span, 0, value)
        canvas.fill(Box(x, y, box.w, 1), theme.RULE)
        figure = f"{value:.0f}".replace("-", "−")
        canvas.text(figure, Box(x - 46, y - 9, 40, 18), theme.NOTE.sized(14), RIGHT)


def paint_curve(
    canvas: Canvas, box: Box, span: tuple[float, float], values: Sequence[float], colour: Rgb
) -> Point:
    """Returns where it ends."""
    last = max(1, len(values) - 1)
    points = [graph_point(box, span, index / last, value) for index, value in enumerate(values)]
    canvas.line(box, points, colour, 3 if len(points) > 1 else 8)
    return points[-1]
