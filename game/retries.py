"""Retries file operations, which Windows refuses while another program has the file open."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
# In seconds. A virus scanner or a sync client releases a small file well within the total, 0.6 s.
RETRY_DELAYS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)


def with_retries(action: Callable[[], T]) -> T:
    """Call `action` and return its result, retrying after a PermissionError on Windows."""
    for pause in RETRY_DELAYS if sys.platform == "win32" else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()
