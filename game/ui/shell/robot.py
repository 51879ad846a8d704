"""Drives the window as a person would, by events alone: for the self-test, tests and tools."""

import time
from collections.abc import Callable

import pygame

from game.rules.moves import Move
from game.ui.kit.devices.input import DOUBLE_CLICK
from game.ui.kit.geometry import Point
from game.ui.screens.play.table_screen import TableScreen
from game.ui.shell.app import FRAME, App
from game.ui.table import ids
from game.ui.table.state.director import Director, Phase

TIMEOUT_SECONDS = 120


class Robot:
    """A simulated user, who clicks and types by posting events and stepping the app."""

    def __init__(self, app: App, draws: bool = True) -> None:
        self.app, self.draws = app, draws

    def step(self, seconds: float = FRAME) -> bool:
        return self.app.step(seconds, self.draws)

    def wait(self, until: Callable[[], object], seconds: float = 0.25) -> None:
        """Step the app, `seconds` at a time, until the condition holds. Raises TimeoutError."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not until():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Stuck in {type(self.app.screen).__name__}.")
            if not self.step(seconds):
                time.sleep(0.002)

    def look(self) -> None:
        """Advance only the input clock, so that the next press counts as a separate one."""
        self.app.input.now += DOUBLE_CLICK + FRAME

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.step(0)

    def has(self, id: str) -> bool:
        return id in self.app.stage.nodes

    def place_of(self, id: str) -> Point:
        """Scroll the node into sight, and return its centre."""
        stage = self.app.stage
        if (node := stage.nodes[id]).visible != node.box:
            stage.reveal(node)
            self.app.go(None)
        return stage.nodes[id].visible.centre

    def mouse(
        self, kind: int, at: Point, button: int = pygame.BUTTON_LEFT, touch: bool = False
    ) -> None:
        """Post a mouse event of that kind, without stepping the app."""
        x, y = self.app.display.canvas.to_pixels(at)
        ratio = self.app.window.pixels_a_point
        pygame.event.post(
            pygame.event.Event(kind, pos=(x / ratio, y / ratio), button=button, touch=touch)
        )

    def hover(self, id: str) -> None:
        self.mouse(pygame.MOUSEMOTION, self.place_of(id))
        self.step()

    def click_at(self, at: Point, button: int = pygame.BUTTON_LEFT, hasty: bool = False) -> None:
        """Click at a point. With `hasty`, no time passes since the last press."""
        if not hasty:
            self.look()
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, at, button)
        self.step()

    def click(self, *ids: str) -> None:
        for id in ids:
            self.click_at(self.place_of(id))

    def press(self, *keys: int, mod: int = 0, scancode: int = 0, hasty: bool = False) -> None:
        for key in keys:
            if not hasty:
                self.look()
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.event.Event(kind, key=key, mod=mod, scancode=scancode))
            self.step()

    def push(self, *buttons: int, pad: int = 0, hasty: bool = False) -> None:
        """Press and release a gamepad's buttons, one after another."""
        for button in buttons:
            if not hasty:
                self.look()
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                pygame.event.post(pygame.event.Event(kind, instance_id=pad, button=button))
            self.step()

    def tap_at(self, at: Point) -> None:
        self.look()
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, at, touch=True)
        self.step()

    def type(self, text: str) -> None:
        pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=text))
        self.step()

    @property
    def table(self) -> TableScreen:
        screens = (stage.screen for stage in reversed(self.app.stages))
        return next(screen for screen in screens if isinstance(screen, TableScreen))

    @property
    def director(self) -> Director:
        return self.table.director

    def await_turn(self) -> bool:
        """Wait until a person may move, and open the curtain. Return False if the game is over."""
        director, match = self.director, self.table.match
        self.wait(lambda: director.phase in (Phase.TURN, Phase.CURTAIN) or match.over)
        if director.phase == Phase.CURTAIN:
            self.click("curtain")
        return not match.over

    def build(self, move: Move) -> None:
        """Click a move's tile and then its plot, stopping before the crane."""
        turn = self.director.turn
        place = (turn.start if turn else self.director.shown).place_of(move.tile)
        self.click(ids.hand(place), ids.plot(move.address))

    def play(self, move: Move) -> None:
        """Make a whole move by clicks."""
        self.build(move)
        if self.has(ids.crane(move.crane)):
            self.click(ids.crane(move.crane))
        self.click(*[ids.disc(move.take)] * (1 if self.app.settings.now.one_click else 2))
