"""The clock of the scenery: boats, smoke and all else that moves only for decoration."""

from game.ui.kit.drawing.canvas import Life

# Nothing in the scenery is fast, and each frame costs about a thousandth of a second.
FRAME_SECONDS = 1 / 14
REST_AFTER_SECONDS = 30


class SceneryClock:
    """Runs until a while after the last input or move."""

    def __init__(self) -> None:
        self.life = Life()
        self._stirred_at = self._ticked_at = 0.0

    def stir(self, now: float) -> None:
        """Note an input or a move."""
        self._stirred_at = now

    def is_left_alone(self, now: float) -> bool:
        return now - self._stirred_at >= REST_AFTER_SECONDS

    def tick(self, now: float, wanted: bool) -> bool:
        """Advance, if moving scenery is wanted. Returns whether a frame is due."""
        awake, passed = (
            wanted and not self.is_left_alone(now),
            now - self._ticked_at,
        )
        if awake == self.life.awake and not (awake and passed >= 0.9 * FRAME_SECONDS):
            return False
        self._ticked_at = now
        self.life = Life(
            self.life.seconds + min(passed, 2 * FRAME_SECONDS) * self.life.awake, awake
        )
        return True
