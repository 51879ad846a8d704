"""An index of all finished games. Its file is only a cache, and is rebuilt from the records."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.progress.career import Career
from game.progress.rating import RATING_METHOD
from game.progress.summary import Summary
from game.storage.caches import read_cache, write_cache
from game.storage.disk import stamps_in
from game.storage.games import FinishedGames, Games
from game.storage.home import Home
from game.storage.migration import add_missing_profiles
from game.storage.profiles import Profiles

CACHE_FORMAT = 6
# While catching up, the cache is written after this many games, or a tenth of all if that is more.
GAMES_PER_WRITE = 256


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Pause the garbage collector.

    It would walk a large index again and again as it grows, and double the time.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class ArchiveIndex(FinishedGames):
    """A summary of each game in the archive.

    After `refresh`, games that the cache lacks are read a few at a time by `catch_up`.
    """

    def __init__(self, home: Home, games: Games, profiles: Profiles) -> None:
        self._games, self._profiles = games, profiles
        self._cache = home.folder / "cache" / "archive.json"
        self._stamps: dict[str, str] = {}
        self._by_stamp: dict[str, Summary] = {}
        self._missing: list[str] = []
        self._unwritten = 0
        games.finished = self

    @_gc_paused()
    def refresh(self) -> "ArchiveIndex":
        """Scan the archive's folder for new, changed and removed games. Returns self."""
        self._profiles.refresh()
        self._stamps = stamps_in(self._games.archive_folder, ".json")
        known = self._by_stamp or self._read_cache()
        self._by_stamp = {stamp: known[stamp] for stamp in self._stamps.values() if stamp in known}
        missing = (name for name, stamp in self._stamps.items() if stamp not in known)
        self._missing = sorted(missing, reverse=True)
        # A person whose profile's file was lost gets it back from one of their games.
        people = {id: stamp for stamp, game in self._by_stamp.items() for id in game.owners if id}
        lost = {stamp for id, stamp in people.items() if not self._profiles.has_heard_of(id)}
        self._missing += [name for name, stamp in self._stamps.items() if stamp in lost]
        # A game or two that have just ended should not flash a progress bar.
        self.catch_up(2)
        return self

    @property
    def progress(self) -> float:
        """The fraction of the archive that has been read, from 0 to 1."""
        return 1 - len(self._missing) / len(self._stamps) if self._missing else 1

    def catch_up(self, count: int = 16) -> bool:
        """Read up to `count` games that the index lacks. Returns whether there were any."""
        names, self._missing = self._missing[:count], self._missing[count:]
        for name in names:
            if found := self._games.load_with_position(self.path_of(name)):
                record, position = found
                self._by_stamp[self._stamps[name]] = game = Summary.of(record, position)
                self._unwritten += 1
                add_missing_profiles(self._profiles, [record.players] if game.owners else [])
        # Written part-way too, so that leaving the screen does not waste what was read.
        enough = max(GAMES_PER_WRITE, len(self._stamps) // 10) if self._missing else 1
        if self._unwritten >= enough:
            write_cache(self._cache, CACHE_FORMAT, self._by_stamp)
            self._unwritten = 0
        return bool(names)

    def finish(self) -> "ArchiveIndex":
        """Read all the games that the index lacks, however long it takes. Returns self."""
        while self.catch_up(GAMES_PER_WRITE):
            pass
        return self

    def ended(self) -> set[str]:
        return {game.id for game in self._summaries().values() if game.owners}

    def last_order(self) -> float:
        return max((game.order for game in self._summaries().values() if game.owners), default=0)

    def players_of(self, deal_digest: str) -> list[list[str | None]]:
        return [
            game.owners for game in self._summaries().values() if game.revealed_deal == deal_digest
        ]

    def path_of(self, name: str) -> Path:
        return self._games.archive_folder / name

    def find(self, game: Summary) -> Path | None:
        """The path of a file that holds that game with that ending, or None."""
        ending = game.ending
        names = (
            name for name, each in self.entries() if each.id == game.id and each.ending == ending
        )
        return next(map(self.path_of, names), None)

    def entries(self) -> list[tuple[str, Summary]]:
        """Each game's file name and summary, in the order of finishing.

        Games that could not be saved yet are included.
        """
        found = self._summaries()
        # Of a file's copies, one that has been reviewed comes first.
        return sorted(found.items(), key=lambda each: (each[1].order, not each[1].losses, each[0]))

    def listed(self) -> list[tuple[str, Summary]]:
        """The entries for the current profile's list, latest first and without duplicates."""
        entries, shown = self.entries(), []
        done = {game.ending for _name, game in entries if game.unlisted}
        for name, game in entries:
            if game.ending not in done and self._profiles.shows(game.owners):
                done.add(game.ending)
                shown.append((name, game))
        return shown[::-1]

    @_gc_paused()
    def career(self, person: str | None = None, method: int = RATING_METHOD) -> Career:
        """Work out the career of that profile, by default the current one."""
        games = (game for _name, game in self.entries())
        return Career(games, person or self._profiles.current.id, self._profiles.resolve_id, method)

    def _summaries(self) -> dict[str, Summary]:
        known = self._by_stamp
        found = {name: known[stamp] for name, stamp in self._stamps.items() if stamp in known}
        unsaved = self._games.unsaved.items()
        return found | {name: Summary.of(record) for name, record in unsaved if record.finished}

    def _read_cache(self) -> dict[str, Summary]:
        games = read_cache(self._cache, CACHE_FORMAT) or {}
        return {stamp: Summary._make(fields) for stamp, fields in games.items()}
