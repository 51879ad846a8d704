"""The folder of the player's files, and safe reading and writing in it."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import platformdirs

from game.i18n import _
from game.session.formats.text import FileError, NewerFormatError, UnreadableError, read_bytes

T = TypeVar("T")


class Home:
    """`notices` collects what the player should be told."""

    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("BAUMEISTER_HOME")
        usual = platformdirs.user_data_path("Baumeister", appauthor=False, roaming=True)
        self.folder = Path(chosen).expanduser().absolute() if chosen else usual
        self.notices: list[str] = []
        # Files from a newer version, and those that could be neither read nor set aside.
        self._untouchable: set[Path] = set()

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """A file's contents. A damaged one is set aside, and its spare copy takes its place."""
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a closed folder
            return None
        try:
            return parse(read_bytes(path))
        except (NewerFormatError, UnreadableError) as error:
            if path not in self._untouchable:
                self._untouchable.add(path)
                notice = _("{file} was left alone. {problem}")
                self.notices.append(notice.format(file=path.name, problem=error))
            return None
        except FileError:
            return self._recover(path, parse)

    def write(self, path: Path, data: bytes, spare: bool = False) -> bool:
        """Whether it worked. If not, the old file is whole and there is a notice."""
        if path in self._untouchable:
            return False
        try:
            write_atomically(path, data)
            if spare:
                write_atomically(spare_of(path), data)
        except OSError as error:
            notice = _("Saving failed: {reason}. You can play on; each move tries again.")
            self.notices.append(notice.format(reason=error.strerror or error))
            return False
        return True

    def remove(self, path: Path) -> None:
        for each in (path, spare_of(path)):
            with suppress(OSError):
                each.unlink()

    def _recover(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        aside = path.with_name(f"{path.name}.damaged-{unique_name()}")
        try:
            path.rename(aside)
        except OSError:
            self._untouchable.add(path)
            aside = path
        try:
            value = parse(data := read_bytes(spare_of(path)))
        except FileError:
            notice = _("A damaged file was set aside as {file}.")
            self.notices.append(notice.format(file=aside.name))
            return None
        notice = _("A damaged file was set aside as {file}. Its last good copy is in use.")
        self.notices.append(notice.format(file=aside.name))
        self.write(path, data)
        return value


def spare_of(path: Path) -> Path:
    return path.with_name(path.name + ".spare")


def unique_name() -> str:
    """Names sort by time, and two copies of the game never pick the same one."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{unique_name()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    # The new name is on the disk only once the folder is. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def files_in(folder: Path, suffix: str) -> list[tuple[Path, os.stat_result]]:
    """Oldest first. A file that another copy of the game moves meanwhile is left out."""
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.lower().endswith(suffix) and entry.is_file():
                    found.append((folder / entry.name, entry.stat()))
    return sorted(found, key=lambda file: (file[1].st_mtime_ns, file[0].name))
