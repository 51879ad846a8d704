"""Where the shipped files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def asset(name: str) -> Path:
    """A shipped file or folder, such as `sprites/map.json`.

    A wheel and a build hold everything inside the package. A checkout keeps `sprites` and
    `sounds` beside it.
    """
    inside = PACKAGE / name
    return inside if inside.exists() else PACKAGE.parent / name
