"""Services of the operating system: its language, clipboard, file manager and memory."""

import ctypes
import locale
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.environment import for_other_programs
from game.text.translation import best_language
from game.ui.shell.platform import sdl

M_ARENA_MAX = -8


def system_language() -> str:
    """Return the game's language that best matches the system's."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    asked = next(filter(None, map(os.environ.get, variables)), None) or _preferred_language()
    return best_language(asked.split(":"))


def _preferred_language() -> str:
    """Return the languages chosen in the system's own settings, separated by colons.

    A program started by a double-click on Windows or macOS has no language variable.
    """
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError, RuntimeError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return ":".join(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return locale.getlocale()[0] or ""


def lacks_audio() -> bool:
    """Return whether this is Windows with no audio device.

    SDL would freeze the window for eight seconds before it found that out.
    """
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def use_one_heap() -> None:
    """Make glibc use one heap for all threads. Call it before any thread starts.

    What a thread's own heap holds cannot be given back to the system.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def give_memory_back() -> None:
    """Give freed memory, such as the menus' pictures, back to the system.

    glibc keeps it unless it is asked.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


class SystemDesktop:
    """The real clipboard and file manager."""

    def paste(self) -> str:
        return sdl.clipboard_text()

    def copy(self, text: str) -> bool:
        return sdl.set_clipboard_text(text)

    def show_folder(self, folder: Path) -> None:
        """Open the folder in the file manager, if there is one. The caller also shows its name."""
        # Explorer would split an unquoted path at a comma, so it is started in the folder.
        commands = {"win32": ["explorer", "."], "darwin": ["open", str(folder)]}
        command, quiet = commands.get(sys.platform, ["xdg-open", str(folder)]), subprocess.DEVNULL
        with suppress(OSError):
            subprocess.Popen(
                command,
                cwd=folder,
                env=for_other_programs(),
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
            )
