"""A line of text to type in."""

import unicodedata
from dataclasses import dataclass, field

import pygame

from game.session.formats.text import MAX_NAME, printable
from game.ui import theme
from game.ui.controls import Control
from game.ui.desktop import clipboard
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box, Point

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


@dataclass
class Line:
    """The text being edited. It starts selected, so that typing replaces it."""

    text: str = ""
    limit: int = MAX_NAME
    digits: bool = False
    selected: bool = True
    from_end: int = 0

    @property
    def caret(self) -> int:
        return len(self.text) - self.from_end

    def insert(self, typed: str) -> None:
        typed = "".join(" " if char.isspace() else char for char in typed[: 10 * self.limit])
        typed = "".join(char for char in typed if printable(char) == char)
        if self.digits:
            typed = "".join(char for char in typed if char in "0123456789")
        if self.selected:
            self.text, self.from_end, self.selected = "", 0, False
        before = unicodedata.normalize("NFC", self.text[: self.caret] + typed)
        self.text = before[: self.limit - self.from_end] + self.text[self.caret :]

    def press(self, key: int, mod: int) -> bool:
        """Whether the key was for the text."""
        steps = {pygame.K_LEFT: 1, pygame.K_RIGHT: -1, pygame.K_HOME: 99, pygame.K_END: -99}
        if key == pygame.K_v and mod & COMMAND:
            self.insert(clipboard().strip())
        elif key == pygame.K_a and mod & COMMAND:
            self.selected = True
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.insert("")
            cut = self.caret - (key == pygame.K_BACKSPACE)
            if 0 <= cut < len(self.text):
                self.from_end -= key == pygame.K_DELETE
                self.text = self.text[:cut] + self.text[cut + 1 :]
        elif key in steps:
            self.from_end = max(0, min(len(self.text), self.from_end + steps[key]))
            self.selected = False
        else:
            return key == pygame.K_SPACE
        return True


@dataclass
class TextField(Control):
    line: Line = field(default_factory=Line)
    placeholder: str = ""
    editing: bool = False

    def activate(self, at: Point | None) -> None:
        self.line.selected, self.line.from_end = True, 0

    def paint(self, canvas: Canvas, lit: bool) -> None:
        canvas.frame("field-active" if self.editing else "field", self.box)
        room, style, line = self.box.inset(12, 6), theme.LABEL, self.line
        start = 0
        while self.editing and canvas.width(line.text[start : line.caret], style) > room.w - 16:
            start += 1
        shown = line.text[start:]
        if self.editing:
            while canvas.width(shown, style) > room.w:
                shown = shown[:-1]
            caret = canvas.width(line.text[start : line.caret], style)
            if line.selected and shown:
                canvas.fill(room.part(0, 0, canvas.width(shown, style), room.h), theme.GLOW)
            canvas.fill(Box(room.x + caret, room.y, 1.5, room.h), theme.RED)
        if shown:
            canvas.text(shown, room, style, LEFT, may_cut=True)
        elif not self.editing:
            canvas.text(self.placeholder, room, theme.NOTE, LEFT)
