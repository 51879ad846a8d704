"""A file or a pasted text that may be a record or a board."""

import re
from pathlib import Path

from game.i18n import _
from game.rules.board import Board
from game.session.formats.board_file import read_typed_board
from game.session.formats.fields import Field, fold
from game.session.formats.record_file import read_record
from game.session.formats.text import FileError, NotationError, decode, read_bytes
from game.session.formats.typed import is_json, parse_typed
from game.session.formats.wrapping import find_json
from game.session.record import Record

KEY_OR_HEADING = re.compile(r"^\W{0,8}\w[\w .]*+=|\[\[", re.M)


def load_any(path: Path) -> Record | Board:
    return parse_any(read_bytes(path))


def parse_any(data: bytes) -> Record | Board:
    """The contents decide, since editors and mail programs change a name's ending."""
    text = decode(data)
    if is_json(text):
        found = find_json(text)
        keys = {fold(key) for key in found} if isinstance(found, dict) else set()
        is_board = "districts" in keys and "board" not in keys
        return read_typed_board(found) if is_board else read_record(Field(found))
    try:
        return read_typed_board(parse_typed(text))
    except NotationError:
        if KEY_OR_HEADING.search(text):
            raise
        raise FileError(_("It holds neither a game nor a board.")) from None
