"""A summary of every finished game. Its file is only a cache: the records are the truth."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.progress.career import Career
from game.progress.rating import METHOD
from game.progress.summary import Summary
from game.storage.caches import read_cache, write_cache
from game.storage.disk import stamps_in
from game.storage.games import FinishedGames, Games
from game.storage.home import Home
from game.storage.migration import add_missing_profiles
from game.storage.profiles import Profiles

FORMAT = 5
# On the way it is written after this many games, or a tenth of all if that is more.
GAMES_A_WRITE = 256


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The collector would walk a large index again and again as it grows, and double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class ArchiveIndex(FinishedGames):
    """After `refresh`, games that the cache lacks are read a few at a time by `catch_up`."""

    def __init__(self, home: Home, games: Games, profiles: Profiles) -> None:
        self._games, self._profiles = games, profiles
        self._cache = home.folder / "cache" / "archive.json"
        self._stamps: dict[str, str] = {}
        self._known: dict[str, Summary] = {}
        self._missing: list[str] = []
        self._unwritten = 0
        games.finished = self

    @_without_collecting()
    def refresh(self) -> "ArchiveIndex":
        """Look at the archive again."""
        self._profiles.refresh()
        self._stamps = stamps_in(self._games.archive_folder, ".json")
        known = self._known or self._read_cache()
        self._known = {stamp: known[stamp] for stamp in self._stamps.values() if stamp in known}
        missing = (name for name, stamp in self._stamps.items() if stamp not in known)
        self._missing = sorted(missing, reverse=True)
        # A person whose profile's file was lost gets it back from one of their games.
        people = {id: stamp for stamp, game in self._known.items() for id in game.owners if id}
        lost = {stamp for id, stamp in people.items() if not self._profiles.has_heard_of(id)}
        self._missing += [name for name, stamp in self._stamps.items() if stamp in lost]
        # A game or two that have just ended should not flash a progress bar.
        self.catch_up(2)
        return self

    @property
    def progress(self) -> float:
        return 1 - len(self._missing) / len(self._stamps) if self._missing else 1

    def catch_up(self, count: int = 8) -> bool:
        """Whether there was anything to read."""
        names, self._missing = self._missing[:count], self._missing[count:]
        for name in names:
            if record := self._games.load(self.path_of(name)):
                self._known[self._stamps[name]] = game = Summary.of(record)
                self._unwritten += 1
                add_missing_profiles(self._profiles, [record.players] if game.owners else [])
        # Also on the way, so that leaving the screen does not waste what was read.
        enough = max(GAMES_A_WRITE, len(self._stamps) // 10) if self._missing else 1
        if self._unwritten >= enough:
            write_cache(self._cache, FORMAT, self._known)
            self._unwritten = 0
        return bool(names)

    def finish(self) -> "ArchiveIndex":
        """Read all that is missing, however long it takes."""
        while self.catch_up(GAMES_A_WRITE):
            pass
        return self

    def ended(self) -> set[str]:
        return {game.id for game in self._summaries().values() if game.owners}

    def last_order(self) -> float:
        return max((game.order for game in self._summaries().values() if game.owners), default=0)

    def players_of(self, deal_digest: str) -> list[list[str | None]]:
        return [game.owners for game in self._summaries().values() if game.rehearses == deal_digest]

    def path_of(self, name: str) -> Path:
        return self._games.archive_folder / name

    def find(self, game: Summary) -> Path | None:
        ending = game.ending
        names = (
            name for name, each in self.entries() if each.id == game.id and each.ending == ending
        )
        return next(map(self.path_of, names), None)

    def entries(self) -> list[tuple[str, Summary]]:
        """By file name in the order of finishing, with those that could not be saved yet."""
        found = self._summaries()
        # Of a file's copies, one that has been reviewed comes first.
        return sorted(found.items(), key=lambda each: (each[1].order, not each[1].losses, each[0]))

    def listed(self) -> list[tuple[str, Summary]]:
        """What the current profile's list shows: a file's copies once, and latest first."""
        entries, shown = self.entries(), []
        done = {game.ending for _name, game in entries if game.unlisted}
        for name, game in entries:
            if game.ending not in done and self._profiles.shows(game.owners):
                done.add(game.ending)
                shown.append((name, game))
        return shown[::-1]

    @_without_collecting()
    def career(self, person: str | None = None, method: int = METHOD) -> Career:
        """By default, the current profile's."""
        games = (game for _name, game in self.entries())
        return Career(games, person or self._profiles.current.id, self._profiles.whose, method)

    def _summaries(self) -> dict[str, Summary]:
        known = self._known
        found = {name: known[stamp] for name, stamp in self._stamps.items() if stamp in known}
        unsaved = self._games.unsaved.items()
        return found | {name: Summary.of(record) for name, record in unsaved if record.finished}

    def _read_cache(self) -> dict[str, Summary]:
        games = read_cache(self._cache, FORMAT) or {}
        return {stamp: Summary._make(fields) for stamp, fields in games.items()}
