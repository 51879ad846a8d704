"""Effects and music. With no audio device every call does nothing."""

import threading
import time
from collections import Counter
from contextlib import suppress
from math import inf
from pathlib import Path

import pygame

from game.assets import asset
from game.ui.shell.platform.desktop import lacks_audio

FULL = 10
RATE, BYTES_A_FRAME = 44100, 4
MUSIC, CHANNELS = 0, 16
# In seconds, between two tries to get a lost device back. Each pause is twice the last.
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 30.0


class Sound:
    """The music is decoded once, on a thread: as a stream it would triple the cost of waiting."""

    def __init__(self) -> None:
        self._files: dict[str, list[Path]] = {}
        self._loaded: dict[Path, pygame.mixer.Sound] = {}
        self._plays: Counter[str] = Counter()
        self._effects = self._volume = 0.0
        self._music: pygame.mixer.Sound | None = None
        self._decoder: threading.Thread | None = None
        self._heard, self._since = 0.0, 0.0
        self._next_try, self._pause = inf, FIRST_PAUSE
        self.available = self._hushed = self._paused = False

    @property
    def music_plays(self) -> bool:
        return self.available and pygame.mixer.Channel(MUSIC).get_busy()

    def start(self) -> None:
        """Opening the device is slow, so it waits until the first frame is up."""
        if lacks_audio():
            return
        try:
            pygame.mixer.init(RATE, buffer=2048, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self.available = True
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(1)
        self._files = {}
        for path in sorted(asset("sounds").glob("*-*.ogg")):
            self._files.setdefault(path.stem.split("-")[0], []).append(path)
            self._files[path.stem] = [path]
        self.hush(self._hushed)

    def stop(self) -> None:
        if self.available:
            self.wait()
            self._heard += (time.monotonic() - self._since) * self.music_plays
            self.available, self._music, self._decoder, self._loaded = False, None, None, {}
            pygame.mixer.quit()

    def wait(self) -> None:
        """Until the music has been decoded."""
        if self._decoder:
            self._decoder.join()

    def pause(self, paused: bool) -> None:
        """While the window is minimised. Even a silent device would keep the processor awake."""
        if paused and self.available:
            self._paused = True
            self.stop()
        elif self._paused and not paused:
            self._paused = False
            self.start()

    def lose_device(self, now: float) -> None:
        """It was unplugged, or the sound server has stopped. SDL does not look for another."""
        if self.available:
            self.stop()
            self._next_try, self._pause = now, FIRST_PAUSE

    def try_again(self, now: float) -> None:
        """Open a device in place of the lost one, if it is time to try."""
        if now >= self._next_try:
            self.start()
            self._next_try = inf if self.available else now + self._pause
            self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def set_volumes(self, effects: int, music: int) -> None:
        self._effects, self._volume = (effects / FULL) ** 2, (music / FULL) ** 2
        self.hush(self._hushed)

    def hush(self, hushed: bool) -> None:
        """Stop the music, as under a fanfare, or let it go on."""
        self._hushed = hushed
        if not self.available:
            return
        if self._music:
            self._follow_wishes(self._music)
        elif self._volume and not self._decoder:
            self._decoder = threading.Thread(target=self._decode)
            self._decoder.start()

    def play(self, name: str) -> None:
        """A file's name, or a family's, whose variants then take turns."""
        # The decoder holds the mixer's lock, and the window must not wait for that.
        if not (self.available and self._effects) or (self._decoder and self._decoder.is_alive()):
            return
        self._plays[name] += 1
        path = self._files[name][self._plays[name] % len(self._files[name])]
        if path not in self._loaded:
            self._loaded[path] = pygame.mixer.Sound(path)
        self._loaded[path].set_volume(self._effects)
        self._loaded[path].play()

    def _decode(self) -> None:
        with suppress(pygame.error, OSError):
            music = pygame.mixer.Sound(asset("sounds/music.ogg"))
            if self._heard:
                # It is a loop, so going on from a pause is beginning it elsewhere.
                raw = music.get_raw()
                cut = round(self._heard * RATE) * BYTES_A_FRAME % len(raw)
                music = pygame.mixer.Sound(buffer=raw[cut:] + raw[:cut])
            self._music = music
            self._follow_wishes(music)

    def _follow_wishes(self, music: pygame.mixer.Sound) -> None:
        music.set_volume(self._volume)
        if self._hushed or not self._volume:
            music.stop()
        elif not self.music_plays:
            self._since = time.monotonic()
            pygame.mixer.Channel(MUSIC).play(music, loops=-1, fade_ms=1500)
