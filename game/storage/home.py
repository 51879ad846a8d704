"""The folder of the player's files, and safe reading and writing in it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

from game.formats.extract import parse_stored
from game.formats.fields import Field, with_unknown_keys
from game.formats.parsing import (
    MAX_STORED,
    FileError,
    NewerFormatError,
    UnknownWordError,
    UnreadableError,
    read_bytes,
    to_bytes,
)
from game.retries import with_retries
from game.storage.disk import files_in, rename, spare_of, unique_name, write_atomically
from game.storage.save_queue import Data, Edit, PendingWrite, SaveQueue
from game.text.translation import _

T = TypeVar("T")
DOCUMENT_FORMAT = 1


def parse_document(data: bytes) -> Field:
    """Parse a JSON file of ours that is not a record, such as the settings or a profile."""
    root = Field(parse_stored(data))
    root.check_format(DOCUMENT_FORMAT)
    return root


class Home:
    """The player's folder, through which its files are read and written.

    Reading sees what still waits in the `queue`. `notices` is what the player should be told.
    """

    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("BAUMEISTER_HOME")
        usual = platformdirs.user_data_path("Baumeister", appauthor=False, roaming=True)
        self.folder = Path(chosen).expanduser().absolute() if chosen else usual
        self.notices: list[str] = []
        self.queue = SaveQueue(self._write, self.notices)
        # Files from a newer version, and those that could be neither read nor set aside.
        self._untouchable: set[Path] = set()
        # Those of them that may be readable later, as when a sync client lets go.
        self._unreadable: set[Path] = set()

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """Read and parse a file. Returns None if it is missing or cannot be used.

        A damaged one is set aside, and its spare copy takes its place.
        """
        if waiting := self.queue.waiting.get(path):
            with suppress(FileError):
                return parse(self._contents(path, waiting))
        return self._read_disk(path, parse)

    def with_copies(self, path: Path) -> list[Path]:
        """List the file and then a sync client's conflict copies, whose names contain its own."""
        others = (each for each in self.files(path.parent) if each != path)
        return [path, *(each for each in others if path.stem in each.name)]

    def files(self, folder: Path) -> list[Path]:
        """List a folder's JSON files, oldest first. Those that wait to be saved come last."""
        waiting = [path for path in self.queue.waiting if path.parent == folder]
        return [path for path, _stat in files_in(folder, ".json") if path not in waiting] + waiting

    def write(
        self,
        path: Path,
        data: bytes,
        spare: bool = False,
        when_saved: Callable[[], None] = lambda: None,
    ) -> bool:
        """Write a file, and a spare copy if asked. Returns whether it is on the disk now.

        If not, the old file is whole and the new one waits in the queue.
        """
        return self.queue.put(path, PendingWrite(data, [], spare, when_saved))

    def edit(self, path: Path, edit: Edit) -> None:
        """Change a document, and keep its other keys. One from a newer version stays as it is."""
        self.read(path, parse_document)
        if path not in self._untouchable - self._unreadable:
            waiting = self.queue.waiting.get(path) or PendingWrite(spare=True)
            waiting.edits.append(edit)
            self.queue.put(path, waiting)

    def leaves_alone(self, path: Path) -> bool:
        """Whether the file must not be written: it is from a newer version, or cannot be read."""
        return path in self._untouchable

    def remove(self, path: Path) -> None:
        """Delete a file, its spare copy and any write of it that is waiting."""
        self.queue.waiting.pop(path, None)
        for each in (path, spare_of(path)):
            with suppress(OSError):
                with_retries(each.unlink)

    def _read_disk(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a closed folder
            return None
        try:
            data = read_bytes(path, MAX_STORED)
        except UnreadableError as error:
            self._unreadable.add(path)
            self._leave_alone(path, error)
            return None
        if path in self._unreadable:
            self._unreadable.remove(path)
            self._untouchable.remove(path)
        try:
            return parse(data)
        except NewerFormatError as error:
            self._leave_alone(path, error)
        except FileError as error:
            if not isinstance(error, UnknownWordError) or _can_be_parsed(spare_of(path), parse):
                return self._recover(path, parse, error)
            newer = _("It may be from a newer version.")
            self._leave_alone(path, f"{newer} {error}")
        return None

    def _contents(self, path: Path, waiting: PendingWrite) -> bytes:
        if waiting.data is not None and not waiting.edits:
            return waiting.data
        stored = None
        with suppress(FileError):
            stored = parse_document(waiting.data) if waiting.data else None
        stored = stored or self._read_disk(path, parse_document)
        document: Data = stored.table() if stored else {"format": DOCUMENT_FORMAT}
        for edit in waiting.edits:
            document = edit(document)
        return to_bytes(document)

    def _write(self, path: Path, waiting: PendingWrite) -> str:
        data = self._contents(path, waiting)
        if self.leaves_alone(path):
            return _("its file must be left alone")
        try:
            write_atomically(path, data)
        except OSError as error:
            return error.strerror or str(error)
        if waiting.spare:
            with suppress(OSError):
                write_atomically(spare_of(path), data)
        return ""

    def _leave_alone(self, path: Path, problem: object) -> None:
        if not self.leaves_alone(path):
            self._untouchable.add(path)
            notice = _("{file} was left alone. {problem}")
            self.notices.append(notice.format(file=path.name, problem=problem))

    def _recover(self, path: Path, parse: Callable[[bytes], T], error: FileError) -> T | None:
        value = None
        with suppress(FileError):
            value = parse(data := read_bytes(spare_of(path), MAX_STORED))
        aside = path.with_name(f"{path.name}.damaged-{unique_name()}")
        try:
            rename(path, aside)
        except OSError:
            self._leave_alone(path, error)
            return value
        if value is None:
            notice = _("A damaged file was set aside as {file}.")
        else:
            notice = _("A damaged file was set aside as {file}. Its last good copy is in use.")
            # Renaming the spare, unlike copying it, needs no room on the disk.
            with suppress(OSError):
                rename(spare_of(path), path)
                write_atomically(spare_of(path), data)
        self.notices.append(notice.format(file=aside.name))
        return value


def edit_that_sets(changes: Data) -> Edit:
    """The edit that gives these keys these values."""
    return lambda stored: Field(with_unknown_keys(changes, stored)).table()


def _can_be_parsed(path: Path, parse: Callable[[bytes], object]) -> bool:
    with suppress(FileError):
        parse(read_bytes(path, MAX_STORED))
        return True
    return False
