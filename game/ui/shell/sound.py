"""Effects and music. With no audio device every call does nothing."""

from collections import Counter
from pathlib import Path

import pygame

from game.assets import asset
from game.ui.shell.desktop import lacks_audio

FULL = 10


class Sound:
    def __init__(self) -> None:
        self._files: dict[str, list[Path]] = {}
        self._loaded: dict[Path, pygame.mixer.Sound] = {}
        self._plays: Counter[str] = Counter()
        self._effects = self._music = 0.0
        self.available = self._hushed = self._paused = False

    def start(self) -> None:
        """Opening the device is slow, so it waits until the first frame is up."""
        if lacks_audio():
            return
        try:
            pygame.mixer.init(44100, buffer=2048)
            pygame.mixer.music.load(asset("sounds/music.ogg"))
        except (pygame.error, NotImplementedError):
            return
        self.available = True
        pygame.mixer.set_num_channels(16)
        for path in sorted(asset("sounds").glob("*-*.ogg")):
            self._files.setdefault(path.stem.split("-")[0], []).append(path)
            self._files[path.stem] = [path]

    def set_volumes(self, effects: int, music: int) -> None:
        self._effects, self._music = (effects / FULL) ** 2, (music / FULL) ** 2
        self.hush(self._hushed)

    def pause(self, paused: bool) -> None:
        """While the window is minimised."""
        if self.available and paused != self._paused:
            self._paused = paused
            (pygame.mixer.music.pause if paused else pygame.mixer.music.unpause)()
            self.hush(self._hushed)

    def hush(self, hushed: bool) -> None:
        """Stop the music, as under a fanfare, or let it go on."""
        self._hushed = hushed
        if not self.available or self._paused:
            return
        pygame.mixer.music.set_volume(self._music)
        if hushed or not self._music:
            pygame.mixer.music.stop()
        elif not pygame.mixer.music.get_busy():
            pygame.mixer.music.play(-1, fade_ms=1500)

    def play(self, name: str) -> None:
        """A file's name, or a family's, whose variants then take turns."""
        if self._paused or not (self.available and self._effects):
            return
        self._plays[name] += 1
        path = self._files[name][self._plays[name] % len(self._files[name])]
        if path not in self._loaded:
            self._loaded[path] = pygame.mixer.Sound(path)
        self._loaded[path].set_volume(self._effects)
        self._loaded[path].play()
