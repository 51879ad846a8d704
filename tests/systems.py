"""Running as if on Windows or macOS. Libraries, and our calls into the system, see the truth."""

import sys
from types import ModuleType

OTHERS = ("win32", "darwin")
CALL_THE_SYSTEM = {
    *("sdl", "lettering", "fonts", "desktop", "reader_adapter", "file_browser", "disk", "client"),
    "test_listener",
}


def pretend(system):
    class Pretending(ModuleType):
        @property
        def platform(self):
            caller = sys._getframe(1).f_globals.get("__name__", "").split(".")
            fooled = caller[0] in ("game", "tests") and caller[-1] not in CALL_THE_SYSTEM
            return system if fooled else vars(self)["platform"]

    sys.__class__ = Pretending
