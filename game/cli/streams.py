"""Copes with standard streams that are missing, closed, full or read by nobody."""

import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path

from game.text.printable import printable

SESSION_LOG = re.compile(r"xsession|session[^/]*\.log|wayland-errors|^/dev/tty\d+$")


def prepare() -> None:
    """Make the standard streams safe to use.

    A windowed Windows program has none, and a console may lack the letters of a name.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")


def print_error(problem: object) -> int:
    """Print the problem as one line on standard error, and return the exit status 1."""
    with suppress(OSError):
        print(f"baumeister: {printable(str(problem))}", file=sys.stderr, flush=True)
    return 1


def silence_broken_streams() -> None:
    """Redirect any broken output stream to the null device.

    Without this, Python complains again when it flushes the stream at exit.
    """
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def errors_are_read() -> bool:
    """Return whether a person or a script reads standard error.

    After a double-click, nobody does.
    """
    if sys.__stderr__ is None:
        return False
    if os.environ.get("GIO_LAUNCHED_DESKTOP_FILE_PID") == str(os.getpid()):
        return False
    try:
        found = os.fstat(2)
    except OSError:
        return False
    if os.environ.get("JOURNAL_STREAM") == f"{found.st_dev}:{found.st_ino}":
        return False
    # A desktop hands its programs its own log, or the console that it was started on.
    if SESSION_LOG.search(os.path.realpath("/proc/self/fd/2")):
        return False
    return os.isatty(2) or not stat.S_ISCHR(found.st_mode)
