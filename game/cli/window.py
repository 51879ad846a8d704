"""Opening the window."""

import gc
import os
import sys
from pathlib import Path

from game.session.storage.home import Home
from game.session.thinker import Thinker

UNNEEDED = ("numpy", "pkg_resources")
NO_DISPLAY = "baumeister: there is no display to open a window on; --help lists the other commands."


def import_pygame() -> None:
    """Without its greeting, and without the optional modules that would slow the start."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    held_back = [name for name in UNNEEDED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in held_back:
            del sys.modules[name]


def open_window(path: Path | None) -> int:
    if path:
        from game.session.formats.any_file import load_any
        from game.session.formats.text import FileError

        try:
            load_any(path)
        except FileError as error:
            # With no terminal to read it in, the window says it instead.
            if not _started_by_a_click():
                raise FileError(f"{path}: {error}") from error
    # What the start creates lives to the end, so looking through it for garbage is wasted time.
    gc.disable()
    import_pygame()
    from game.ui.app import App
    from game.ui.window import NoDisplayError

    gc.freeze()
    gc.enable()
    try:
        app = App(Home(), Thinker())
    except NoDisplayError:
        print(NO_DISPLAY, file=sys.stderr)
        return 1
    try:
        if path:
            app.go.open_file(path)
        app.run()
    finally:
        app.close()
    return 0


def _started_by_a_click() -> bool:
    return sys.__stderr__ is None


def selftest() -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    import_pygame()
    from game.ui.selftest import run

    return run()
