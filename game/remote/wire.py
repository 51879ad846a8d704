"""Writes and reads the bytes that invitations and messages are made of."""

from game.formats.parsing import MAX_NAME, FileError
from game.text.normalising import tidy
from game.text.printable import printable
from game.text.translation import _


class UnusableError(FileError):
    """An invitation or a message that changes nothing. The text says why, for the player."""


def malformed() -> UnusableError:
    return UnusableError(_("It was not made by this game, or it has been altered."))


def safe_name(name: str) -> str:
    """A name from outside as a record can hold it. It may be empty."""
    return tidy(printable(tidy(name))[:MAX_NAME])


def number(value: int) -> bytes:
    """Two bytes."""
    return value.to_bytes(2)


def block(data: bytes) -> bytes:
    """The bytes, after their length."""
    return number(len(data)) + data


def text(words: str) -> bytes:
    """Up to 255 bytes of UTF-8, after their length."""
    data = words.encode(errors="replace")
    return bytes([len(data)]) + data


class Reader:
    """Reads what the functions above wrote. It raises UnusableError for anything else."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def take(self, count: int) -> bytes:
        start, self._at = self._at, self._at + count
        if self._at > len(self._data):
            raise malformed()
        return self._data[start : self._at]

    def byte(self, below: int = 256, least: int = 0) -> int:
        (value,) = self.take(1)
        if not least <= value < below:
            raise malformed()
        return value

    def number(self) -> int:
        return int.from_bytes(self.take(2))

    def block(self) -> bytes:
        return self.take(self.number())

    def text(self) -> str:
        try:
            return self.take(self.byte()).decode()
        except UnicodeError:
            raise malformed() from None

    def name(self) -> str:
        return safe_name(self.text())

    def finish(self) -> None:
        if self._at != len(self._data):
            raise malformed()
