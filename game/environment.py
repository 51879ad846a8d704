"""The environment's variables. Import this first, before anything has added to them."""

import os
import sys

# Set for the thinker's process: a build has only the one program to start.
THINKER_ROLE = "BAUMEISTER_THINKER"
_AT_START = dict(os.environ)


def for_other_programs() -> dict[str, str]:
    """Ours would give a file manager our window class, and a build's libraries."""
    found = {k: v for k, v in _AT_START.items() if not k.startswith(("_PYI_", "_MEIPASS"))}
    if getattr(sys, "frozen", False):
        found.pop("LD_LIBRARY_PATH", None)
        if original := found.pop("LD_LIBRARY_PATH_ORIG", None):
            found["LD_LIBRARY_PATH"] = original
    return found
