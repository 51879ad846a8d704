"""Converts between plain data and the bytes of JSON or TOML files, as people save them."""

import json
import re
import tomllib
from pathlib import Path

from game.retries import with_retries
from game.text.printable import printable
from game.text.translation import _

MAX_BYTES = 1 << 20
MAX_DEPTH = 32
MAX_NAME = 40

# What we save again can be larger than what we were given: one byte of Windows-1252 becomes three.
MAX_STORED = 8 * MAX_BYTES
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
CURLED_QUOTES = str.maketrans(dict.fromkeys("“”„", '"'))
STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
JSON_TOKEN = re.compile(STRING + r"|[][{}]|[A-Za-z]+|[^\S \t\n]|,(?=\s*+[]}])")
TOML_TOKEN = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    rf"|{STRING}|'[^'\n]*+'?|#[^\n]*+|[][{{}}.=,\n]|[^\S \t\n]",
    re.DOTALL,
)


class FileError(Exception):
    """A file that cannot be used. The message is one line, written for the player."""


class NotationError(FileError):
    """Text that is not strict JSON or TOML. A lenient parser may still read it."""


class NewerFormatError(FileError):
    """A valid file from a later release, which must be left alone."""


class UnknownWordError(FileError):
    """A word that is not among those allowed. A later release may well know it."""


class UnreadableError(FileError):
    """A file that the operating system would not read. Its contents may well be valid."""


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Return a file's bytes, or raise UnreadableError.

    At most `limit` + 1 bytes are read, which is enough to refuse a file that is too large.
    """
    try:
        with with_retries(lambda: path.open("rb")) as file:
            return file.read(limit + 1)
    except OSError as error:
        message = _("The file cannot be read: {reason}.")
        raise UnreadableError(message.format(reason=error.strerror)) from error


def decode(data: bytes) -> str:
    """Decode a file of unknown encoding; raise FileError if it is too large, empty or not text."""
    # Imported here, since it takes 0.1 s that a start does not need.
    import chardet

    if len(data) > MAX_BYTES:
        raise FileError(_("It is larger than the limit of 1 MB."))
    _refuse_other_kinds(data)
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)
    try:
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeError as error:
        raise FileError(_("It is not text in UTF-8, UTF-16 or Windows-1252.")) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
    if not text.strip():
        raise FileError(_("It is empty."))
    return text


def _refuse_other_kinds(data: bytes) -> None:
    if data.startswith(b"\0\5\x16\7"):
        problem = _('It is only a Mac\'s note about another file. Open the one without "._".')
        raise FileError(problem)
    if data.startswith((b"{\\rtf", b"PK\3\4", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise FileError(_("It is a formatted document or an archive. Save it as plain text."))
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")):
        raise FileError(_("It is a picture, not text."))


def parse_json(text: str) -> object:
    try:
        return json.loads(_tidied(text, JSON_TOKEN), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        message = _("It is not valid JSON: line {line}, column {column}: {reason}.")
        place = {"line": error.lineno, "column": error.colno}
        raise NotationError(message.format(reason=error.msg, **place)) from error
    except ValueError as error:
        raise FileError(_("It holds a number that is too long.")) from error


def parse_toml(text: str) -> object:
    try:
        return tomllib.loads(_tidied(text, TOML_TOKEN))
    except tomllib.TOMLDecodeError as error:
        # Some editors curl each quote that is typed.
        if (straight := text.translate(CURLED_QUOTES)) != text:
            return parse_toml(straight)
        reason = printable(str(error))[:200]
        raise NotationError(_("It is not valid TOML: {reason}.").format(reason=reason)) from error
    except ValueError as error:
        raise FileError(_("It holds a number that is too long.")) from error


def _tidied(text: str, tokens: re.Pattern[str]) -> str:
    """Mend odd spaces, capitals and a list's last comma, and refuse deep nesting before parsing.

    Each dot of a TOML key is a level too, and the parser's cost grows with their square.
    """
    depth = dots = 0

    def tidy(match: re.Match[str]) -> str:
        nonlocal depth, dots
        token = match[0]
        if token[0] in "\"'#":
            return token
        depth = max(0, depth + (token in "[{") - (token in "]}"))
        dots = dots + 1 if token == "." else 0
        if depth + dots > MAX_DEPTH:
            message = _("It is nested deeper than the limit of {limit} levels.")
            raise NotationError(message.format(limit=MAX_DEPTH))
        needless = (token.isspace() and token != "\n") or (token == "," and tokens is JSON_TOKEN)
        return " " if needless else token.lower()

    return tokens.sub(tidy, text)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result: dict[str, object] = {}
    for key, value in pairs:
        if key in result:
            raise FileError(_("{field} is given twice.").format(field=quoted_value(key)))
        result[key] = value
    return result


def quoted_value(value: object) -> str:
    """Format a value for an error message: short, and on one line."""
    try:
        text = printable(json.dumps(value, ensure_ascii=False, default=str)[: MAX_NAME + 10])
    except ValueError:
        # Python refuses to format an integer of thousands of digits.
        return "…"
    return text if len(text) < MAX_NAME + 10 else text + "…"


def to_bytes(data: object) -> bytes:
    """Encode a dict as JSON, with one top-level key a line.

    Where that would pass MAX_BYTES, it is written with no spaces.
    """
    assert isinstance(data, dict)
    lines = (json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in data.items())
    spaced = ("{\n " + ",\n ".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")
    if len(spaced) <= MAX_BYTES:
        return spaced
    compact = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return compact.encode("utf-8", "backslashreplace")
