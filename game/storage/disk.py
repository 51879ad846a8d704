"""Writing that survives a crash, on file systems as people really have them."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.retries import with_retries

# What a Mac and Microsoft Office leave beside a file, under nearly its name.
COMPANIONS = ("._", "~$")


def rename(path: Path, target: Path) -> None:
    with_retries(lambda: path.replace(target))


def unique_name() -> str:
    """Two copies of the game never pick the same one."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def write_atomically(path: Path, data: bytes, flushed: bool = True) -> None:
    """Unless it is `flushed`, a power cut may leave it damaged."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{unique_name()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if flushed:
                _flush(file.fileno())
        rename(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if flushed:
        _flush_folder(path.parent)


def _flush_folder(path: Path) -> None:
    """A new name is on the disk only once its folder is. Windows cannot open a folder."""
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
    return path.with_name(path.name + ".spare")


def true_path(path: Path) -> Path:
    """As other programs see it: the Microsoft Store's Python keeps AppData elsewhere."""
    return Path(os.path.realpath(path))


def files_in(folder: Path, *suffixes: str) -> list[tuple[Path, os.stat_result]]:
    """Oldest first."""
    found = [(folder / name, stat) for name, stat in _scan(folder, suffixes)]
    return sorted(found, key=lambda file: (file[1].st_mtime_ns, file[0].name))


def stamps_in(folder: Path, *suffixes: str) -> dict[str, str]:
    """By each file's name, a text that changes when the file does."""
    return {name: f"{name} {s.st_size} {s.st_mtime_ns}" for name, s in _scan(folder, suffixes)}


def _scan(folder: Path, suffixes: tuple[str, ...]) -> Iterator[tuple[str, os.stat_result]]:
    """A file that another copy of the game moves meanwhile is left out."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name.lower()
            with suppress(OSError):
                if name.endswith(suffixes) and not name.startswith(COMPANIONS) and entry.is_file():
                    yield entry.name, entry.stat()


def make_newest(path: Path) -> None:
    """Date a file after the others of its kind, even if the clock has been set back."""
    files = files_in(path.parent, path.suffix)
    if files and files[-1][0] != path:
        # FAT keeps times to two seconds.
        later = files[-1][1].st_mtime_ns + 2_000_000_000
        with suppress(OSError):
            os.utime(path, ns=(later, later))
