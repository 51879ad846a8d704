"""Which puzzles have been solved."""

from collections.abc import Sequence
from pathlib import Path

from game.formats.fields import Field, read_optional
from game.storage.home import Home, edit_that_sets, parse_document
from game.storage.profiles import SOLVED_FILE
from game.storage.save_queue import Data


def parse_solved(data: bytes) -> set[str]:
    """Return the puzzle ids that a file of solved puzzles holds."""
    return _ids(parse_document(data)["solved"])


def _ids(field: Field) -> set[str]:
    return {each.name() for each in field.items(0, 100_000)}


class Solved:
    """The ids of the puzzles that a player has solved.

    They are read from all the folders and any conflict copies, and written in the first folder. Ids
    that this release does not know are kept, and so are those that a second window added.
    """

    def __init__(self, home: Home, folders: Sequence[Path]) -> None:
        self._home, self._path = home, folders[0] / SOLVED_FILE
        paths = (path for folder in folders for path in home.with_copies(folder / SOLVED_FILE))
        self.ids = {id for path in paths for id in home.read(path, parse_solved) or ()}

    def add(self, id: str) -> None:
        def edit(stored: Data) -> Data:
            self.ids |= read_optional(Field(stored), "solved", _ids) or set()
            return edit_that_sets({"solved": sorted(self.ids)})(stored)

        if id not in self.ids:
            self.ids.add(id)
            self._home.edit(self._path, edit)
