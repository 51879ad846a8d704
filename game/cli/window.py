"""The commands that open the window: the game itself, and `selftest`."""

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

from game import TITLE
from game.cli import streams
from game.storage.home import Home

SLOW_OPTIONAL_MODULES = ("numpy", "pkg_resources")
NO_DISPLAY_MESSAGE = "there is no display to open a window on; --help lists the other commands."


def import_pygame() -> None:
    """Import pygame without its greeting, or the optional modules that would slow the start."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    held_back = [name for name in SLOW_OPTIONAL_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in held_back:
            del sys.modules[name]


def open_window(path: Path | None) -> int:
    """Run the game, opening the file at `path` if there is one, and return the exit status.

    Errors go to standard error if anyone reads that, and otherwise to a window.
    """
    if path and (streams.errors_are_read() or _is_unseen()):
        from game.formats.parsing import FileError, read_bytes
        from game.remote.arrival import parse_arrival

        try:
            parse_arrival(read_bytes(path))
        except FileError as error:
            raise FileError(f"{path}: {error}") from error
    try:
        return _play(path)
    except Exception as error:
        from game.storage.crash_log import report

        text = report(error)
        if not (streams.errors_are_read() or _is_unseen()):
            _show_box(text)
        return streams.print_error(text)


def _play(path: Path | None) -> int:
    import_pygame()
    from game.ui.shell.launch import launch
    from game.ui.shell.platform.window import NoDisplayError

    try:
        launched = launch(Home())
    except NoDisplayError:
        return streams.print_error(NO_DISPLAY_MESSAGE)
    from game.thinker.client import Thinker
    from game.ui.shell.app import App
    from game.ui.shell.loop import run

    app = App(*launched, Thinker())
    # What start-up made lives until exit. Searching it for garbage would now and then drop a frame.
    gc.freeze()
    try:
        if path:
            app.open_file(path)
        run(app)
    finally:
        app.close()
    return 0


def _is_unseen() -> bool:
    return os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen")


def _show_box(text: str) -> None:
    # If even pygame does not load, the log is all that is left.
    with suppress(Exception):
        from game.ui.shell.platform.sdl import message_box

        message_box(TITLE, text.replace(". ", ".\n"))


def selftest() -> int:
    """Run the self-test, by default with no display or sound, and return the exit status."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    import_pygame()
    from game.ui.shell.selftest import run

    return run()
