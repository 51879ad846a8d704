"""The tiles."""

from enum import StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"
    PURPLE = "purple"
    BLUE = "blue"


class Picture(StrEnum):
    HOUSE = "house"
    VILLA = "villa"
    PARK = "park"


class Tile(NamedTuple):
    colour: Colour
    picture: Picture
    value: int

    @property
    def kind(self) -> tuple[Colour, Picture]:
        """Tiles of one kind can be built in one district, and match there."""
        return self.colour, self.picture

    def __str__(self) -> str:
        return f"{self.colour} {self.picture} {self.value}"


VALUES = (2, 3)
COPIES = 4
TILE_COUNT = len(Colour) * len(Picture) * COPIES
KINDS = tuple(Tile(c, p, value) for c in Colour for p in Picture for value in VALUES)


def without(tiles: tuple[Tile, ...], tile: Tile) -> tuple[Tile, ...]:
    """The tiles with one copy of `tile` taken out."""
    index = tiles.index(tile)
    return tiles[:index] + tiles[index + 1 :]
