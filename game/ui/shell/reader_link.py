"""Serves a screen reader from the event loop, for as long as one listens."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from game.ui.kit.devices.input import Input
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.node import Route
from game.ui.kit.stage import Stage
from game.ui.shell.platform.window import Window

if TYPE_CHECKING:
    from game.ui.shell.platform.screen_reader import ScreenReader


class ReaderLink:
    """Loads nothing until a reader asks."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._reader: ScreenReader | None = None

    def follow_listeners(self) -> bool:
        """Note a reader that has come or gone. Returns whether one has."""
        adapter = self._window.adapter
        if adapter.has_new_listener():
            from game.ui.shell.platform.screen_reader import ScreenReader

            self._reader = ScreenReader(adapter)
            self._window.tell_the_reader()
            return True
        if has_gone := bool(self._reader and not adapter.listening):
            self._reader = None
        return has_gone

    def answers(self, top: Callable[[], Stage], input: Input) -> Iterator[Route | None]:
        """Carry out each of the reader's requests, and yield where it leads."""
        requests = self._window.adapter.requests
        while self._reader and not requests.empty():
            yield self._reader.answer(requests.get(), top(), input)

    def send(self, stage: Stage, canvas: Canvas, now: float) -> None:
        # While a person's own piece is moving, the tree is about to change, so the reader waits.
        if self._reader and not (stage.screen.moving and stage.focused):
            self._reader.send(stage, canvas, now)
