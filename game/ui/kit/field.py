"""The control for typing a line of text."""

from dataclasses import dataclass
from typing import Unpack

from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.drawing.scripts import is_backwards
from game.ui.kit.entry import Entry
from game.ui.kit.geometry import START, Box, Point
from game.ui.kit.node import Action, Node, Options, Role, Route

PAD = (12, 9)


@dataclass(frozen=True)
class TypeInto(Route):
    """Opens a keyboard on the screen for a field's entry. `name` is the field's."""

    entry: Entry
    name: str


class TextField(Node):
    """A one-line text box that shows an `Entry`, with its caret and selection."""

    role = Role.FIELD

    def __init__(
        self,
        id: str,
        entry: Entry,
        placeholder: str,
        submit: Action | None = None,
        **options: Unpack[Options],
    ) -> None:
        """Make a field for the entry. Enter calls `submit`, or else moves the focus on."""
        super().__init__(**options)
        self.submit = submit
        self.description = lambda: "" if entry.text else placeholder
        self.id, self.entry, self.value, self._placeholder = id, entry, entry.text, placeholder

    @property
    def usable(self) -> bool:
        return True

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        least = canvas.width(self._placeholder, theme.NOTE) + 2 * PAD[0] + 2
        return least, least

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return canvas.size_of(theme.LABEL) * theme.LEADING + 2 * PAD[1]

    def press(self, at: Point | None) -> None:
        self.entry.select_all()

    def paint(self, canvas: Canvas) -> None:
        canvas.frame("field-active" if self.focused else "field", self.box)
        room, style, entry = self.box.inset(*PAD), theme.LABEL, self.entry
        text, caret, (first, last) = entry.text, entry.caret, entry.selection
        if self.focused and entry.composing:
            before, after = text[:first], text[last:]
            text, caret = before + entry.composing + after, len(before + entry.composing)
        start = 0
        while self.focused and start < caret:
            if canvas.width(text[start:caret], style) < room.w - 2 * PAD[0]:
                break
            start += 1
        shown = canvas.cut(text[start:], style, room.w)
        whole, x = canvas.width(shown, style), canvas.width(text[start:caret], style)
        with canvas.ground(paper=True):
            if self.focused and entry.composing:
                w = min(x, canvas.width(entry.composing, style))
                canvas.fill(Box(room.x + x - w, room.bottom, w, 1.5), theme.BROWN)
            elif self.focused and first < last:
                ends = [min(whole, canvas.width(text[start:n], style)) for n in (first, last)]
                left = whole - ends[1] if is_backwards(text[0]) else ends[0]
                canvas.fill(room._replace(x=room.x + left, w=ends[1] - ends[0]), theme.GLOW)
            if self.focused:
                x = max(0, whole - x) if text and is_backwards(text[0]) else x
                canvas.fill(Box(room.x + x, room.y, 1.5, room.h), theme.RED)
            words = (shown, style) if shown else (self._placeholder, theme.NOTE)
            canvas.label(words[0], room.at(0, 0.5), words[1], START)
