"""Reads a file or pasted text that may be either a record or a board."""

import re

from game.formats.board_file import read_typed_board
from game.formats.extract import find_json
from game.formats.fields import Field
from game.formats.lenient_toml import is_json, parse_lenient_toml
from game.formats.parsing import FileError, NotationError, decode
from game.formats.record_file import read_record
from game.play.record import Record
from game.rules.board import Board
from game.text.normalising import fold
from game.text.translation import _

KEY_OR_HEADING = re.compile(r"^\W{0,8}\w[\w .]*+=|\[\[", re.M)


def parse_any(data: bytes) -> Record | Board:
    """Parse a record or a board, whichever the data holds.

    The contents decide, since editors and mail programs change a file's extension.
    """
    text = decode(data)
    if is_json(text):
        found = find_json(text)
        keys = {fold(key) for key in found} if isinstance(found, dict) else set()
        is_board = "districts" in keys and "board" not in keys
        return read_typed_board(found) if is_board else read_record(Field(found))
    try:
        return read_typed_board(parse_lenient_toml(text))
    except NotationError:
        if KEY_OR_HEADING.search(text):
            raise
        raise FileError(_("It holds neither a game nor a board.")) from None
