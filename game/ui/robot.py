"""Plays the window as a person would, by events alone: for the self-test, tests and tools."""

import time
from collections.abc import Callable, Hashable

import pygame

from game.rules.moves import Move
from game.ui.app import FRAME, App
from game.ui.geometry import Point
from game.ui.table.play_area import PlayArea

PATIENCE = 120


class Robot:
    def __init__(self, app: App, draws: bool = True) -> None:
        self.app, self.draws = app, draws

    def step(self, seconds: float = FRAME) -> bool:
        return self.app.step(seconds, self.draws)

    def wait(self, until: Callable[[], object], seconds: float = 0.25) -> None:
        deadline = time.monotonic() + PATIENCE
        while not until():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Stuck in {type(self.app.scene).__name__}.")
            if not self.step(seconds):
                time.sleep(0.002)

    def has(self, key: Hashable) -> bool:
        return any(control.key == key for control in self.app.scene.controls())

    def place_of(self, key: Hashable) -> Point:
        boxes = {control.key: control.box for control in self.app.scene.controls()}
        return boxes[key].centre

    def mouse(self, kind: int, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        pixel = self.app.window.canvas.to_pixels(at)
        pygame.event.post(pygame.event.Event(kind, pos=pixel, button=button))

    def hover(self, key: Hashable) -> None:
        self.mouse(pygame.MOUSEMOTION, self.place_of(key))
        self.step()

    def click_at(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, at, button)
        self.step()

    def click(self, *keys: Hashable) -> None:
        for key in keys:
            self.click_at(self.place_of(key))

    def press(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.event.Event(kind, key=key, mod=mod))
            self.step()

    def type(self, text: str) -> None:
        pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=text))
        self.step()

    @property
    def table(self) -> PlayArea:
        return next(scene for scene in self.app.scenes if isinstance(scene, PlayArea))

    def await_turn(self) -> bool:
        """Wait until a person may move, and open the curtain. False once the game is over."""
        flow = self.table.flow
        self.wait(lambda: flow.turn or flow.awaits_curtain or flow.match.over)
        if flow.awaits_curtain:
            self.click("curtain")
        return not flow.match.over

    def build(self, move: Move) -> None:
        """The clicks of a move up to its crane."""
        flow = self.table.flow
        self.click(("hand", flow.shown.place_of(move.tile)), ("plot", (move.district, move.plot)))
        if flow.turn and flow.turn.draft.offers:
            self.wait(lambda: self.has(("crane", move.crane)))

    def play(self, move: Move) -> None:
        self.build(move)
        if self.has(("crane", move.crane)):
            self.click(("crane", move.crane))
        self.click(*[("slot", move.take)] * (1 if self.app.settings.one_click else 2))
