"""A line of text that is being edited, and the keys that each system edits it with."""

import re
import sys
import unicodedata
from dataclasses import dataclass
from typing import Protocol

from game.text.printable import printable

COPY_KEYS, CUT_KEYS = ("command+c", "command+insert"), ("command+x", "shift+delete")
PASTE_KEYS = ("command+v", "shift+insert")
# Each erases as far as that arrow would move, with the same modifier.
ERASE_KEYS = {"backspace": "left", "delete": "right"}
WORD = re.compile(r"\W*\w*")


class Clipboard(Protocol):
    """The system clipboard, as far as editing text needs it."""

    def paste(self) -> str: ...

    def copy(self, text: str) -> bool:
        """Put the text on the clipboard. Return whether that worked."""


@dataclass
class Entry:
    """The text, with a selection from `anchor` to `caret`. At first all of it is selected.

    `composing` is what an input method shows at the caret, and has not given us yet.
    """

    text: str
    limit: int
    digits: bool = False
    composing: str = ""

    def __post_init__(self) -> None:
        self.select_all()

    @property
    def selection(self) -> tuple[int, int]:
        """The start and end of the selection, in ascending order."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, typed: str) -> None:
        """Replace the selection with the typed text, as far as it is allowed and fits the limit."""
        typed = "".join(" " if char.isspace() else char for char in typed[: 10 * self.limit])
        typed = "".join(char for char in typed if printable(char) == char)
        if self.digits:
            typed = "".join(char for char in typed if char in "0123456789")
        start, end = self.selection
        after = self.text[end:]
        before = unicodedata.normalize("NFC", self.text[:start] + typed)[: self.limit - len(after)]
        self.text, self.composing = before + after, ""
        self.anchor = self.caret = len(before)

    def erase(self) -> None:
        """Remove the selection, or else the letter before the caret."""
        if self.anchor == self.caret:
            self.caret = max(0, self.caret - 1)
        self.insert("")

    def press(self, key: str, clipboard: Clipboard) -> bool:
        """Apply an editing key. Return whether the key was consumed."""
        if self.composing:
            return True
        (start, end), plain = self.selection, key.replace("shift+", "")
        modifier, plus, last = plain.rpartition("+")
        if key in PASTE_KEYS:
            self.insert(clipboard.paste().strip())
        elif key in (*COPY_KEYS, *CUT_KEYS):
            if start < end and clipboard.copy(self.text[start:end]) and key in CUT_KEYS:
                self.insert("")
        elif key == "command+a":
            self.select_all()
        elif last in ERASE_KEYS:
            if (
                start == end
                and (place := self._caret_after(modifier + plus + ERASE_KEYS[last])) is not None
            ):
                self.caret = place
            self.insert("")
        elif (place := self._caret_after(plain)) is not None:
            if start < end and key in ("left", "right"):
                place = start if key == "left" else end
            self.anchor, self.caret = (place if key == plain else self.anchor), place
        else:
            # Letters arrive as text, and must not also be shortcuts.
            return plain == "space" or len(plain) == 1
        return True

    def _caret_after(self, key: str) -> int | None:
        """Return where the key moves the caret to, or None if it is not a movement key."""
        text, caret, end = self.text, self.caret, len(self.text)
        back, ahead = (len(WORD.findall(part)[0]) for part in (text[:caret][::-1], text[caret:]))
        places = {"left": max(0, caret - 1), "right": min(end, caret + 1), "home": 0, "end": end}
        if sys.platform == "darwin":
            places |= {"alt+left": caret - back, "alt+right": caret + ahead}
            places |= {"command+left": 0, "command+right": end, "control+a": 0, "control+e": end}
        else:
            places |= {"command+left": caret - back, "command+right": caret + ahead}
            places |= {"command+home": 0, "command+end": end}
        return places.get(key)
