"""The link to the system's screen readers, through AccessKit. Without the package it is idle."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any

import pygame

from game import TITLE

WINDOW_NUMBER = 0
# In seconds. On Linux, a call made while the activation callback is returning would deadlock.
ACTIVATION_WAIT = 0.1
WAKE_EVENT = pygame.event.custom_type()


class ReaderAdapter:
    """Wraps AccessKit's adapter for this system.

    AccessKit calls back on threads of its own, so the callbacks only record what happened and wake
    the event loop.
    """

    def __init__(self) -> None:
        self.kit: Any = None
        self.requests: SimpleQueue[Any] = SimpleQueue()
        self._adapter: Any = None
        self._activations = self._answered = 0
        self._active = False
        self._failure: BaseException | None = None

    def attach(self, handle: int = 0) -> None:
        """Connect to the system's screen readers, if AccessKit is installed.

        Where it needs the window's `handle`, the window must not have been shown yet.
        """
        try:
            import accesskit
        except ImportError:
            return
        self.kit = accesskit
        with self._surviving_a_panic():
            self._make(accesskit, handle)

    @property
    def is_attached(self) -> bool:
        return self._adapter is not None

    def take_failure(self) -> BaseException | None:
        """Return and clear the error that has just ended the link, if there is one."""
        failure, self._failure = self._failure, None
        return failure

    @contextmanager
    def _surviving_a_panic(self) -> Iterator[None]:
        """Catch a panic in AccessKit, record it and close the link.

        A panic in its Rust is no Exception, and has no class that can be imported.
        """
        try:
            yield
        except (Exception, KeyboardInterrupt, SystemExit):
            raise
        except BaseException as panic:
            self._failure = panic
            self.close()

    def _make(self, kit: Any, handle: int) -> None:
        if sys.platform == "win32":
            self._adapter = kit.windows.SubclassingAdapter(handle, self._activate, self._request)
        elif sys.platform == "darwin":
            # SDL gives the keyboard's focus to the window, and not to the view in it.
            kit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            make = kit.macos.SubclassingAdapter.for_window
            self._adapter = make(handle, self._activate, self._request)
        else:
            self._adapter = kit.unix.Adapter(self._activate, self._request, self._deactivate)

    @property
    def listening(self) -> bool:
        """Whether a screen reader is active, and `has_new_listener` has reported it."""
        return self._active and self._answered == self._activations

    def has_new_listener(self) -> bool:
        """Return True, once, when a screen reader has connected.

        It has only an empty window so far, and must be sent the whole tree.
        """
        if new := self._active and self._answered != self._activations:
            self._answered = self._activations
            time.sleep(ACTIVATION_WAIT)
        return new

    def update(self, make: Callable[[], Any]) -> None:
        """Send the tree update that `make` returns, if a reader is listening."""
        if self.listening:
            with self._surviving_a_panic():
                _raise_events(self._adapter.update_if_active(make))

    def set_focused(self, focused: bool) -> None:
        """Report whether the window has the focus. On Windows the adapter sees that for itself."""
        with self._surviving_a_panic():
            if self.listening and sys.platform == "darwin":
                _raise_events(self._adapter.update_view_focus_state(focused))
            elif self.listening and sys.platform != "win32":
                self._adapter.update_window_focus_state(focused)

    def set_place(self, area: pygame.Rect) -> None:
        """Report where the window is. Only AT-SPI needs to be told."""
        if self.listening and sys.platform not in ("win32", "darwin"):
            box = self.kit.Rect(area.left, area.top, area.right, area.bottom)
            with self._surviving_a_panic():
                self._adapter.set_root_window_bounds(box, box)

    def close(self) -> None:
        self._active, self._adapter = False, None

    def _activate(self) -> Any:
        window, update = self.kit.Node(self.kit.Role.WINDOW), self.kit.TreeUpdate(WINDOW_NUMBER)
        window.set_label(TITLE)
        update.tree = self.kit.Tree(WINDOW_NUMBER)
        update.nodes.append((WINDOW_NUMBER, window))
        self._activations += 1
        self._active = True
        _wake()
        return update

    def _deactivate(self) -> None:
        self._active = False
        _wake()

    def _request(self, request: Any) -> None:
        self.requests.put(request)
        _wake()


def _raise_events(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _wake() -> None:
    if pygame.display.get_init():
        pygame.event.post(pygame.event.Event(WAKE_EVENT))
