"""Translates SDL's events into calls on the kit's `Input`."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.formats.parsing import MAX_BYTES
from game.remote.lines import has_line
from game.storage.settings import SettingsFile
from game.ui.kit.devices import pad
from game.ui.kit.devices.input import Input
from game.ui.kit.devices.keys import name_of
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.entry import PASTE_KEYS
from game.ui.kit.geometry import Point
from game.ui.kit.node import Route
from game.ui.kit.stage import Stage
from game.ui.navigation import routes
from game.ui.navigation.services import Desktop
from game.ui.screens.options.keys import Keys
from game.ui.shell.platform.gamepads import Gamepads
from game.ui.shell.platform.window import Window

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
FULL_SCREEN_KEYS = ("f11", "alt+enter")
# SDL's menu on a Mac has this key too, except while the full screen is one that we asked for.
MAC_FULL_SCREEN_KEY = "command+control+f"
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


class Devices:
    """Passes what a person does with any device to the kit's `Input`."""

    def __init__(
        self, input: Input, window: Window, settings: SettingsFile, desktop: Desktop
    ) -> None:
        self._input, self._window, self._settings, self._desktop = input, window, settings, desktop
        self._keyboard, self.pads, self.has_focus = Keyboard(), Gamepads(), True

    def handle(
        self, event: pygame.event.Event, stage: Stage, canvas: Canvas
    ) -> tuple[Route | None, bool]:
        """Returns the route to follow, and whether the person expects to see a change at once."""
        input, had_pad = self._input, self._input.pad
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        key, press = self._keyboard.read(event), self.pads.read(event, input.now)
        if not self.has_focus:
            self.pads.let_go()
            press = None
        ratio = self._window.pixels_a_point
        if press:
            route = pad.press(input, stage, *press)
        elif key:
            route = self._press_key(stage, *key)
        else:
            route = _point(
                event, input, stage, lambda at: canvas.to_units((at[0] * ratio, at[1] * ratio))
            )
        if input.pad != had_pad:
            pygame.mouse.set_visible(not input.pad)
        dragging = event.type == pygame.MOUSEMOTION and input.holding
        return route, bool(press) or dragging or event.type in PRESS_EVENTS or input.pad != had_pad

    def repeat(self, stage: Stage) -> bool:
        """Move the focus on for each direction held on a pad. Returns whether any was due."""
        presses = self.pads.repeats(self._input.now)
        for press in presses:
            pad.press(self._input, stage, *press)
        return bool(presses)

    def _press_key(self, stage: Stage, key: str, held: bool) -> Route | None:
        leaves = key == MAC_FULL_SCREEN_KEY and self._window.fullscreen
        if (key in FULL_SCREEN_KEYS or leaves) and not held:
            self._settings.change(fullscreen=not self._window.fullscreen)
            return None
        if key in PASTE_KEYS and not held and has_line(self._desktop.paste()[:MAX_BYTES]):
            return routes.Paste()
        if key == "f1" and not held and not isinstance(stage.screen, Keys):
            stage.announcements.person_acted()
            return routes.ToKeys()
        return self._input.key(stage, key, held)


def _point(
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
