"""Trying a file operation again, since Windows refuses one while another program has the file."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
# A virus scanner or a sync client lets go of a small file well within their sum, 0.6 s.
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)


def with_retries(action: Callable[[], T]) -> T:
    for pause in PAUSES if sys.platform == "win32" else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()
