"""Gamepads, through SDL's controller layer, which names buttons by their place."""

import time
from contextlib import suppress
from typing import Any, NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.kit.devices.pad import MOVES, PadButton
from game.ui.kit.devices.pad_symbols import NINTENDO, PLAYSTATION, XBOX
from game.ui.shell.platform import sdl

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: PadButton.CHOOSE,
    pygame.CONTROLLER_BUTTON_B: PadButton.BACK,
    pygame.CONTROLLER_BUTTON_X: PadButton.LEFT_FACE,
    pygame.CONTROLLER_BUTTON_Y: PadButton.TOP_FACE,
    pygame.CONTROLLER_BUTTON_BACK: PadButton.SELECT,
    pygame.CONTROLLER_BUTTON_START: PadButton.START,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LEFT_SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RIGHT_SHOULDER,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
}
# What each axis is when it is pushed below zero, and above.
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (PadButton.LEFT, PadButton.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (PadButton.UP, PadButton.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, PadButton.LEFT_TRIGGER),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, PadButton.RIGHT_TRIGGER),
}
# Of 32,767. A worn stick drifts by far less, and the gap keeps a shaky one from stuttering.
PUSHED, RELEASED = 20_000, 13_000
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.4, 0.12
# By SDL_GameControllerType. All others get the Xbox's symbols.
MAKES = dict.fromkeys((3, 4, 7), PLAYSTATION) | dict.fromkeys((5, 11, 12, 13), NINTENDO)
MOTIONS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)


class Press(NamedTuple):
    """A button that was pressed or has repeated, and the make of its pad."""

    button: PadButton
    make: str


class Held(NamedTuple):
    """A direction that is held, by an axis or else a button, and when it next repeats."""

    button: PadButton
    axis: int | None
    due: float


class Gamepads:
    """Any number of pads, which can come and go. Each is known by SDL's instance id."""

    def __init__(self) -> None:
        self._open: dict[int, tuple[Any, str]] = {}
        self._held: dict[int, Held] = {}

    def start(self) -> None:
        """Look for pads. That can be slow, so call it once the first frame is up."""
        with suppress(pygame.error):
            controller.init()

    def stop(self) -> None:
        self._open.clear()
        controller.quit()

    @property
    def is_held(self) -> bool:
        return bool(self._held)

    def let_go(self) -> None:
        self._held.clear()

    def read(self, event: pygame.event.Event, now: float) -> Press | None:
        """Return the press that an event is, if it is one."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._held.pop(event.instance_id, None)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            return self._pressed(event.instance_id, BUTTONS[event.button], None, now)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            held = self._held.get(event.instance_id)
            if held and held.button == BUTTONS.get(event.button):
                del self._held[event.instance_id]
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in AXES:
            return self._moved(event.instance_id, event.axis, event.value, now)
        return None

    def repeats(self, now: float) -> list[Press]:
        """Return a press for each held direction whose time has come."""
        due = {pad: held for pad, held in self._held.items() if now >= held.due}
        self._held |= {pad: held._replace(due=now + REPEAT_SECONDS) for pad, held in due.items()}
        return [Press(held.button, self._make_of(pad)) for pad, held in due.items()]

    def wait_for_event(self, seconds: float, nap: float) -> None:
        """Sleep until an event arrives or the time is up.

        With a pad plugged in SDL would poll each millisecond, and wake us for a stick's drift. So
        then we look every `nap` seconds ourselves.
        """
        if not (pygame.joystick.get_init() and pygame.joystick.get_count()):
            sdl.wait_for_event(seconds)
            return
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            time.sleep(min(nap, left))
            moved = (each for each in pygame.event.get(MOTIONS) if each.type == MOTIONS[1])
            latest = {(each.instance_id, each.axis): each for each in moved}
            for event in latest.values():
                if event.axis in AXES and abs(event.value) >= PUSHED:
                    pygame.event.post(event)
            if sdl.has_events():
                return

    def _plug_in(self, index: int) -> None:
        # It may have been pulled again already.
        with suppress(pygame.error):
            pad = controller.Controller(index)
            make = MAKES.get(sdl.gamepad_type(index), XBOX)
            self._open[pad.as_joystick().get_instance_id()] = pad, make

    def _moved(self, pad: int, axis: int, value: int, now: float) -> Press | None:
        held, button = self._held.get(pad), AXES[axis][value > 0]
        if held and held.axis == axis and (abs(value) < RELEASED or button != held.button):
            del self._held[pad]
        if button and abs(value) >= PUSHED and pad not in self._held:
            return self._pressed(pad, button, axis, now)
        return None

    def _pressed(self, pad: int, button: PadButton, axis: int | None, now: float) -> Press:
        if button in MOVES:
            self._held[pad] = Held(button, axis, now + FIRST_REPEAT_SECONDS)
        return Press(button, self._make_of(pad))

    def _make_of(self, pad: int) -> str:
        return self._open[pad][1] if pad in self._open else XBOX
