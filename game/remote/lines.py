"""An invitation or a code as one line of text, which survives what chat and mail do to it.

The line is `Baumeister-KIND-VERSION-`, the body's length, the body, and `-end`. The body has only
letters and digits, since chats take most signs for formatting. All else is ignored in reading.
"""

import re
import string
import zlib
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from game.remote.wire import UnusableError
from game.text.translation import _

VERSION = 1
DIGITS = string.digits + string.ascii_letters
END = "end"
# The length has this many digits, and the body at most that many.
LENGTH_DIGITS, LONGEST_BODY = 3, 8000
# A mail can quote a whole game's codes. The newest come first.
MOST_LINES = 20
# A typing slip changes the length by no more than this.
SLIP = 4
NOISE = re.compile(r"=20$|&\w{2,6};|</?\w{1,4} ?/?>|[^0-9A-Za-z]", re.M)
START = re.compile(r"baumeister(invitation|code)([0-9])", re.I)


class Kind(StrEnum):
    """What a line holds."""

    INVITATION = "invitation"
    CODE = "code"


class Line(NamedTuple):
    """A line that was found whole."""

    kind: Kind
    data: bytes


def write_line(kind: Kind, data: bytes) -> str:
    # The first byte keeps leading zeros from vanishing.
    body = _digits(int.from_bytes(b"\1" + data + zlib.crc32(data).to_bytes(4)))
    return f"Baumeister-{kind}-{VERSION}-{_digits(len(body)):0>{LENGTH_DIGITS}}{body}-{END}"


def has_line(text: str) -> bool:
    """Whether the text holds at least the start of an invitation or a code."""
    return bool(START.search(NOISE.sub("", text)))


def find_lines(text: str) -> list[Line | UnusableError]:
    """Each line in the text, or the error that says why it cannot be used."""
    bare = NOISE.sub("", text)
    return [_read(start, bare) for start in islice(START.finditer(bare), MOST_LINES)]


def _read(start: re.Match[str], bare: str) -> Line | UnusableError:
    if int(start[2]) > VERSION:
        return UnusableError(_("It is from a newer version of the game. Update yours to use it."))
    first = start.end() + LENGTH_DIGITS
    length = _value(bare[start.end() : first])
    body, near_the_end = bare[first:][:length], bare[first:][max(0, length - SLIP) :][: 3 * SLIP]
    if length <= LONGEST_BODY:
        whole = _value(body)
        data = whole.to_bytes((whole.bit_length() + 7) // 8)
        if len(data) > 4 and zlib.crc32(data[1:-4]).to_bytes(4) == data[-4:]:
            return Line(Kind(start[1].lower()), data[1:-4])
    if length > LONGEST_BODY or END in near_the_end.lower():
        return UnusableError(_("A letter in it is wrong. Copy and paste it again, without typing."))
    return UnusableError(_("Part of it is missing. Copy all of it, from “Baumeister” to “end”."))


def _digits(value: int) -> str:
    digits = []
    while value:
        value, digit = divmod(value, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def _value(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * len(DIGITS) + DIGITS.index(digit)
    return value
