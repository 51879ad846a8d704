"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game import VERSION
from game.formats.parsing import to_bytes
from game.formats.record_file import write_record
from game.play.kinds import kind_of
from game.play.record import Record
from game.storage.disk import true_path, unique_name, write_atomically
from game.storage.home import Home
from game.text.translation import _
from game.thinker.client import NoNumpyError


def report(error: BaseException, home: Home | None = None, record: Record | None = None) -> str:
    """Log the error. Returns a message that says what happened and where the log is."""
    frames = traceback.walk_tb(error.__traceback__)
    in_numpy = any(frame.f_globals.get("__name__") == "numpy" for frame, _line in frames)
    if in_numpy or isinstance(error, NoNumpyError):
        cause = _("The computer players cannot think: NumPy does not load on this computer.")
    else:
        cause = _("There was an unexpected error ({kind}).").format(kind=type(error).__name__)
    log = write_log(home or Home(), error, record)
    return " ".join([cause, _("The details are in {path}").format(path=log)]) if log else cause


def write_log(home: Home, error: BaseException, record: Record | None) -> Path | None:
    """Write a crash log to the player's folder or, failing that, the temporary one.

    Returns its path, or None if both failed.
    """
    text = f"{VERSION} on {platform.platform()}, Python {platform.python_version()}\n\n"
    text += "".join(traceback.format_exception(error)) + "\n"
    data = text.encode(errors="backslashreplace")
    # The record of an unfinished game with friends far away would show them the bag.
    if record and (record.finished or not kind_of(record).is_shared):
        data += to_bytes(write_record(record))
    for own in (True, False):
        with suppress(OSError):
            folder = home.folder / "logs" if own else Path(tempfile.gettempdir())
            write_atomically(path := folder / f"error-{unique_name()}.log", data)
            return true_path(path)
    return None
