"""What happens in a move, in order. The window animates these, and the log words them."""

from dataclasses import dataclass

from game.rules.board import Offer
from game.rules.scoring import BestColour, Build
from game.rules.tiles import Tile


@dataclass(frozen=True)
class Built:
    """`was_seen` tells whether the table counts the tile as one that was seen to be taken."""

    seat: int
    tile: Tile
    district: int
    plot: int
    build: Build
    was_seen: bool


@dataclass(frozen=True)
class CraneRaised:
    """`total` is the whole turn's points, with the crane's."""

    seat: int
    district: int
    offer: Offer
    points: int
    total: int


@dataclass(frozen=True)
class Taken:
    seat: int
    slot: int
    tile: Tile
    price: int


@dataclass(frozen=True)
class MayorMoved:
    origin: int
    slot: int


@dataclass(frozen=True)
class Refilled:
    slot: int
    tile: Tile


@dataclass(frozen=True)
class HandScored:
    seat: int
    hand: tuple[Tile, ...]
    best: BestColour


Event = Built | CraneRaised | Taken | MayorMoved | Refilled | HandScored
