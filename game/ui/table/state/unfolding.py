"""Showing a forecast's builds one after another."""

from collections.abc import Callable, Sequence

from game.learning.coach.foreseen import Foreseen
from game.ui.table.state.timeline import SPEEDS

SECONDS_A_BUILD = 0.9


class Unfolding:
    """`shown` are those of the builds that have appeared so far."""

    def __init__(self, builds: Sequence[Foreseen], play_sound: Callable[[str], None]) -> None:
        self.builds, self._play_sound = tuple(builds), play_sound
        self.shown: tuple[Foreseen, ...] = ()
        self._seconds = SECONDS_A_BUILD / 2

    @property
    def is_running(self) -> bool:
        return self.shown != self.builds

    def advance(self, seconds: float, pace: str) -> bool:
        """Let time pass. Returns whether a build has appeared."""
        if pace == "off":
            return self.skip()
        self._seconds += seconds * SPEEDS[pace]
        before, self.shown = self.shown, self.builds[: int(self._seconds / SECONDS_A_BUILD)]
        if self.shown != before:
            self._play_sound("lift")
        return self.shown != before

    def skip(self) -> bool:
        """Show all at once. Returns whether any was still to come."""
        was_running = self.is_running
        self.shown, self._seconds = self.builds, SECONDS_A_BUILD * (len(self.builds) + 1)
        return was_running
