"""Recovers a record or board from text that mail, chat or a forum has altered."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress

from game.formats.parsing import FileError, NotationError, decode, parse_json
from game.text.translation import _

INVISIBLE_CHARACTERS = dict.fromkeys(map(ord, "\u200b\u200c\u2060\ufeff\xad"))
DOUBLE_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"'))
MAIL_HEADER = re.compile(r"^(mime-version|content-transfer-encoding):", re.I | re.M)
REPLY_PREFIX = re.compile(r"^[ \t]*(?:[>|][ \t]*)+", re.M)
LINE_TAG = re.compile(r"<(?:br|/p|/div|/pre)\b[^<>]{0,200}>", re.I)
TAG = re.compile(r"</?[a-z][^<>]{0,500}>", re.I)
MARKDOWN_ESCAPE = re.compile(r"\\([][{}_*])")
OBJECT_START = re.compile(r'\{\s*"')
STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}]', re.S)
STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.S)
RECORD_OR_BOARD_KEY = re.compile(r'"\s*(players|tiles|districts)\s*"\s*:', re.I)
NARROWEST_WRAP = 40


def plain_text(text: str) -> str:
    """Return the text without a mail's encoding, a page's markup, or a reply's quoting."""
    if MAIL_HEADER.search(text.partition("\n\n")[0]):
        text = _mail_body(text)
    if "&quot;" in text or "&#34;" in text or LINE_TAG.search(text):
        text = html.unescape(TAG.sub("", LINE_TAG.sub("\n", text)))
    return MARKDOWN_ESCAPE.sub(r"\1", REPLY_PREFIX.sub("", text.translate(INVISIBLE_CHARACTERS)))


def holds_json(text: str) -> bool:
    """Return whether the text contains a JSON key of a record or a board."""
    return bool(RECORD_OR_BOARD_KEY.search(plain_text(text).translate(DOUBLE_QUOTES)))


def find_json(text: str) -> object:
    """Parse the text as JSON or, failing that, the one record or board embedded in it."""
    try:
        return parse_json(text)
    except NotationError as error:
        fault: FileError = error
    plain = plain_text(text)
    # Curled quotes may be part of a name, so they are straightened only if nothing else helps.
    for attempt in dict.fromkeys((plain, plain.translate(DOUBLE_QUOTES))):
        try:
            if found := _different_objects(attempt):
                break
        except NotationError as error:
            # A line number is of use only if it is the file's own.
            if isinstance(error, CutOffError) or not text.lstrip().startswith("{"):
                fault = error
    else:
        raise fault
    if len(found) > 1:
        raise FileError(_("It holds more than one game. Keep only the one that you mean."))
    return found[0]


def parse_stored(data: bytes) -> object:
    """Parse a JSON file from the player's folder.

    One that is no longer strict JSON is read as leniently as a file from outside.
    """
    with suppress(ValueError, RecursionError):
        return json.loads(data)
    return find_json(decode(data))


class CutOffError(NotationError):
    """Raised for a record whose end is missing."""


def _different_objects(text: str) -> list[object]:
    found: list[object] = []
    for piece in _objects(text):
        if (value := parse_json(_rejoined(piece))) not in found:
            found.append(value)
        if len(found) > 1:
            break
    return found


def _objects(text: str) -> Iterator[str]:
    """Yield each outermost pair of braces that contains a key of a record or a board."""
    end = 0
    while opening := OBJECT_START.search(text, end):
        depth, end = 0, len(text)
        for token in STRING_OR_BRACE.finditer(text, opening.start()):
            depth += (token[0] == "{") - (token[0] == "}")
            if not depth:
                end = token.end()
                break
        piece = text[opening.start() : end]
        if RECORD_OR_BOARD_KEY.search(piece.replace("\n", "")):
            if depth:
                raise CutOffError(_("The record in it is cut off. Its end is missing."))
            yield piece


def _rejoined(piece: str) -> str:
    """Undo line breaks: those at a fixed column cut words, and any others stand for a space."""
    lines = piece.split("\n")
    widths = {len(line) for line in lines[1:-1]}
    if len(lines) > 3 and len(widths) == 1 and min(widths) >= NARROWEST_WRAP:
        return "".join(lines)
    return STRING.sub(lambda string: " ".join(filter(None, _lines_of(string[0]))), piece)


def _lines_of(text: str) -> Iterator[str]:
    return (line.strip() for line in text.split("\n"))


def _mail_body(text: str) -> str:
    """Return every text and attachment of a saved mail, joined."""
    import email

    texts = []
    with suppress(RecursionError):
        for part in email.message_from_bytes(text.encode(errors="replace")).walk():
            if isinstance(data := part.get_payload(decode=True), bytes):
                with suppress(FileError):
                    texts.append(decode(data))
    return "\n".join(texts) or text
