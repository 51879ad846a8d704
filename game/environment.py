"""The environment that the game was started with, before it and its libraries added to it."""

import os
import sys

_AT_START = dict(os.environ)


def for_other_programs() -> dict[str, str]:
    """Ours would give a file manager our window class, and a build's libraries."""
    found = {k: v for k, v in _AT_START.items() if not k.startswith(("_PYI_", "_MEIPASS"))}
    if getattr(sys, "frozen", False):
        found.pop("LD_LIBRARY_PATH", None)
        if original := found.pop("LD_LIBRARY_PATH_ORIG", None):
            found["LD_LIBRARY_PATH"] = original
    return found
