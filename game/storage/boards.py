"""The player's own board files."""

from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from game.formats.board_file import load_board, parse_board
from game.formats.parsing import FileError, decode, read_bytes
from game.rules.board import Board
from game.storage.disk import files_in
from game.storage.home import Home


class Boards:
    """Lists, imports, saves and removes the files in the player's boards folder."""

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

    def text_of(self, board: Board, source: Path | None) -> str:
        """A board as a file's text, with the comments of the file that it came from if possible."""
        # Imported here, since no start needs the library.
        from game.formats.board_writing import written_anew

        return self._rewritten(board, source) or written_anew(board)

    def save(self, board: Board, source: Path | None, as_copy: bool = False) -> Path | None:
        """Write a board into the file that it came from, or else into a new one.

        A file outside our folder, or one that is not strict TOML, stays as it is. Returns the path,
        or None if saving failed.
        """
        path = source
        if as_copy or not (path and path.parent == self.folder and self._rewritten(board, path)):
            names = (self.folder / f"my-city-{number}.toml" for number in count(1))
            taken = {each.name.lower() for each in (*self.files(), *self._home.queue.waiting)}
            path = next(name for name in names if name.name not in taken)
        assert path
        return path if self._home.write(path, self.text_of(board, source).encode()) else None

    def remove(self, path: Path) -> None:
        """Delete a board's file. Games that were played on it have their own copy."""
        if path.parent == self.folder:
            self._home.remove(path)

    @staticmethod
    def _rewritten(board: Board, source: Path | None) -> str | None:
        from game.formats.board_writing import rewritten

        with suppress(FileError):
            return rewritten(decode(read_bytes(source)), board) if source else None
        return None
