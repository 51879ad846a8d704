"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game import VERSION
from game.session.formats.record_file import write_record
from game.session.formats.text import to_bytes
from game.session.record import Record
from game.session.storage.home import Home, unique_name, write_atomically


def write_log(home: Home, error: BaseException, record: Record | None) -> Path | None:
    """Where it was written: the player's folder or, failing that, the temporary one."""
    text = f"{VERSION} on {platform.platform()}, Python {platform.python_version()}\n\n"
    text += "".join(traceback.format_exception(error)) + "\n"
    data = text.encode(errors="backslashreplace")
    data += to_bytes(write_record(record)) if record else b""
    for own in (True, False):
        with suppress(OSError):
            folder = home.folder / "logs" if own else Path(tempfile.gettempdir())
            write_atomically(path := folder / f"error-{unique_name()}.log", data)
            return path
    return None
