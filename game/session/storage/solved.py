"""Which puzzles have been solved."""

from game.session.formats.fields import Field, with_unknown_keys
from game.session.formats.text import decode, parse_json, to_bytes
from game.session.storage.home import Home

FORMAT = 1


def parse_solved(data: bytes) -> tuple[set[str], dict[str, object]]:
    """The ids, and the data that they came from."""
    root = Field(parse_json(decode(data)))
    root.check_format(FORMAT)
    return {each.name() for each in root["solved"].items(0, 100_000)}, root.table()


class Solved:
    """Ids that this release does not know are kept, and so are those of a second copy."""

    def __init__(self, home: Home) -> None:
        self._home, self._path = home, home.folder / "puzzles.json"
        self.ids = self._read()[0]

    def add(self, id: str) -> None:
        stored, source = self._read()
        self.ids |= stored | {id}
        if self.ids == stored or self._home.leaves_alone(self._path):
            return
        data = with_unknown_keys({"format": FORMAT, "solved": sorted(self.ids)}, source)
        self._home.write_progress(self._path, to_bytes(data), spare=True)

    def _read(self) -> tuple[set[str], dict[str, object]]:
        return self._home.read(self._path, parse_solved) or (set(), {})
