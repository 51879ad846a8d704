"""Where the shipped files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
DATA = PACKAGE / "data"


def asset(name: str) -> Path:
    """A shipped file or folder, such as `sprites/map.json` or `boards/frankfurt.toml`.

    All are in `game/data`, except that a checkout keeps `sprites` and `sounds` beside the package.
    """
    inside = DATA / name
    return inside if inside.exists() or not (beside := PACKAGE.parent / name).exists() else beside
