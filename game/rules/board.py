"""What is printed on the map, the disc and the tiles."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.rules.tiles import Colour, Picture, Tile

SLOTS = 5
PRICES = (1, 2)
DISTRICT_SIZES = (4, 5, 6)


class Plot(StrEnum):
    PLAIN = "plain"
    POINTS = "points"
    COIN = "coin"


class Reward(StrEnum):
    FOUR = "four"
    DOUBLE = "double"


class Offer(NamedTuple):
    """What a crane costs in a district, and what it gives."""

    cost: int
    reward: Reward


@dataclass(frozen=True)
class District:
    name: str
    colour: Colour
    plots: tuple[Plot, ...]
    cranes: tuple[Offer, ...]

    def offer(self, reward: Reward) -> Offer | None:
        return next((offer for offer in self.cranes if offer.reward == reward), None)


@dataclass(frozen=True)
class Board:
    """Each colour has one district of each size, so every tile can always be built."""

    name: str
    disc: tuple[int, ...]
    tile_values: tuple[int, ...]
    districts: tuple[District, ...]

    def tiles(self) -> tuple[Tile, ...]:
        """All 60, in an order that does not depend on how the file lists the values."""
        values = sorted(self.tile_values)
        return tuple(Tile(c, p, value) for c in Colour for p in Picture for value in values)
