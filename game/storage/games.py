"""Stores unfinished games and the archive of finished ones, with one record in each file."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path

from game.formats.parsing import to_bytes
from game.formats.record_file import parse_stored_game, parse_stored_record, write_record
from game.play.clock import local_now, milliseconds, now
from game.play.kinds import GAME_KINDS, kind_of
from game.play.match import Match
from game.play.record import Aid, Origin, Record
from game.progress.profile import owners
from game.progress.rated_games import is_at_stake, is_rated, removing_is_giving_up
from game.rules.position import Position
from game.storage.disk import make_newest, rename, spare_of, unique_name
from game.storage.home import Home
from game.storage.record_header import RecordHeader, read_header
from game.text.translation import _


def record_to_share(match: Match) -> bytes:
    """Serialise the record for sharing. It shows the bag, so an unfinished game is marked aided."""
    if not match.over:
        assert not kind_of(match.record).is_shared
        match.mark(Aid.RECORD)
    return to_bytes(write_record(match.record))


class FinishedGames:
    """The questions that saving a game asks of the archive.

    This base class answers as an empty archive would. ArchiveIndex gives the real answers.
    """

    def refresh(self) -> object:
        """Scan the archive for changes."""

    def ended(self) -> set[str]:
        """The identities of the household's finished games."""
        return set()

    def last_order(self) -> float:
        """The `order` of the household's game that ended last, or 0 if there is none."""
        return 0

    def players_of(self, deal_digest: str) -> list[list[str | None]]:
        """The owners of each game that gave that deal away. An imported one has none."""
        return []


class Games:
    """Begins, opens, lists and saves games."""

    def __init__(self, home: Home) -> None:
        self._home, self.finished = home, FinishedGames()
        self.unfinished_folder = home.folder / "games"
        self.archive_folder = home.folder / "archive"
        self.export_folder = home.folder / "exports"
        self._last_saved: dict[Path, Record] = {}

    @property
    def unsaved(self) -> dict[str, Record]:
        """The games that could not be saved yet, by file name. The latest is last."""
        waiting = (path for path in self._home.queue.waiting if path in self._last_saved)
        return {path.name: self._last_saved[path] for path in waiting}

    @property
    def failure(self) -> str:
        """Why saving last failed."""
        return self._home.queue.failure

    def unsaved_match(self, name: str) -> Match | None:
        """Open the unsaved game with that file name, or return None if there is none."""
        return self._match(self.unsaved[name], name) if name in self.unsaved else None

    def begin(self, record: Record) -> Match:
        """Start a match from a new record, and save it under a new name."""
        if kind_of(record).for_the_calendar and not record.finished:
            self.finished.refresh()
            record = self._marked_if_deal_known(record)
        return self._new_match(record, f"{unique_name()}.json")

    def archive(self, record: Record, name: str) -> Record:
        """Save a finished game that was kept elsewhere until now. Returns it as it is saved."""
        record = record if record.ended else self._conclude(replace(record, ended=now()))
        self._save(name, record)
        return record

    def import_game(self, record: Record) -> Match:
        """Import a record and open it.

        It is one game here, however often it is opened or continued.
        """
        digest = sha256(to_bytes(write_record(record))).hexdigest()[:16]
        started = record.started or local_now()
        record = replace(record.listed(), origin=Origin.IMPORTED, started=started)
        known = {
            p: game for p, game in self._on_same_deal(record).items() if not kind_of(game).personal
        }
        same = next((path for path, game in known.items() if game.imported == digest), None)
        if same and (match := self.open(same)):
            if match.record.moves != record.moves:
                self._home.notices.append(_("You go on where you left this file's game."))
            return match
        if record.finished:
            match = self._new_match(record, f"imported-{digest}.json")
        else:
            match = self.begin(replace(record, imported=digest))
        earlier = [path for path, game in known.items() if record.continues(game)]
        if earlier and match.name not in self.unsaved:
            self._home.remove(max(earlier, key=lambda path: len(known[path].moves)))
        return match

    def open(self, path: Path) -> Match | None:
        """Open a stored game, or return None if it cannot be read. An unfinished one is renamed."""
        record = self.load(path)
        if record is None:
            return None
        if path.parent == self.archive_folder:
            return self._match(record, path.name)
        if record.rated is None and is_rated(record):
            # From here on an aid no longer makes it unrated.
            record = replace(record, rated=True)
        self._drop_older_copies(path, record)
        if path.name in self.unsaved:
            return self._new_match(record, path.name)
        # A new name makes the file ours: a second copy of the game that has it open goes on
        # under the old one, and neither overwrites the other's moves.
        ours = path.with_name(f"{unique_name()}.json")
        try:
            rename(path, ours)
        except OSError:
            return self._match(record, path.name)
        with suppress(OSError):
            rename(spare_of(path), spare_of(ours))
        make_newest(ours)
        return self._match(record, ours.name)

    def load(self, path: Path) -> Record | None:
        """Read a game's record, preferring an unsaved newer state. None if it cannot be read."""
        return self.unsaved.get(path.name) or self._home.read(path, parse_stored_record)

    def load_with_position(self, path: Path) -> tuple[Record, Position] | None:
        """As `load`, with the last position, and without a second replay to find that."""
        if record := self.unsaved.get(path.name):
            return record, record.position()
        return self._home.read(path, parse_stored_game)

    def header(self, path: Path) -> Record | RecordHeader:
        """Read a game's header without replaying it. An unsaved game gives its whole record."""
        return self.unsaved.get(path.name) or read_header(path)

    def unfinished(self) -> list[Path]:
        """List the files of the unfinished games, latest first.

        A copy is left out if its game has ended, or has gone on in another.
        """
        paths, copies = self._files(), defaultdict(list)
        ended = self.finished.ended() if paths else set()
        for path in paths:
            header = self.header(path)
            # An imported game has the id of the one that it was copied from.
            personal = GAME_KINDS[header.origin].personal
            if not (personal and header.identity in ended):
                copies[header.identity, personal].append(path)
        kept = {path for same in copies.values() for path in self._furthest(same)}
        return [path for path in paths if path in kept]

    def latest(
        self, wanted: Callable[[Record], bool] = lambda _record: True
    ) -> tuple[Path, Record] | None:
        """The path and record of the latest unfinished game that is `wanted`, or None."""
        games = ((path, self.load(path)) for path in self.unfinished())
        return next(((path, record) for path, record in games if record and wanted(record)), None)

    def under_way(self, record: Record, whose: Callable[[str], str | None]) -> Path | None:
        """The unfinished game to take up in place of this new one, if its kind asks for that."""

        def key(game: Record) -> object:
            people = [owner and whose(owner) for owner in owners(game.players)]
            return kind_of(game), game.number, game.challenge, people

        found = kind_of(record).one_a_deal and self.latest(lambda other: key(other) == key(record))
        return found[0] if found else None

    def remove(self, path: Path) -> None:
        """Take a game off the lists.

        A result still counts, and a game that cannot be dropped without giving up is resigned.
        """
        record = self.load(path)
        if not (record and (record.finished or removing_is_giving_up(record))):
            if record:
                self._drop_older_copies(path, record)
            self._home.remove(path)
        elif match := self.open(path):
            if not match.over:
                match.resign(record.people[0])
            match.unlist()

    def export(self, data: bytes, suffix: str = ".json", kind: str = "game") -> Path | None:
        """Write a file to the exports folder. Returns its path, or None while it waits to be saved.

        No player's name goes into the path.
        """
        path = self.export_folder / f"{kind}-{unique_name()}{suffix}"
        return path if self._home.write(path, data) else None

    def _files(self) -> list[Path]:
        """List the files of unfinished games, latest first, without those that are archived.

        A crash just after a game's end leaves it in both folders.
        """
        paths = reversed(self._home.files(self.unfinished_folder))
        return [path for path in paths if not self._is_archived(path.name)]

    def _is_archived(self, name: str) -> bool:
        with suppress(OSError):
            path = self.archive_folder / name
            return path in self._home.queue.waiting or path.exists()
        return False

    def _on_same_deal(self, record: Record) -> dict[Path, Record]:
        """The unfinished games with the same tiles."""
        paths = (p for p in self._files() if self.header(p).deal_digest == record.deal_digest)
        return {path: game for path in paths if (game := self.load(path))}

    def _furthest(self, copies: list[Path]) -> list[Path]:
        """Keep the copies of a game that hold something no other does. Of equal ones, the first."""
        if len(copies) == 1:
            return copies
        kept: dict[Path, Record] = {}
        for path in copies:
            if (game := self.load(path)) and not any(_supersedes(o, game) for o in kept.values()):
                kept = {p: other for p, other in kept.items() if not _supersedes(game, other)}
                kept[path] = game
        return list(kept)

    def _drop_older_copies(self, path: Path, record: Record) -> None:
        for other, game in self._on_same_deal(record).items():
            if other != path and _supersedes(record, game):
                self._home.remove(other)

    def _marked_if_deal_known(self, record: Record) -> Record:
        """Mark a game that counts as assisted if its player has had its tiles in another."""
        if not is_at_stake(record):
            return record
        tables = self.finished.players_of(record.deal_digest)
        unfinished = self._on_same_deal(record).values()
        tables += [_owners_of(game) for game in unfinished if kind_of(game).reveals_deal]
        seen = any(_gives_away(table, record) for table in tables)
        return record.with_aid(Aid.RECORD) if seen else record

    def _conclude(self, record: Record) -> Record:
        """Finish the record of a game that has just ended.

        It is ordered after all games before it, whatever the clock says.
        """
        self.finished.refresh()
        if milliseconds(record.ended) <= (last := self.finished.last_order()):
            record = replace(record, order=int(last) + 1)
        return self._marked_if_deal_known(record)

    def _new_match(self, record: Record, name: str) -> Match:
        # Mark now, since this game may be gone when those that it gives away end.
        for path, game in (
            self._on_same_deal(record).items() if kind_of(record).reveals_deal else ()
        ):
            if is_at_stake(game) and _gives_away(_owners_of(record), game):
                self._save(path.name, replace(game.with_aid(Aid.RECORD), rated=is_rated(game)))
        match = self._match(record, name)
        match.save()
        return match

    def _match(self, record: Record, name: str) -> Match:
        return Match(record, partial(self._save, name), name, self._conclude)

    def _save(self, name: str, record: Record) -> None:
        unfinished = self.unfinished_folder / name
        path = self.archive_folder / name if record.finished else unfinished

        def when_saved() -> None:
            del self._last_saved[path]
            if record.finished:
                self._home.remove(unfinished)
            else:
                make_newest(path)

        self._home.queue.waiting.pop(unfinished, None)
        self._last_saved[path] = record
        self._home.write(path, to_bytes(write_record(record)), not record.finished, when_saved)


def _owners_of(game: Record) -> list[str | None]:
    return owners(game.players) if kind_of(game).personal else []


def _gives_away(table: list[str | None], record: Record) -> bool:
    """Whether a game of those owners showed the record's player its tiles.

    A game without owners shows them to everyone.
    """
    return not any(table) or any(id in table for id in owners(record.players) if id)


def _supersedes(game: Record, copy: Record) -> bool:
    """Whether `copy` is an earlier state of `game`, and so can be deleted."""
    same = (game.identity, game.imported) == (copy.identity, copy.imported)
    return same and game.continues(copy) and set(copy.aids) <= set(game.aids)
