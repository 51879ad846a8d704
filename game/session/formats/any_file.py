"""A file or a pasted text that may be a record or a board."""

import re
from pathlib import Path

from game.i18n import _
from game.rules.board import Board
from game.session.formats.board_file import parse_board
from game.session.formats.fields import fold
from game.session.formats.record_file import parse_record
from game.session.formats.text import FileError, NotationError, decode, read_bytes
from game.session.formats.typed import parse_typed
from game.session.formats.wrapping import find_json, holds_json
from game.session.record import Record

KEY_OR_HEADING = re.compile(r"^\W{0,8}\w[\w ]{0,40}=|\[\[", re.M)


def load_any(path: Path) -> Record | Board:
    return parse_any(read_bytes(path))


def parse_any(data: bytes) -> Record | Board:
    """The contents decide, since editors and mail programs change a name's ending."""
    text = decode(data)
    is_json = text.lstrip().startswith("{")
    try:
        found = find_json(text) if is_json else parse_typed(text)
    except NotationError:
        if is_json or holds_json(text) or KEY_OR_HEADING.search(text):
            raise
        raise FileError(_("It holds neither a game nor a board.")) from None
    keys = {fold(key) for key in found} if isinstance(found, dict) else set()
    is_board = "board" not in keys and ("districts" in keys or not (is_json or holds_json(text)))
    return parse_board(data) if is_board else parse_record(data)
