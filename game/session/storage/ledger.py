"""A summary of every finished game. Its file is only a cache: the records are the truth."""

from pathlib import Path

from game.session.disk import files_in
from game.session.progress import Summary, ratings
from game.session.storage.caches import read_cache, write_cache
from game.session.storage.games import Games
from game.session.storage.home import Home

FORMAT = 3
GAMES_A_WRITE = 256


class Ledger:
    """After `refresh`, games that the cache lacks are read a few at a time by `catch_up`."""

    def __init__(self, home: Home, games: Games) -> None:
        self._games, self._cache = games, home.folder / "cache" / "archive.json"
        self._stamps: dict[Path, str] = {}
        self._known: dict[str, Summary] | None = None
        self._missing: list[Path] = []

    def refresh(self) -> "Ledger":
        """Look at the archive again."""
        files = files_in(self._games.archive_folder, ".json")
        self._stamps = {path: f"{path.name} {s.st_size} {s.st_mtime_ns}" for path, s in files}
        known = self._read_cache() if self._known is None else self._known
        self._known = {stamp: known[stamp] for stamp in self._stamps.values() if stamp in known}
        self._missing = [path for path, stamp in self._stamps.items() if stamp not in known]
        # A game or two that have just ended should not flash a progress bar.
        self.catch_up(2)
        return self

    @property
    def progress(self) -> float:
        return 1 - len(self._missing) / len(self._stamps) if self._missing else 1

    def catch_up(self, count: int = 8) -> bool:
        """Whether there was anything to read."""
        paths, self._missing = self._missing[:count], self._missing[count:]
        for path in paths:
            if (record := self._games.load(path)) and self._known is not None:
                self._known[self._stamps[path]] = Summary.of(record)
        # Also on the way, so that leaving the screen does not waste what was read.
        if paths and len(self._missing) % GAMES_A_WRITE in range(count):
            self._write_cache()
        return bool(paths)

    def entries(self) -> list[tuple[Path, Summary]]:
        """Oldest first, with those that could not be saved yet."""
        known = self._known or {}
        found = {path: known[stamp] for path, stamp in self._stamps.items() if stamp in known}
        for name, record in self._games.unsaved.items():
            if record.finished:
                found[self._games.archive_folder / name] = Summary.of(record)
        return sorted(found.items(), key=lambda entry: (entry[1].started, entry[0].name))

    def summaries(self) -> list[Summary]:
        return [summary for _, summary in self.entries()]

    def rating_change(self, name: str) -> tuple[float, float] | None:
        """The rating before and after the game in that file, if it is rated."""
        rated = {path.name: game for path, game in self.entries() if game.rated}
        if name not in rated or self._missing:
            return None
        history, index = ratings(rated.values()), list(rated).index(name)
        return history[index], history[index + 1]

    def _read_cache(self) -> dict[str, Summary]:
        games = read_cache(self._cache, FORMAT) or {}
        return {stamp: Summary(**fields) for stamp, fields in games.items()}

    def _write_cache(self) -> None:
        games = {stamp: vars(summary) for stamp, summary in (self._known or {}).items()}
        write_cache(self._cache, FORMAT, games)
