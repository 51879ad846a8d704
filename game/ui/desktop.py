"""What the window needs of the system around it."""

import locale
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pygame

from game.i18n import LANGUAGES


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    asked = next(filter(None, map(os.environ.get, variables)), None) or _preferred_language()
    codes = (choice[:2].lower() for choice in asked.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred_language() -> str:
    """A program started by a double-click on Windows or macOS has no language variable."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError, RuntimeError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return ":".join(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return locale.getlocale()[0] or ""


def lacks_audio() -> bool:
    """On Windows, SDL would freeze the window for eight seconds before it found that out."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def clipboard() -> str:
    with suppress(pygame.error, NotImplementedError):
        if hasattr(pygame.scrap, "get_text"):
            return str(pygame.scrap.get_text())
        pygame.scrap.init()
        for kind in ("text/plain;charset=utf-8", pygame.SCRAP_TEXT):
            if data := pygame.scrap.get(kind):
                return data.decode(errors="replace").rstrip("\0")
    return ""


def show_folder(folder: Path) -> None:
    """Open it in the file manager, if there is one. The caller also names it in a notice."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            # A build points this variable at its own libraries, which would break other programs.
            environment = {**os.environ}
            if getattr(sys, "frozen", False):
                environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], env=environment, stdout=quiet, stderr=quiet)
