"""Writes a board into the text of a board file, and keeps a person's comments and unknown keys."""

from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from game.assets import asset
from game.formats.board_file import FRANKFURT_PATH, parse_board, write_board
from game.formats.parsing import FileError
from game.rules.board import Board
from game.text.translation import _


def rewritten(text: str, board: Board) -> str | None:
    """The text with only the values changed that differ. None unless it is our strict TOML."""
    with suppress(TOMLKitError, FileError, KeyError, TypeError, AttributeError, RecursionError):
        # The limits on size and depth come first.
        parse_board(text.encode())
        document = tomlkit.parse(text)
        _update(document, write_board(board))
        if parse_board((written := tomlkit.dumps(document)).encode()) == board:
            return written
    return None


def written_anew(board: Board) -> str:
    """The text of a new file, with notes for someone who goes on in a text editor."""
    guide = _(
        "Your own board. Change it in any text editor, save it, and choose it in set-up.\n"
        "name: up to 40 characters, and different for each district.\n"
        "disc: the five prices, clockwise, each 1 or 2.\n"
        "tile_values: the values of the four tiles of each kind, each 2 or 3.\n"
        'colour: "green", "yellow", "red", "purple" or "blue".\n'
        "Each colour needs one district each of 4, 5 and 6 plots.\n"
        'plots: each is "plain", "points" (2 points) or "coin".\n'
        'cranes: one or two offers. cost is 1 or 2; reward is "four" or "double".'
    )
    lines = asset(FRANKFURT_PATH).read_text("utf-8").splitlines()
    body = "\n".join(line for line in lines if not line.startswith("#"))
    document = tomlkit.parse("".join(f"# {line}\n" for line in guide.splitlines()) + f"\n{body}\n")
    _update(document, write_board(board))
    return tomlkit.dumps(document)


def _update(old: Any, new: Any) -> None:
    """Make a table or an array of the document equal to `new`, item by item."""
    if isinstance(new, list):
        while len(old) > len(new):
            del old[-1]
        for item in new[len(old) :]:
            old.append(_inline(item) if isinstance(old, tomlkit.items.Array) else item)
    for key, value in new.items() if isinstance(new, dict) else enumerate(new):
        if isinstance(value, dict | list):
            _update(old[key], value)
        elif old[key] != value:
            old[key] = value


def _inline(item: Any) -> Any:
    if not isinstance(item, dict):
        return item
    (table := tomlkit.inline_table()).update(item)
    return table
