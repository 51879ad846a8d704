"""Plays sound effects and music. With no audio device every call does nothing."""

import threading
import time
from collections import Counter
from contextlib import suppress
from math import inf
from pathlib import Path

import pygame

from game.assets import asset
from game.ui.shell.platform.desktop import lacks_audio

FULL_VOLUME = 10
SAMPLE_RATE, BYTES_A_FRAME = 44100, 4
MUSIC_CHANNEL, CHANNEL_COUNT = 0, 16
# In seconds, between two tries to get a lost device back. Each pause is twice the last.
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 30.0

CHIME_SECONDS = 2


class Sound:
    """The player of sound effects and the looping music.

    The music is decoded once, on a thread: as a stream it would triple the cost of waiting.
    """

    def __init__(self) -> None:
        self._chimes_until = 0.0
        self._files: dict[str, list[Path]] = {}
        self._loaded: dict[Path, pygame.mixer.Sound] = {}
        self._plays: Counter[str] = Counter()
        self._effects_volume = self._music_volume = 0.0
        self._music: pygame.mixer.Sound | None = None
        self._decoder: threading.Thread | None = None
        self._music_position, self._music_started_at = 0.0, 0.0
        self._next_try, self._pause = inf, FIRST_PAUSE
        self.available = self._hushed = self._paused = False

    @property
    def music_plays(self) -> bool:
        return self.available and pygame.mixer.Channel(MUSIC_CHANNEL).get_busy()

    def start(self) -> None:
        """Open the audio device. That is slow, so call it once the first frame is up."""
        if lacks_audio():
            return
        try:
            pygame.mixer.init(SAMPLE_RATE, buffer=2048, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self.available = True
        pygame.mixer.set_num_channels(CHANNEL_COUNT)
        pygame.mixer.set_reserved(1)
        self._files = {}
        for path in sorted(asset("sounds").glob("*-*.ogg")):
            self._files.setdefault(path.stem.split("-")[0], []).append(path)
            self._files[path.stem] = [path]
        self.hush(self._hushed)

    def stop(self) -> None:
        """Close the audio device, and remember how far the music had got."""
        if self.available:
            self.wait()
            self._music_position += (time.monotonic() - self._music_started_at) * self.music_plays
            self.available, self._music, self._decoder, self._loaded = False, None, None, {}
            pygame.mixer.quit()

    def wait(self) -> None:
        """Wait until the music has been decoded."""
        if self._decoder:
            self._decoder.join()

    def pause(self, paused: bool, now: float) -> None:
        """Close the device while the window is minimised, and open it again afterwards.

        Even a silent device would keep the processor awake.
        """
        if paused and self.available and now >= self._chimes_until:
            self._paused = True
            self.stop()
        elif self._paused and not paused:
            self._paused = False
            self.start()

    def chime(self, now: float) -> None:
        """Ring for a turn. A minimised window opens the device for that, but plays no music."""
        if self._paused and not self.available:
            music, self._music_volume = self._music_volume, 0
            self.start()
            self._music_volume, self._chimes_until = music, now + CHIME_SECONDS
        self.play("turn")

    def lose_device(self, now: float) -> None:
        """Close a lost device, and schedule tries to open another, which SDL does not do.

        It was unplugged, or the sound server has stopped.
        """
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
        """Set the two volumes, each from 0 to 10."""
        self._effects_volume, self._music_volume = (
            (effects / FULL_VOLUME) ** 2,
            (music / FULL_VOLUME) ** 2,
        )
        self.hush(self._hushed)

    def hush(self, hushed: bool) -> None:
        """Stop the music, as under a fanfare, or let it go on."""
        self._hushed = hushed
        if not self.available:
            return
        if self._music:
            self._update_music(self._music)
        elif self._music_volume and not self._decoder:
            self._decoder = threading.Thread(target=self._decode)
            self._decoder.start()

    def play(self, name: str) -> None:
        """Play an effect. `name` is a file's, or a family's, whose variants then take turns."""
        # The decoder holds the mixer's lock, and the window must not wait for that.
        if not (self.available and self._effects_volume) or (
            self._decoder and self._decoder.is_alive()
        ):
            return
        self._plays[name] += 1
        path = self._files[name][self._plays[name] % len(self._files[name])]
        if path not in self._loaded:
            self._loaded[path] = pygame.mixer.Sound(path)
        self._loaded[path].set_volume(self._effects_volume)
        self._loaded[path].play()

    def _decode(self) -> None:
        with suppress(pygame.error, OSError):
            music = pygame.mixer.Sound(asset("sounds/music.ogg"))
            if self._music_position:
                # The music loops, so rotating it resumes from where it was paused.
                raw = music.get_raw()
                cut = round(self._music_position * SAMPLE_RATE) * BYTES_A_FRAME % len(raw)
                music = pygame.mixer.Sound(buffer=raw[cut:] + raw[:cut])
            self._music = music
            self._update_music(music)

    def _update_music(self, music: pygame.mixer.Sound) -> None:
        music.set_volume(self._music_volume)
        if self._hushed or not self._music_volume:
            music.stop()
        elif not self.music_plays:
            self._music_started_at = time.monotonic()
            pygame.mixer.Channel(MUSIC_CHANNEL).play(music, loops=-1, fade_ms=1500)
