"""A file that may be a record or a board."""

from pathlib import Path

from game.rules.board import Board
from game.session.formats.board_file import load_board
from game.session.formats.record_file import parse_record
from game.session.formats.text import decode, read_bytes
from game.session.record import Record


def load_any(path: Path) -> Record | Board:
    """Its contents decide, since editors and mail programs change a name's ending."""
    data = read_bytes(path)
    is_json = decode(data).lstrip().startswith("{") or path.suffix.lower() == ".json"
    return parse_record(data) if is_json else load_board(path)
