"""Parses a board file as a person types it: TOML, or near enough to have only one meaning."""

import re
from collections.abc import Iterator

from game.formats.extract import DOUBLE_QUOTES, holds_json, plain_text
from game.formats.parsing import FileError, NotationError, parse_toml, quoted_value
from game.text.translation import _

SINGLE_QUOTES = str.maketrans(dict.fromkeys("\u2018\u2019\u201a", "'"))
HEADER = re.compile(r"\[{1,2} *([^\W\d][\w .-]{0,40})\]{1,2}")
ENTRY = re.compile(r'"?([^\W\d][\w -]{0,40})"? *[=:](.*)', re.S)
COMMENT = re.compile(r'("[^"\n]*+")|(?:#|//).*')
TOKEN = re.compile(r""""[^"\n]*+"|'[^'\n]*+'|[][{}=:]|[^][{}=:,;"\s]++|\"""")
TOML_LIST = re.compile(r'^[ \t]*+[\w"-]++[ \t]*+=[ \t]*+\[', re.M)
MAX_BRACKET_DEPTH = 4
Data = dict[str, object]


def is_json(text: str) -> bool:
    """Return whether the text should be read as JSON rather than TOML.

    A board's comments are ignored, since they may quote a record.
    """
    if TOML_LIST.search(text):
        text = COMMENT.sub(lambda found: found[1] or "", text)
    return text.lstrip().startswith("{") or holds_json(text)


def parse_lenient_toml(text: str) -> object:
    """Parse the text as strict TOML, or else leniently; if both fail, raise the strict error."""
    try:
        return parse_toml(text)
    except NotationError as strict:
        try:
            return _tables(plain_text(text).translate(DOUBLE_QUOTES))
        except ValueError:
            raise strict from None


def _statements(text: str) -> Iterator[str]:
    """Yield the lines without comments, joining those that an open bracket spans."""
    pending: list[str] = []
    depth = 0
    for line in text.split("\n"):
        line = " ".join(COMMENT.sub(lambda found: found[1] or "", line).split())
        if pending or ENTRY.fullmatch(line):
            depth += sum((token in "[{") - (token in "]}") for token in TOKEN.findall(line))
        pending.append(line)
        if depth <= 0:
            yield " ".join(pending)
            pending, depth = [], 0
    if pending:
        raise ValueError("a bracket is not closed")


def _tables(text: str) -> Data:
    """Parse loose TOML into a dict, or raise ValueError.

    Other text before and after the board is skipped as a greeting. Within the board it is a
    mistake.
    """
    root: Data = {}
    table, after_stray_text = root, False
    for line in filter(None, _statements(text)):
        header, entry = HEADER.fullmatch(line), ENTRY.fullmatch(line)
        if entry and not entry[2].strip():
            entry = None
        if after_stray_text and (header or entry):
            raise ValueError("a line is neither a heading nor a key with its value")
        if header:
            table = _begin_table(root, header[1].strip().lower())
        elif entry:
            _put(table, entry[1].strip().lower(), entry[2])
        else:
            after_stray_text = table is not root or "=" in line
    if not any(isinstance(value, list) for value in root.values()):
        raise ValueError("there is no board")
    return root


def _begin_table(root: Data, heading: str) -> Data:
    """Add an empty table for a heading, and return it.

    The heading is `[[districts]]`, or `[[districts.cranes]]` for an offer of the last district.
    """
    outer, _dot, inner = heading.partition(".")
    tables = root.setdefault(outer, [])
    if inner and isinstance(tables, list) and tables and isinstance(tables[-1], dict):
        tables = tables[-1].setdefault(inner, [])
    if not isinstance(tables, list):
        raise ValueError("a heading is also a key")
    table: Data = {}
    tables.append(table)
    return table


def _put(table: Data, key: str, text: str) -> None:
    if key in table:
        raise FileError(_("{field} is given twice.").format(field=quoted_value(key)))
    text = text.strip(" ,;")
    if key == "name" and not text.startswith(('"', "[", "{")):
        # Without quotes a name is the rest of its line, whatever is in it.
        in_quotes = text.translate(SINGLE_QUOTES)[:1] == "'" == text.translate(SINGLE_QUOTES)[-1:]
        table[key] = text[1:-1] if in_quotes else text
        return
    tokens = TOKEN.findall(text if key == "name" else text.translate(SINGLE_QUOTES))
    value = _group(iter(tokens), "", 0)
    table[key] = value[0] if isinstance(value, list) and len(value) == 1 else value


def _group(tokens: Iterator[str], closing: str, depth: int) -> object:
    """Parse the tokens up to the closing bracket as a list or, if they include `=`, a dict.

    Commas are optional.
    """
    items: list[object] = []
    signs: list[int] = []
    for token in tokens:
        if token == closing:
            break
        if token in ("]", "}", '"') or depth > MAX_BRACKET_DEPTH:
            raise ValueError("a bracket or a quote has no partner")
        if token in ("=", ":"):
            signs.append(len(items))
        elif token in ("[", "{"):
            items.append(_group(tokens, "]" if token == "[" else "}", depth + 1))
        else:
            items.append(token[1:-1] if token[0] == token[-1] in "\"'" else token)
    if not signs:
        return items
    keys = [str(key).lower() for key in items[::2]]
    if signs != list(range(1, len(items), 2)) or len(set(keys)) != len(signs):
        raise ValueError("keys and values do not pair up")
    return dict(zip(keys, items[1::2], strict=True))
