"""A screen, and the mouse and keyboard handling that all screens share."""

from collections.abc import Hashable
from math import dist
from typing import TYPE_CHECKING

import pygame

from game.ui import theme
from game.ui.controls import Control
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import SCREEN, Box, Point
from game.ui.text_field import TextField

if TYPE_CHECKING:
    from game.ui.app import App

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
DRAG_FROM = 10


class Scene:
    """Subclasses give `controls` and `paint`. Neither may change anything."""

    overlay = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: Hashable = None
        self._grip: tuple[Hashable, Point] | None = None

    def controls(self) -> list[Control]:
        """In the order of the Tab key. Where two overlap, the later one is on top."""
        return []

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        pass

    def paint_over(self, canvas: Canvas, pointed: Hashable) -> None:
        pass

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture may have changed."""
        return False

    def hurry(self) -> None:
        """Called before a click or key is acted on, to skip what is moving."""

    def back(self) -> None:
        """Escape, or a right-click."""
        self.app.pop()

    def shortcut(self, key: int, mod: int) -> bool:
        return False

    def scroll(self, lines: int) -> None:
        pass

    def dragged(self, key: Hashable) -> None:
        pass

    def dropped(self, key: Hashable, target: Hashable) -> None:
        pass

    def close(self) -> None:
        pass

    def draw(self, canvas: Canvas, active: bool) -> None:
        controls = self.controls()
        pointed = self._pointed(controls) if active else None
        key = pointed.key if pointed else None
        self.paint(canvas, key)
        for control in controls:
            control.paint(canvas, control is pointed)
        if pointed and self.app.by_keyboard:
            canvas.frame("focus-frame", pointed.box)
        self.paint_over(canvas, key)
        if pointed and pointed.tip:
            paint_tip(canvas, pointed.tip, pointed.box)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.hurry()
            control = self._under_pointer(self.controls())
            self._grip = (control.key, self.app.pointer) if control else None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.hurry()
            self.back()
        elif event.type == pygame.MOUSEMOTION and self._grip:
            self._move(*self._grip)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release()
        elif event.type == pygame.MOUSEWHEEL:
            self.scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, event.mod)
        elif event.type == pygame.TEXTINPUT:
            field = self._focused(self.controls())
            if isinstance(field, TextField):
                field.line.insert(event.text)

    def _move(self, key: Hashable, start: Point) -> None:
        if dist(start, self.app.pointer) > DRAG_FROM:
            self.dragged(key)
            for control in self.controls():
                if control.key == key:
                    control.drag(self.app.pointer)

    def _release(self) -> None:
        grip, self._grip = self._grip, None
        control = self._under_pointer(self.controls())
        if grip and control and control.key == grip[0]:
            self._activate(control, self.app.pointer)
        elif grip:
            self.dropped(grip[0], control.key if control else None)

    def _activate(self, control: Control, at: Point | None) -> None:
        self.focus = control.key
        if control.sound and (control.focusable or control.action):
            self.app.sound.play(control.sound)
        control.activate(at)

    def _key(self, key: int, mod: int) -> None:
        if key in (*ENTER, *ARROWS, pygame.K_TAB, pygame.K_ESCAPE):
            self.hurry()
        controls = [control for control in self.controls() if control.focusable]
        focused = self._focused(controls)
        if isinstance(focused, TextField) and focused.line.press(key, mod):
            return
        if key == pygame.K_ESCAPE:
            self.back()
        elif self.shortcut(key, mod) or not focused:
            return
        elif key == pygame.K_TAB or (key in ENTER and isinstance(focused, TextField)):
            index = controls.index(focused) + (-1 if mod & pygame.KMOD_SHIFT else 1)
            self.focus = controls[index % len(controls)].key
        elif key in ENTER:
            self._activate(focused, None)
        elif key in ARROWS and not (ARROWS[key][0] and focused.nudge(ARROWS[key][0])):
            self.focus = _neighbour(focused, controls, ARROWS[key]).key

    def _pointed(self, controls: list[Control]) -> Control | None:
        return self._focused(controls) if self.app.by_keyboard else self._under_pointer(controls)

    def _under_pointer(self, controls: list[Control]) -> Control | None:
        return next((c for c in reversed(controls) if c.box.holds(self.app.pointer)), None)

    def _focused(self, controls: list[Control]) -> Control | None:
        """The control in focus or, if that is gone, the first that can take it."""
        able = [control for control in controls if control.focusable]
        return next((c for c in able if c.key == self.focus), able[0] if able else None)


def _neighbour(start: Control, controls: list[Control], way: tuple[int, int]) -> Control:
    """The nearest control in that direction; being off to the side counts extra."""
    (x, y), costs = start.box.centre, []
    for index, other in enumerate(controls):
        dx, dy = other.box.centre[0] - x, other.box.centre[1] - y
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1] + dy * way[0])
        if ahead > 12:
            costs.append((ahead + 2.5 * aside, index))
    return controls[min(costs)[1]] if costs else start


def paint_tip(canvas: Canvas, text: str, near: Box) -> None:
    width = min(330, max(canvas.width(line, theme.TIP) for line in text.split("\n")) + 2)
    height = canvas.height(text, theme.TIP, width) + 18
    y = near.y - height - 8 if near.y - height > 12 else near.bottom + 8
    box = Box(near.centre[0] - width / 2 - 12, y, width + 24, height).kept_in(SCREEN.inset(4))
    canvas.frame("tooltip", box)
    canvas.text(text, box.inset(12, 8), theme.TIP)
