"""Unfinished games and the archive: one record a file."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from game.i18n import _
from game.rules.position import turns_in_game
from game.session.formats.record_file import parse_record, write_record
from game.session.formats.text import to_bytes
from game.session.match import Match
from game.session.new_game import now
from game.session.record import Origin, Record
from game.session.storage.home import Home, files_in, spare_of, unique_name


def is_finished(record: Record) -> bool:
    return record.resigned is not None or len(record.moves) == turns_in_game(len(record.players))


class Games:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.unfinished_folder = home.folder / "games"
        self.archive_folder = home.folder / "archive"
        self._unsaved: dict[str, Record] = {}

    def begin(self, record: Record) -> Match:
        match = self._match(record, f"{unique_name()}.json")
        match.save()
        return match

    def bring_in(self, record: Record) -> Match:
        """A record from outside. A finished one is archived once, however often it is opened."""
        digest = sha256(to_bytes(write_record(record))).hexdigest()
        record = replace(record, origin=Origin.IMPORTED, started=record.started or now())
        if not is_finished(record):
            return self.begin(record)
        match = self._match(record, f"imported-{digest[:16]}.json")
        match.save()
        return match

    def open(self, path: Path) -> Match | None:
        record = self.load(path)
        if record is None:
            return None
        if path.parent == self.archive_folder:
            return self._match(record, path.name)
        # A new name makes the file ours: a second copy of the game that has it open goes on
        # under the old one, and neither overwrites the other's moves.
        ours = path.with_name(f"{unique_name()}.json")
        try:
            path.rename(ours)
        except OSError:
            return self._match(record, path.name)
        with suppress(OSError):
            spare_of(path).rename(spare_of(ours))
        self._unsaved.pop(path.name, None)
        return self._match(record, ours.name)

    def load(self, path: Path) -> Record | None:
        return self._unsaved.get(path.name) or self._home.read(path, parse_record)

    def unfinished(self) -> list[Path]:
        """Latest first, with those that could not be saved yet."""
        paths = [path for path, _stat in files_in(self.unfinished_folder, ".json")]
        waiting = [name for name, record in self._unsaved.items() if not is_finished(record)]
        paths = [path for path in paths if path.name not in self._unsaved]
        paths += [self.unfinished_folder / name for name in waiting]
        # A crash just after a game's end leaves it in both folders.
        archived = {path for path in paths if self._is_archived(path.name)}
        return [path for path in reversed(paths) if path not in archived]

    def latest(self) -> tuple[Path, Record] | None:
        games = ((path, self.load(path)) for path in self.unfinished())
        return next(((path, record) for path, record in games if record), None)

    def delete(self, path: Path) -> None:
        self._unsaved.pop(path.name, None)
        self._home.remove(path)

    def export(self, record: Record) -> Path | None:
        """No player's name goes into the file's name."""
        path = self._home.folder / "exports" / f"game-{unique_name()}.json"
        if not self._home.write(path, to_bytes(write_record(record))):
            return None
        self._home.notices.append(_("The record was written to {path}").format(path=path))
        return path

    def flush(self) -> None:
        """Write every game that is not on the disk yet."""
        for name, record in list(self._unsaved.items()):
            finished, data = is_finished(record), to_bytes(write_record(record))
            folder = self.archive_folder if finished else self.unfinished_folder
            if self._home.write(folder / name, data, spare=not finished):
                del self._unsaved[name]
                if finished:
                    self._home.remove(self.unfinished_folder / name)

    def _is_archived(self, name: str) -> bool:
        with suppress(OSError):
            return (self.archive_folder / name).exists()
        return False

    def _match(self, record: Record, name: str) -> Match:
        def save(changed: Record) -> None:
            self._unsaved[name] = changed
            self.flush()

        return Match(record, save)
