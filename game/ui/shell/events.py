"""Translates SDL's events into calls on the kit's `Input`."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.ui.kit.geometry import Point
from game.ui.kit.input import Input
from game.ui.kit.keys import name_of
from game.ui.kit.node import Route
from game.ui.kit.stage import Stage

# After these the tree is laid out at once, since the person expects what they change.
PRESS_EVENTS = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
    pygame.DROPFILE,
)
WINDOW_STATE_EVENTS = (
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
)


def wake() -> None:
    """End the event loop's sleep. Any thread may call it."""
    with suppress(pygame.error):
        pygame.event.post(pygame.event.Event(pygame.USEREVENT))


class Keyboard:
    """Tracks which keys are down, since pygame does not tell a first press from a repeat."""

    def __init__(self) -> None:
        self._down: set[tuple[int, int]] = set()

    def read(self, event: pygame.event.Event) -> tuple[str, bool] | None:
        """Return a pressed key's name and whether it is a repeat, or None for any other event."""
        if event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return None
        key = event.key, event.scancode
        if event.type == pygame.KEYUP:
            self._down.discard(key)
            return None
        held = key in self._down
        self._down.add(key)
        return name_of(*key, event.mod), held


def point(
    event: pygame.event.Event, input: Input, stage: Stage, to_units: Callable[[Point], Point]
) -> Route | None:
    """Pass a mouse, touch or text event to `input`. Return the route to follow, if any."""
    button = getattr(event, "button", None)
    if event.type == pygame.MOUSEMOTION:
        input.move(stage, to_units(event.pos))
    elif event.type == pygame.MOUSEBUTTONDOWN and button == pygame.BUTTON_LEFT:
        input.down(stage, to_units(event.pos), bool(getattr(event, "touch", False)))
    elif event.type == pygame.MOUSEBUTTONUP and button == pygame.BUTTON_LEFT:
        return input.up(stage, to_units(event.pos))
    elif event.type == pygame.MOUSEBUTTONDOWN and button == pygame.BUTTON_RIGHT:
        return input.right_click(stage, to_units(event.pos))
    elif event.type == pygame.MOUSEWHEEL:
        input.wheel(stage, -getattr(event, "precise_y", event.y))
    elif event.type == pygame.TEXTINPUT:
        input.type(stage, event.text)
    elif event.type == pygame.TEXTEDITING:
        input.compose(stage, event.text)
    elif event.type == pygame.WINDOWLEAVE:
        input.pointer = None
    return None
