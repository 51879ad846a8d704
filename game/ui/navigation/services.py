"""What the shell does for screens, as far as they need to know."""

from pathlib import Path
from typing import Protocol


class Speaker(Protocol):
    def play(self, name: str) -> None: ...

    def hush(self, hushed: bool) -> None:
        """Stop the music, as under a fanfare, or let it go on."""


class Desktop(Protocol):
    def paste(self) -> str: ...

    def copy(self, text: str) -> bool:
        """Whether it worked."""

    def show_folder(self, folder: Path) -> None: ...
