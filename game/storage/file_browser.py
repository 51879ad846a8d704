"""Folder listings for finding a record or a board among the player's files."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from game.storage.disk import files_in
from game.text.translation import translatable

# Mail programs and editors put endings of their own on a record.
LIKELY_SUFFIXES = (".json", ".toml", ".txt", ".rtf", ".eml", ".html", ".htm", ".md")


def places(exports: Path) -> dict[str, Path]:
    """The folders where files tend to arrive, by translatable name. Home is always among them."""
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
    """List a folder's likely files, newest first, and then its folders, as (path, is_folder)."""
    folders = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.is_dir() and not entry.name.startswith((".", "$")):
                    folders.append(Path(entry))
    files = [path for path, _stat in reversed(files_in(folder, *LIKELY_SUFFIXES))]
    folders.sort(key=lambda path: path.name.casefold())
    return [*((path, False) for path in files), *((path, True) for path in folders)]
