"""The player's own board files."""

from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from game.assets import asset
from game.formats.board_file import FRANKFURT_PATH, load_board, parse_board
from game.formats.parsing import FileError
from game.rules.board import Board
from game.storage.disk import files_in
from game.storage.home import Home
from game.text.translation import _


class Boards:
    """Lists, imports and creates the files in the player's boards folder."""

    def __init__(self, home: Home) -> None:
        self._home, self.folder = home, home.folder / "boards"

    @property
    def failure(self) -> str:
        """Why saving last failed."""
        return self._home.queue.failure

    def files(self) -> list[Path]:
        """List the board files, sorted by name.

        Editors add a suffix of their own, so a file without ".toml" in its name is listed too if it
        parses as a board.
        """
        paths = (path for path, _stat in files_in(self.folder, ".toml", ".txt", ".rtf", ".json"))
        return sorted(path for path in paths if ".toml" in path.name.lower() or self.try_load(path))

    def try_load(self, path: Path) -> Board | None:
        """Load a board file, or return None if it is not a valid board."""
        with suppress(FileError):
            return load_board(path)
        return None

    def import_board(self, data: bytes, name: str) -> Path | None:
        """Copy a board file into the folder, never replacing a different one.

        Returns the path of the copy or of an equal board, or None if saving failed.
        """
        if same := [path for path in self.files() if self.try_load(path) == parse_board(data)]:
            return same[0]
        copy = self.folder / f"{Path(name).stem.removesuffix('.toml')[:60].lstrip('.~')}.toml"
        if copy.name.lower() in {path.name.lower() for path in self.files()}:
            copy = copy.with_stem(f"{copy.stem}-{sha256(data).hexdigest()[:6]}")
        return copy if self._home.write(copy, data) else None

    def make_own(self) -> Path | None:
        """Write a commented copy of Frankfurt for the player to edit, under an unused name.

        Returns its path, or None if saving failed.
        """
        names = (self.folder / f"my-city-{number}.toml" for number in count(1))
        taken = {path.name.lower() for path in (*self.files(), *self._home.queue.waiting)}
        path = next(name for name in names if name.name not in taken)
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
        body = body.replace("Frankfurt", _("My city"))
        text = "".join(f"# {line}\n" for line in guide.splitlines()) + f"\n{body}\n"
        return path if self._home.write(path, text.encode()) else None
