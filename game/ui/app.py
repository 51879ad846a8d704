"""The event loop, the stack of scenes, and what every scene may use."""

import time
from pathlib import Path
from typing import Any

import pygame

from game.i18n import set_language
from game.session.storage.boards import Boards
from game.session.storage.games import Games
from game.session.storage.home import Home
from game.session.storage.settings import Settings, SettingsFile
from game.session.thinker import Thinker
from game.ui.desktop import system_language
from game.ui.geometry import Point
from game.ui.navigator import Navigator
from game.ui.notices import Notices
from game.ui.scene import ENTER, Scene
from game.ui.sound import Sound
from game.ui.window import Window

FRAME = 1 / 60
# After a while without input the loop looks for events less often.
DROWSY_AFTER, DROWSY_FRAME = 2.0, 1 / 12
NOWHERE = (-1000.0, -1000.0)
# Held down, these would race through a turn or flicker the screen.
ONCE_A_PRESS = (*ENTER, pygame.K_ESCAPE, pygame.K_F11, pygame.K_F1)


class App:
    def __init__(self, home: Home, thinker: Thinker) -> None:
        self.home, self.thinker = home, thinker
        self.games, self.boards = Games(home), Boards(home)
        set_language(system_language())
        self._settings = SettingsFile(home)
        set_language(self.settings.language or system_language())
        self.window = Window(self.settings.window, self.settings.fullscreen)
        self.sound, self.notices, self.go = Sound(), Notices(), Navigator(self)
        self.scenes: list[Scene] = []
        self.pointer: Point = NOWHERE
        self.by_keyboard = False
        self.running = True
        self._stale = True
        self._held: set[int] = set()
        self.go.title()

    @property
    def settings(self) -> Settings:
        return self._settings.now

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def change(self, **settings: Any) -> None:
        self._settings.change(**settings)
        set_language(self.settings.language or system_language())
        self.sound.set_volumes(self.settings.effects, self.settings.music)
        if self.settings.fullscreen != self.window.fullscreen:
            self.window.set_fullscreen(self.settings.fullscreen)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._stale = True

    def pop(self) -> None:
        self.scenes.pop().close()
        self._stale = True
        if not self.scenes:
            self.go.title()

    def show(self, scene: Scene) -> None:
        """Close every scene and show this one."""
        while self.scenes:
            self.scenes.pop().close()
        self.push(scene)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        self.step(0)
        self.sound.start()
        self.change()
        last = active = time.monotonic()
        while self.running:
            now = time.monotonic()
            if self.step_safely(min(now - last, 0.1)):
                active = now
            last = now
            frame = FRAME if now - active < DROWSY_AFTER else DROWSY_FRAME
            time.sleep(max(0, now + frame - time.monotonic()))

    def step_safely(self, seconds: float) -> bool:
        try:
            return self.step(seconds)
        except Exception as error:
            self.go.recover_from(error)
            return True

    def step(self, seconds: float, draw: bool = True) -> bool:
        """One turn of the loop. Returns whether anything happened."""
        events = pygame.event.get()
        self._stale |= self.window.follow_size()
        for event in events:
            self._handle(event)
        self._stale |= bool(events) | self.thinker.poll()
        # Not `|=`, which would lose a change of scene made during the update.
        if self.scene.update(seconds) | self.notices.update(seconds):
            self._stale = True
        while self.home.notices:
            self.notices.add(self.home.notices.pop(0))
            self._stale = True
        happened, self._stale = self._stale, False
        if happened and draw:
            self.draw()
        return happened

    def draw(self) -> None:
        canvas = self.window.canvas
        canvas.clear()
        beneath = [scene for scene in self.scenes if not scene.overlay][-1]
        beneath.draw(canvas, beneath is self.scene)
        if beneath is not self.scene:
            canvas.veil()
            self.scene.draw(canvas, True)
        self.notices.paint(canvas)
        self.window.show()

    def close(self) -> None:
        self.games.flush()
        self._settings.change(window=self.window.size)
        self.thinker.close()
        self.window.close()

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.window.expose()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = NOWHERE
        elif event.type == pygame.DROPFILE:
            self.go.open_file(Path(event.file))
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        else:
            if hasattr(event, "pos"):
                self.pointer, self.by_keyboard = self.window.canvas.to_units(event.pos), False
            self.scene.handle(event)

    def _press(self, event: pygame.event.Event) -> None:
        if event.key in self._held and event.key in ONCE_A_PRESS:
            return
        self._held.add(event.key)
        if event.key == pygame.K_F11:
            self.change(fullscreen=not self.window.fullscreen)
        elif event.key == pygame.K_F1:
            self.go.keys()
        else:
            self.by_keyboard = True
            self.scene.handle(event)
