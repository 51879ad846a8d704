"""File operations that survive a crash and allow for the quirks of common file systems."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.retries import with_retries

# What a Mac and Microsoft Office leave beside a file, under nearly its name.
COMPANION_PREFIXES = ("._", "~$")


def rename(path: Path, target: Path) -> None:
    """Rename a file, replacing the target, and retry if the file is briefly locked."""
    with_retries(lambda: path.replace(target))


def unique_name() -> str:
    """Make a file name from the time and random digits, so no two copies of the game share it."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def write_atomically(path: Path, data: bytes, flushed: bool = True) -> None:
    """Write a file through a temporary one, so that it is replaced whole or not at all.

    Unless it is `flushed`, a power cut may leave it damaged.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    temp = path.with_name(f".{unique_name()}.tmp")
    try:
        with temp.open("wb") as file:
            file.write(data)
            file.flush()
            if flushed:
                _flush(file.fileno())
        rename(temp, path)
    except OSError:
        with suppress(OSError):
            temp.unlink()
        raise
    if flushed:
        _flush_folder(path.parent)


def _flush_folder(path: Path) -> None:
    """Flush a folder to the disk, since a new name is only safe once its folder is.

    Windows cannot open a folder, so there it does nothing.
    """
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Network drives know only fsync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def spare_of(path: Path) -> Path:
    """The path of a file's spare copy, which replaces it if it is damaged."""
    return path.with_name(path.name + ".spare")


def true_path(path: Path) -> Path:
    """Resolve a path to where other programs see it.

    The Microsoft Store's Python keeps AppData elsewhere.
    """
    return Path(os.path.realpath(path))


def files_in(folder: Path, *suffixes: str, latest: int = 0) -> list[tuple[Path, os.stat_result]]:
    """List a folder's files with those suffixes, each with its status, oldest first.

    With `latest`, only so many of the newest are listed.
    """
    found = sorted(_scan(folder, suffixes), key=lambda file: (file[1].st_mtime_ns, file[0]))
    return [(folder / name, stat) for name, stat in found[-latest:]]


def stamps_in(folder: Path, *suffixes: str) -> dict[str, str]:
    """Map the name of each file with those suffixes to a text that changes when the file does."""
    return {name: f"{name} {s.st_size} {s.st_mtime_ns}" for name, s in _scan(folder, suffixes)}


def _scan(folder: Path, suffixes: tuple[str, ...]) -> Iterator[tuple[str, os.stat_result]]:
    """Yield the name and status of each file with one of those suffixes.

    A file that another copy of the game moves meanwhile is left out.
    """
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name.lower()
            with suppress(OSError):
                if (
                    name.endswith(suffixes)
                    and not name.startswith(COMPANION_PREFIXES)
                    and entry.is_file()
                ):
                    yield entry.name, entry.stat()


def make_newest(path: Path) -> None:
    """Date a file after the others of its kind, even if the clock has been set back."""
    files = files_in(path.parent, path.suffix)
    if files and files[-1][0] != path:
        # FAT keeps times to two seconds.
        later = files[-1][1].st_mtime_ns + 2_000_000_000
        with suppress(OSError):
            os.utime(path, ns=(later, later))
