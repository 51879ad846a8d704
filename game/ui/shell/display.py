"""Lays out the stack of screens and draws it in the window."""

from collections.abc import Iterator, Sequence
from math import inf

import pygame

from game.ui.kit.devices.input import Input
from game.ui.kit.devices.pad_symbols import paint_pad
from game.ui.kit.drawing.canvas import Canvas, Life
from game.ui.kit.drawing.compositor import Compositor
from game.ui.kit.drawing.lettering import forget_fonts
from game.ui.kit.drawing.sheets import Sheets
from game.ui.kit.field import TextField
from game.ui.kit.screen import Room
from game.ui.kit.stage import Stage
from game.ui.shell.platform.window import Window

TITLE_SHEETS = ("chrome", "icons", "emblems", "portraits")


class Display:
    """Draws the top screen and, if that has a veil, the last full screen beneath it."""

    def __init__(self, window: Window, em: float) -> None:
        pygame.font.init()
        self._window, self._compositor, self._sheets = window, Compositor(), Sheets()
        self._beneath: Stage | None = None
        self._preload_steps: Iterator[str] | None = None
        self._version, self.is_resting, self._is_ending = 0, False, False
        self._make_canvas(em)
        self._sheets.expect(TITLE_SHEETS, [("title", self.canvas.size)])

    def follow(self, em: float) -> bool:
        """Adapt to the window's size and the text size `em`. Returns whether either has changed."""
        changed = (self._window.surface.get_size(), em) != (self._size, self.canvas.em)
        if changed:
            self._make_canvas(em)
        return changed

    def expose(self) -> None:
        """Make the next frame redraw the whole window."""
        self._compositor.forget()

    def start_over(self) -> None:
        """Drop the cached screen beneath and restart preloading, as screens or settings change."""
        self._beneath = self._preload_steps = None

    def compose(
        self, stages: Sequence[Stage], input: Input, notice: str, arrival: float = -inf
    ) -> None:
        """Lay out the top screen and, if need be, the one that shows beneath it."""
        canvas, top = self.canvas, stages[-1]
        if top.screen.veil and not self._beneath:
            self._beneath = [stage for stage in stages if not stage.screen.veil][-1]
            self._beneath.compose(canvas, Room(canvas.box, canvas.em))
            self._version += 1
        carried = (input.carried, input.pointer) if input.carried and input.pointer else None
        listening = self._window.adapter.listening
        # What is pointed at depends on the tree, and the tree on what is pointed at.
        for _attempt in range(2):
            pointed = input.pointed(top)
            room = Room(canvas.box, canvas.em, pointed, notice, carried, listening)
            top.compose(canvas, room, arrival)
            if input.pointed(top) == pointed:
                break
        field = top.focused
        self._window.type_in(canvas.rect(field.box) if isinstance(field, TextField) else None)

    def draw(self, top: Stage, input: Input, life: Life) -> None:
        canvas, beneath = self.canvas, self._beneath
        canvas.clear()
        canvas.life = life
        if beneath and top.screen.veil:
            canvas.layer(lambda: beneath.paint(canvas), "beneath", self._version)
        top.paint(canvas, "" if input.carried else input.pointed(top), input.by_keyboard)
        if input.pad:
            paint_pad(canvas, top, input.pad)
        self._window.show(self._compositor.update(self._window.surface, canvas.blits))

    def prepare(self, top: Stage, resting: bool = False) -> bool:
        """Do one step of preloading for the next screen. Returns whether there was one.

        While `resting`, it unloads all that is not on show instead: a fifth of our memory.
        """
        from game.ui.shell import preloading

        ending = preloading.nears_the_end(top.tree)
        if (resting, ending) != (self.is_resting, self._is_ending):
            self.is_resting, self._is_ending, self._preload_steps = resting, ending, None
        if resting and not self._preload_steps:
            self.canvas.unload()
            self._preload_steps = iter(())
        self._preload_steps = self._preload_steps or preloading.steps(self.canvas, top)
        return next(self._preload_steps, None) is not None

    def close(self) -> None:
        self._sheets.expect((), ())
        self._sheets.wait()
        forget_fonts()

    def _make_canvas(self, em: float) -> None:
        self._size = self._window.surface.get_size()
        self.canvas = Canvas(self._size, em, self._sheets)
        self._sheets.drop_backdrops(keep=self.canvas.size)
        self._version += 1
        self.expose()
        self.start_over()
