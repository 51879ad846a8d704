"""Messages that need no answer. A screen makes room for one, so it covers nothing."""

from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.layout import Frame, Row
from game.ui.kit.node import Node, Role, Route, Spot
from game.ui.kit.screen import Room

NOTICE_ID = "notice"
# A slow reader's pace, and the time to notice that there is something to read.
LETTERS_A_SECOND, SECONDS_TO_NOTICE = 14, 1.5


class Dismiss(Route):
    """Closes the notice that is showing."""


class Notices:
    """The queue of notices, of which one shows at a time.

    It stays until it has been up long enough and the person acts.
    """

    def __init__(self, waiting: list[str]) -> None:
        self.waiting = waiting
        self._shown_for = 0.0

    @property
    def current(self) -> str:
        return self.waiting[0] if self.waiting else ""

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def was_shown(self, seconds: float) -> None:
        """Add to the time for which the current notice has been on screen."""
        self._shown_for += seconds

    def person_acted(self) -> None:
        """Dismiss the current notice if it has been up long enough to read."""
        if self._shown_for > SECONDS_TO_NOTICE + len(self.current) / LETTERS_A_SECOND:
            self.dismiss()

    def dismiss(self) -> None:
        del self.waiting[:1]
        self._shown_for = 0


def notice(room: Room, look: str = "bubble") -> Node | None:
    """The current notice as a node that a press dismisses, or None if there is none."""
    if not room.notice:
        return None
    close = Frame("button", icon("close", 14), pad=(5, 5), name=_("Close"))
    words = Row(Text(room.notice, theme.ASIDE, grow=1), close)
    framed = Frame(look, words, pad=(14, 7) if look else (0, 0))
    return Spot(
        NOTICE_ID, Dismiss, framed, name=room.notice, role=Role.BUTTON, live=True, sound="click"
    )
