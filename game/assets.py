"""Finds the data files that ship with the game."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
DATA = PACKAGE / "data"


def asset(name: str) -> Path:
    """Return the path of a shipped file or folder, such as `boards/frankfurt.toml`.

    All are in `game/data`, except that a checkout keeps `sprites` and `sounds` beside the package.
    """
    inside = DATA / name
    return inside if inside.exists() or not (beside := PACKAGE.parent / name).exists() else beside
