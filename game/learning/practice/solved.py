"""Which puzzles a player has solved, and how their first try at each went."""

from collections.abc import Sequence
from pathlib import Path

from game.formats.fields import Field, read_optional
from game.storage.home import Home, edit_that_sets, parse_document
from game.storage.profiles import SOLVED_FILE
from game.storage.save_queue import Data

MOST_PUZZLES = 100_000
# By a puzzle's id, in the order of trying: whether it was solved at the first try, without help.
FirstTries = dict[str, bool]


def parse_solved(data: bytes) -> tuple[set[str], FirstTries]:
    """Return the solved puzzles and the first tries that a file holds."""
    document = parse_document(data)
    return _ids(document["solved"]), _first_tries(document)


def _ids(field: Field) -> set[str]:
    return {each.name() for each in field.items(0, MOST_PUZZLES)}


def _first_tries(document: Field) -> FirstTries:
    def read(field: Field) -> FirstTries:
        return {id: Field(solved).flag() for id, solved in field.table().items()}

    return read_optional(document, "first_tries", read) or {}


class Solved:
    """A player's progress in the puzzles.

    It is read from all the folders and any conflict copies, and written in the first folder. Ids
    that this release does not know are kept, and so are those that a second window added.
    """

    def __init__(self, home: Home, folders: Sequence[Path]) -> None:
        self._home, self._path = home, folders[0] / SOLVED_FILE
        self.ids: set[str] = set()
        self.first_tries: FirstTries = {}
        for path in (path for folder in folders for path in home.with_copies(folder / SOLVED_FILE)):
            self._unite(*home.read(path, parse_solved) or (set(), {}))

    def add(self, id: str) -> None:
        """Note that the puzzle has been solved."""
        if id not in self.ids:
            self.ids.add(id)
            self._home.edit(self._path, self._edit)

    def note_first_try(self, id: str, solved: bool) -> None:
        """Note how a try went, unless the puzzle has been tried or solved before."""
        if id not in self.first_tries and id not in self.ids:
            self.first_tries[id] = solved
            self._home.edit(self._path, self._edit)

    def _unite(self, ids: set[str], first_tries: FirstTries) -> None:
        """Where two computers disagree about a first try, it was missed."""
        self.ids |= ids
        for id, solved in first_tries.items():
            self.first_tries[id] = self.first_tries.get(id, True) and solved

    def _edit(self, stored: Data) -> Data:
        document = Field(stored)
        self._unite(read_optional(document, "solved", _ids) or set(), _first_tries(document))
        return edit_that_sets({"solved": sorted(self.ids), "first_tries": self.first_tries})(stored)
