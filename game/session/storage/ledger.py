"""A summary of every archived game. Its file is only a cache: the records are the truth."""

import json
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game.session.progress import Summary
from game.session.storage.games import Games
from game.session.storage.home import Home, files_in, write_atomically

FORMAT = 1
GAMES_A_WRITE = 256


class Ledger:
    """Games that the cache lacks are read a few at a time by `catch_up`, between frames."""

    def __init__(self, home: Home, games: Games) -> None:
        self._games, self._cache = games, home.folder / "cache" / "archive.json"
        files = files_in(games.archive_folder, ".json")
        self._stamps = {path: f"{path.name} {s.st_size} {s.st_mtime_ns}" for path, s in files}
        cached = self._read_cache()
        self._known = {path: cached[s] for path, s in self._stamps.items() if s in cached}
        self._missing = [path for path in self._stamps if path not in self._known]

    @property
    def progress(self) -> float:
        return 1 - len(self._missing) / len(self._stamps) if self._missing else 1

    def catch_up(self, count: int = 8) -> bool:
        """Whether there was anything to read."""
        paths, self._missing = self._missing[:count], self._missing[count:]
        for path in paths:
            if record := self._games.load(path):
                self._known[path] = Summary.of(record)
        # Also on the way, so that leaving the screen does not waste what was read.
        if paths and len(self._missing) % GAMES_A_WRITE in range(count):
            self._write_cache()
        return bool(paths)

    def entries(self) -> list[tuple[Path, Summary]]:
        """Oldest first."""
        return sorted(self._known.items(), key=lambda entry: (entry[1].started, entry[0].name))

    def summaries(self) -> list[Summary]:
        return [summary for _, summary in self.entries()]

    def _read_cache(self) -> dict[str, Summary]:
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            data = json.loads(self._cache.read_bytes())
            if (data["format"], data["check"]) == (FORMAT, _check(data["games"])):
                return {stamp: Summary(**fields) for stamp, fields in data["games"].items()}
        return {}

    def _write_cache(self) -> None:
        games = {self._stamps[path]: vars(summary) for path, summary in self._known.items()}
        data = {"format": FORMAT, "check": _check(games), "games": games}
        with suppress(OSError):
            write_atomically(self._cache, json.dumps(data).encode())


def _check(games: object) -> int:
    return crc32(json.dumps(games).encode())
