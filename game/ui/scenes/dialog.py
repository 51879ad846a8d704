"""A question or a message, over the scene that raised it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.scene import Scene
from game.ui.scenes.paper import footer, paint_panel

if TYPE_CHECKING:
    from game.ui.app import App

LETTERS_A_LINE = 58


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] | None = None
    primary: bool = False


class Dialog(Scene):
    """Escape makes the last choice, so that one must be safe."""

    overlay = True

    def __init__(self, app: "App", heading: str, text: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self.heading, self.text, self._choices = heading, text, choices
        lines = sum(len(line) // LETTERS_A_LINE + 1 for line in text.split("\n"))
        self._box = Box.around(SCREEN.centre, 640, 204 + 23 * min(lines, 16))
        self.focus = next((n for n, choice in enumerate(choices) if choice.primary), None)

    def controls(self) -> list[Control]:
        count = len(self._choices)
        boxes = footer(self._box).inset(0 if count > 1 else 160, 0).columns(count, 20)
        return [
            Button(n, box, partial(self._choose, choice), choice.label, primary=choice.primary)
            for n, (box, choice) in enumerate(zip(boxes, self._choices, strict=True))
        ]

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_panel(canvas, self._box, self.heading)
        canvas.text(self.text, self._box.row(88, self._box.h - 176, 44), theme.BODY)

    def back(self) -> None:
        self._choose(self._choices[-1])

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        if choice.action:
            choice.action()
