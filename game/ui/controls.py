"""Things to point at. A scene lists them from its state, for input and for drawing alike."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass

from game.ui import theme
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box, Point, clamp, moved


@dataclass
class Control:
    """An area. Without an action it can only be pointed at."""

    key: Hashable
    box: Box
    action: Callable[[], object] | None = None
    _: KW_ONLY
    focusable: bool = True
    tip: str = ""
    sound: str = ""

    def paint(self, canvas: Canvas, lit: bool) -> None:
        pass

    def activate(self, at: Point | None) -> None:
        """A click at that point, or the Enter key."""
        if self.action:
            self.action()

    def drag(self, at: Point) -> None:
        pass

    def nudge(self, step: int) -> bool:
        """Whether it has a use for the left and right keys."""
        return False


@dataclass
class Button(Control):
    label: str = ""
    icon: str = ""
    primary: bool = False
    size: int = theme.BUTTON.size

    def __post_init__(self) -> None:
        self.sound = "click"
        self.focusable = self.focusable and self.action is not None

    def paint(self, canvas: Canvas, lit: bool) -> None:
        name = ("primary" if self.primary else "button") + ("-hover" if lit else "")
        canvas.frame(name if self.action else "button-off", self.box)
        style = theme.BUTTON.sized(self.size).tinted(theme.CREAM if self.action else theme.DIMMED)
        room, alpha = self.box.inset(8, 2), 1 if self.action else 0.45
        if self.icon and self.label:
            width = min(room.w - 22, canvas.width(self.label, style) + 2)
            room = Box.around(moved(room.centre, 11, 0), width, room.h)
            canvas.sprite(self.icon, (room.x - 14, room.centre[1]), alpha=alpha)
        elif self.icon:
            canvas.sprite(self.icon, room.centre, min(1, self.box.h / 28), alpha=alpha)
        if self.label:
            canvas.text(self.label, room, style)


@dataclass
class Switch(Control):
    label: str = ""
    note: str = ""
    on: bool = False

    def __post_init__(self) -> None:
        self.sound = "click"

    def paint(self, canvas: Canvas, lit: bool) -> None:
        if lit:
            canvas.frame("card", self.box)
        words = Box(self.box.x + 12, self.box.y + 3, self.box.w - 78, self.box.h - 6)
        canvas.text(self.label, words.row(0, 22) if self.note else words, theme.LABEL, LEFT)
        if self.note:
            canvas.text(self.note, words.row(22, words.h - 22), theme.NOTE, LEFT, top=True)
        canvas.sprite("switch-on" if self.on else "switch-off", self.box.at(-34, self.box.h / 2))


@dataclass
class Stepper(Control):
    """One of several choices, with an arrow at each end."""

    label: str = ""
    step: Callable[[int], object] = print

    def __post_init__(self) -> None:
        self.sound = "click"

    def paint(self, canvas: Canvas, lit: bool) -> None:
        box = self.box
        if self.label:
            canvas.frame("field-active" if lit else "field", box.inset(14, 1))
            canvas.text(self.label, box.inset(38, 1), theme.LABEL, may_cut=True)
        for icon, x in (("left", 16), ("right", -16)):
            knob = Box.around(box.at(x, box.h / 2), 32)
            canvas.frame("button-hover" if lit else "button", knob)
            canvas.sprite(icon, knob.centre)

    def activate(self, at: Point | None) -> None:
        self.step(-1 if at and at[0] < self.box.x + self.box.w / 3 else 1)

    def nudge(self, step: int) -> bool:
        self.step(step)
        return True


@dataclass
class Slider(Control):
    value: int = 0
    most: int = 10
    change: Callable[[int], object] = print

    @property
    def _groove(self) -> Box:
        return Box.around(self.box.centre, 200, 8)

    def paint(self, canvas: Canvas, lit: bool) -> None:
        canvas.sprite("groove", self.box.centre)
        knob = self._groove.at(self._groove.w * self.value / self.most, 4)
        canvas.sprite("knob", knob, 1.15 if lit else 1)

    def activate(self, at: Point | None) -> None:
        if at:
            self.drag(at)

    def drag(self, at: Point) -> None:
        self.nudge(round((at[0] - self._groove.x) / self._groove.w * self.most) - self.value)

    def nudge(self, step: int) -> bool:
        if (value := int(clamp(self.value + step, 0, self.most))) != self.value:
            self.change(value)
        return True
