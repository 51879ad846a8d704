"""Buttons, switches, steppers and sliders."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar, Unpack

from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text, icon, picture
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box, Point, clamp
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Action, Node, Options, Role
from game.ui.kit.outline import words_of
from game.ui.kit.theme import Ink

T = TypeVar("T")
DISABLED_COLOUR = (214, 204, 188)
NORMAL_PAD, SMALL_PAD, SYMBOL_PAD = (18, 10), (11, 6), (8, 7)


class Button(Frame):
    """A push button with a label, a symbol or both. With no action it is disabled.

    With no label it needs a name, which is then also its tooltip.
    """

    role, sound = Role.BUTTON, "click"

    def __init__(
        self,
        id: str,
        label: str,
        action: Action | None,
        symbol: str = "",
        primary: bool = False,
        small: bool = False,
        **options: Unpack[Options],
    ) -> None:
        style = theme.BUTTON.sized(15 if small else 19 if primary else 17)
        words = (
            Text(label, style if action else style.tinted(DISABLED_COLOUR), CENTRE)
            if label
            else None
        )
        sign = icon(symbol, alpha=1 if action else 0.45) if symbol else None
        self.name, self.tip = label, options["name"] if action and not label else None
        pad = SYMBOL_PAD if not label else SMALL_PAD if small else NORMAL_PAD
        super().__init__("button", Row(sign, words, gap=6, justify=CENTRE), pad=pad, **options)
        self.id, self.action, self._primary = id, action, primary

    def span(self, canvas: Canvas) -> tuple[float, float]:
        """Return the least and wanted widths, exceeding `width` rather than wrap the label."""
        least, wanted = super().span(canvas)
        return least, max(wanted, self.measure_span(canvas)[1]) if self.width else wanted

    @property
    def takes_focus(self) -> bool:
        return self.focusable and self.usable

    def paint(self, canvas: Canvas) -> None:
        look = ("primary" if self._primary else "button") + ("-hover" if self.lit else "")
        self.look = look if self.action else "button-off"
        super().paint(canvas)


class Card(Frame):
    """Any content that can be pressed, and may be the chosen one of several.

    `looks` are its frames at rest, when pointed at, and when chosen.
    """

    sound = "click"

    def __init__(
        self,
        id: str,
        action: Action | None,
        content: Node,
        looks: tuple[str, str, str] = ("slate", "slate-chosen", "slate-chosen"),
        pad: tuple[float, float] = (12, 10),
        **options: Unpack[Options],
    ) -> None:
        super().__init__("", content, pad=pad, **options)
        self.id, self.action, self._looks = id, action, looks
        self.name = self.name or words_of(content)
        self.role = options.get("role", Role.OPTION if "chosen" in options else Role.BUTTON)

    def paint(self, canvas: Canvas) -> None:
        self.look = self._looks[2 if self.chosen else self.lit and self.usable]
        super().paint(canvas)


class SettingRow(Frame):
    """A labelled control across a list of settings. It is tinted when pointed at."""

    def __init__(self, id: str, label: str, note: str, control: Node) -> None:
        words = Column(
            Text(label, theme.LABEL), Text(note, theme.NOTE) if note else None, gap=0, grow=1
        )
        super().__init__("", Row(words, control, gap=12), pad=(6, 4), name=label)
        self.id, self.description = id, lambda: note

    def paint(self, canvas: Canvas) -> None:
        if self.lit and self.usable:
            canvas.fill(self.box, Ink.RULE, 0.25)
        super().paint(canvas)


class Switch(SettingRow):
    """A setting that is on or off. With no `change` it is disabled."""

    role, sound = Role.SWITCH, "click"

    def __init__(
        self, id: str, label: str, on: bool, change: Callable[[bool], None] | None, note: str = ""
    ) -> None:
        sprite, alpha = f"switch-{'on' if on else 'off'}", 1 if change else 0.4
        super().__init__(id, label, note, picture(sprite, alpha=alpha, with_text=0.5))
        self.chosen, self.action = on, change and partial(change, not on)


class Slider(SettingRow):
    """A setting that is a whole number from 0 to `most`."""

    role, slides, counts_clicks = Role.SLIDER, True, True

    def __init__(
        self, id: str, label: str, value: int, most: int, change: Callable[[int], None]
    ) -> None:
        self._groove = Drawing(self._paint_groove, (210, 34), least=0.7)
        super().__init__(id, label, "", self._groove)
        self.value, self._at, self.most, self._change = str(value), value, most, change

    @property
    def usable(self) -> bool:
        return True

    def press(self, at: Point | None) -> None:
        track = self._track(self._groove.box)
        if at and at[0] > track.x - track.h:
            self.nudge(round((at[0] - track.x) / track.w * self.most) - self._at)

    def nudge(self, step: int) -> bool:
        if (value := int(clamp(self._at + step, 0, self.most))) != self._at:
            self._change(value)
        return True

    @staticmethod
    def _track(box: Box) -> Box:
        return box.inset(box.h / 3, 0)

    def _paint_groove(self, canvas: Canvas, box: Box) -> None:
        track = self._track(box)
        canvas.stretched("groove", Box.around(track.centre, track.w + 4, 12))
        canvas.sprite("knob", track.at(self._at / self.most, 0.5), 1.15 if self.lit else 1)


class Stepper(Row):
    """A control that steps through several values, with an arrow at each end.

    Both clicks of a double-click count.
    """

    role, sound, counts_clicks = Role.STEPPER, "click", True

    def __init__(
        self,
        id: str,
        name: str,
        value: str,
        step: Callable[[int], None],
        wide: float = 0,
        cut: bool = False,
    ) -> None:
        """Build the row. `wide` is a fixed width, to keep the arrows still as the value changes."""
        self._arrows = [Frame("button", icon(way, 18), pad=SYMBOL_PAD) for way in ("left", "right")]
        shown = Text(value, theme.LABEL, CENTRE, cut, grow=1)
        super().__init__(self._arrows[0], shown, self._arrows[1], gap=6, name=name, width=wide)
        self.id, self.value, self._step = id, value, step

    @property
    def usable(self) -> bool:
        return True

    def press(self, at: Point | None) -> None:
        self._step(-1 if at and at[0] < self.box.x + self.box.w / 3 else 1)

    def nudge(self, step: int) -> bool:
        self._step(step)
        return True

    def paint(self, canvas: Canvas) -> None:
        for knob in self._arrows:
            knob.look = "button-hover" if self.lit else "button"
        super().paint(canvas)


def tabs(
    choices: Mapping[str, tuple[str, T]], now: T, choose: Callable[[T], None], signed: bool = False
) -> list[Node]:
    """Return a button for each choice, with the one whose value is `now` marked as chosen.

    `choices` maps each id to its label and value. With `signed`, the id is also its symbol.
    """
    buttons: list[Node] = []
    for id, (label, value) in choices.items():
        on = value == now
        symbol = id if signed else "check" * on
        buttons.append(
            Button(
                id,
                label,
                partial(choose, value),
                symbol,
                on,
                small=True,
                chosen=on,
                role=Role.OPTION,
            )
        )
    return buttons


def labelled(label: str, control: Node) -> Node:
    """Return a row with a label beside the control.

    A screen reader skips the label if the control's own name contains it.
    """
    words = Text(label, theme.LABEL, name="" if label in control.name else label, grow=1)
    return Frame("", Row(words, control, gap=12), pad=(6, 4))


def pager(id: str, page: int, pages: int, turn: Callable[[int], None]) -> Node | None:
    """Return a stepper that turns pages, or None if there is only one. `page` counts from 0."""
    value = _("Page {page} of {pages}").format(page=page + 1, pages=pages)
    return Stepper(id, _("Page"), value, turn, wide=210) if pages > 1 else None
