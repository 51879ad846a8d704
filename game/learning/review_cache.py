"""The disk cache of review findings. A lost file is simply worked out again."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from game import VERSION
from game.ai.influences import Influences
from game.ai.level_list import LATEST_WEIGHTS
from game.formats.short_moves import read_short_move, write_short_move
from game.play.record import Record
from game.rules.moves import Move
from game.storage.caches import read_cache, write_cache
from game.storage.disk import files_in
from game.storage.home import Home
from game.thinker.verdict import Finding, Option, Parts, Verdict

# Another release or network may judge differently, so it must not reuse these findings.
CACHE_FORMAT = f"2 {VERSION} {LATEST_WEIGHTS}"
# How many cache files are kept, at about 30 kB each.
MOST_GAMES = 1000
FINDINGS_PER_WRITE = 8


class ReviewCache:
    """The folder of cached findings, with one file for each deal."""

    def __init__(self, home: Home) -> None:
        self._folder = home.folder / "cache" / "reviews"

    def of(self, record: Record) -> "DealCache":
        """Return the cache for the record's board, deal and number of players."""
        deal = repr((record.board, record.deal, len(record.players))).encode()
        return DealCache(self._folder / f"{sha256(deal).hexdigest()[:24]}.json")


class DealCache:
    """The cached findings of all games on one deal.

    A key stands for the moves up to the one that is judged.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._unsaved = path, 0
        self._stored: dict[str, Any] = read_cache(path, CACHE_FORMAT) or {}
        self._is_new = not self._stored

    @staticmethod
    def keys_of(moves: Sequence[Move], over: bool) -> list[str]:
        """Return one key for each move, and one for the final position if the game is over."""
        digest, keys = sha256(), []
        for word in [*map(write_short_move, moves), *["end"] * over]:
            digest.update(word.encode())
            keys.append(digest.hexdigest()[:12])
        return keys

    def __contains__(self, key: str) -> bool:
        return key in self._stored

    def __getitem__(self, key: str) -> Finding:
        leads, luck, *judged = self._stored[key]
        verdict = None
        if judged:
            played, best, parts, margin, hard, options = judged
            moves = read_short_move(played), read_short_move(best)
            verdict = Verdict(*moves, Parts(*parts), margin, hard, tuple(map(_option, options)))
        return Finding(tuple(leads), tuple(luck), verdict)

    def add(self, key: str, finding: Finding) -> None:
        row: list[object] = [finding.leads, finding.luck]
        if verdict := finding.verdict:
            row += map(write_short_move, (verdict.played, verdict.best))
            options = [(write_short_move(move), *rest) for move, *rest in verdict.options]
            row += [verdict.parts, verdict.margin, verdict.hard, options]
        self._stored[key] = row
        self._unsaved += 1
        if self._unsaved >= FINDINGS_PER_WRITE:
            self.save()

    def save(self) -> None:
        """Write any new findings. A new file also removes the oldest beyond `MOST_GAMES`."""
        if not self._unsaved:
            return
        write_cache(self._path, CACHE_FORMAT, self._stored)
        if self._is_new:
            for path, _stat in files_in(self._path.parent, ".json")[:-MOST_GAMES]:
                with suppress(OSError):
                    path.unlink()
        self._unsaved, self._is_new = 0, False


def _option(stored: Any) -> Option:
    move, behind, margin, (value, *rows) = stored
    return Option(read_short_move(move), behind, margin, Influences(value, *map(tuple, rows)))
