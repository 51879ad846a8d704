"""Queues what a screen reader should say besides the control in focus."""

from game.text.locale_formats import with_full_stop

# About a reader's default pace. At a faster one a sentence may be heard twice, and none is lost.
LETTERS_A_SECOND = 16


class Announcements:
    """A queue of messages for a screen reader.

    A reader breaks off when the focus moves, so what it cannot have said yet is given again.
    """

    def __init__(self) -> None:
        self._unheard: list[tuple[str, float]] = []
        self._fresh: list[str] = []

    def add(self, text: str) -> None:
        self._fresh += [text] if text else []

    def withdraw(self, text: str) -> None:
        """Drop a message that is no longer true."""
        self._fresh = [each for each in self._fresh if each != text]
        self._unheard = [each for each in self._unheard if each[0] != text]

    def person_acted(self) -> None:
        """Forget the messages being spoken: a key press silences a reader on purpose."""
        self._unheard.clear()

    def take(self, now: float, focus_moved: bool) -> str:
        """Return the text to speak now: new messages, after any that a move of focus cut off."""
        self._unheard = [(text, end) for text, end in self._unheard if end > now]
        texts, self._fresh = self._fresh, []
        if focus_moved:
            texts, self._unheard = [*(text for text, _end in self._unheard), *texts], []
        for text in texts:
            start = self._unheard[-1][1] if self._unheard else now
            self._unheard.append((text, start + len(text) / LETTERS_A_SECOND))
        return " ".join(map(with_full_stop, texts))
