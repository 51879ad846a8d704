"""The interfaces through which screens use the shell's sound and desktop."""

from pathlib import Path
from typing import Protocol


class Speaker(Protocol):
    """Plays sounds and music."""

    def play(self, name: str) -> None: ...

    def hush(self, hushed: bool) -> None:
        """Stop the music, as under a fanfare, or let it go on."""


class Desktop(Protocol):
    """The system's clipboard and file manager."""

    def paste(self) -> str: ...

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. Returns whether it worked."""

    def show_folder(self, folder: Path) -> None: ...
