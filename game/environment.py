"""The environment variables as they were at start-up.

Import this first, before anything has added to them.
"""

import os
import sys

# Makes a process run as the thinker, since a packaged build has only one executable.
THINKER_ROLE = "BAUMEISTER_THINKER"
_AT_START = dict(os.environ)


def for_other_programs() -> dict[str, str]:
    """Return the environment in which to start another program.

    Our own would pass our window class, and a packaged build's libraries, on to a file manager.
    """
    found = {k: v for k, v in _AT_START.items() if not k.startswith(("_PYI_", "_MEIPASS"))}
    if getattr(sys, "frozen", False):
        found.pop("LD_LIBRARY_PATH", None)
        if original := found.pop("LD_LIBRARY_PATH_ORIG", None):
            found["LD_LIBRARY_PATH"] = original
    return found
