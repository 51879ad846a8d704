"""Plays beats one after another. It only shows what has already happened in the match."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.ui.table.state.shown import Shown

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "off": float("inf")}


class Beat(NamedTuple):
    """One step of an animation.

    `frame` gives the picture for each moment from 0 to 1. The sound plays at the start.
    """

    seconds: float
    frame: Callable[[float], Shown]
    sound: str = ""


@lru_cache(maxsize=1)
def _frame(beat: Beat, elapsed: float) -> Shown:
    """A beat's picture after `elapsed` seconds.

    It is cached because input and several painters ask for the same moment.
    """
    return beat.frame(elapsed / beat.seconds)


class Timeline:
    """A queue of beats that plays as time passes. It is true while any is left."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0
        self._play_sound = play_sound

    def __bool__(self) -> bool:
        return bool(self._beats)

    def play(self, beats: Iterable[Beat], pace: str) -> None:
        """Start these beats in place of any that are playing."""
        self._beats, self._elapsed = deque(beats), 0
        if pace == "off":
            # One sound stands for the whole move.
            sounds = [beat.sound for beat in self._beats if beat.sound not in ("", "lift")]
            self._beats.clear()
            if sounds:
                self._play_sound(sounds[0])
        self._play_beat_sound()

    def advance(self, seconds: float, pace: str) -> None:
        if pace == "off":
            self.skip()
            return
        self._elapsed += seconds * SPEEDS[pace]
        while self._beats and self._elapsed >= self._beats[0].seconds:
            self._elapsed -= self._beats.popleft().seconds
            self._play_beat_sound()

    def skip(self) -> None:
        self._beats.clear()

    def frame(self) -> Shown:
        return _frame(self._beats[0], self._elapsed)

    def _play_beat_sound(self) -> None:
        if self._beats and self._beats[0].sound:
            self._play_sound(self._beats[0].sound)
