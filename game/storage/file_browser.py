"""Looking for a record or a board among the player's folders."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from game.storage.disk import files_in
from game.text.translation import translatable

# Mail programs and editors put endings of their own on a record.
SUFFIXES = (".json", ".toml", ".txt", ".rtf", ".eml", ".html", ".htm", ".md")


def places(exports: Path) -> dict[str, Path]:
    """Where files tend to arrive, by translatable names. The home folder is always there."""
    found = {
        translatable("Downloads"): platformdirs.user_downloads_path(),
        translatable("Desktop"): platformdirs.user_desktop_path(),
        translatable("Documents"): platformdirs.user_documents_path(),
        translatable("Shared games"): exports,
    }
    found = {name: path for name, path in found.items() if os.path.isdir(path)}  # noqa: PTH112
    found[translatable("Home folder")] = Path(os.path.expanduser("~"))  # noqa: PTH111 - never raises
    if sys.platform == "win32":
        import ctypes

        drives = ctypes.windll.kernel32.GetLogicalDrives()
        letters = (letter for bit, letter in enumerate(ascii_uppercase) if drives >> bit & 1)
        found |= {f"{letter}:": Path(f"{letter}:/") for letter in letters}
    return found


def listing(folder: Path) -> list[tuple[Path, bool]]:
    """Likely files, newest first, and then the folders. Each says whether it is one."""
    folders = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.is_dir() and not entry.name.startswith((".", "$")):
                    folders.append(Path(entry))
    files = [path for path, _stat in reversed(files_in(folder, *SUFFIXES))]
    folders.sort(key=lambda path: path.name.casefold())
    return [*((path, False) for path in files), *((path, True) for path in folders)]
