"""Reads whatever a player opens or pastes: a record, a board, or invitations and codes."""

from game.formats.any_file import parse_any
from game.formats.parsing import FileError, decode
from game.play.record import Record
from game.remote.lines import has_line
from game.rules.board import Board


def parse_arrival(data: bytes) -> Record | Board | str:
    """Return the record or the board in the data, or its text if it has an invitation or a code."""
    try:
        return parse_any(data)
    except FileError:
        # Only now, since a record may hold any words in its names.
        if has_line(text := decode(data)):
            return text
        raise
