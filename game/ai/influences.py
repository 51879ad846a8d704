"""What each tile, coin and crane is worth after a move. The coach tests its reasons by these."""

from typing import NamedTuple

from game.rules.table import View
from game.rules.tiles import Tile


class Piece(NamedTuple):
    """A tile that the mover can see: in a `seat`'s hand, or in a `slot` of the disc."""

    tile: Tile
    seat: int | None = None
    slot: int | None = None


def visible_pieces(view: View) -> list[Piece]:
    """The tiles in hands and on the disc that the mover knows. Equal ones in a hand count once."""
    table = view.table
    hands = (view.hand if n == view.seat else seat.seen for n, seat in enumerate(table.seats))
    held = [Piece(tile, seat) for seat, hand in enumerate(hands) for tile in sorted(set(hand))]
    return held + [Piece(tile, slot=slot) for slot, tile in enumerate(table.disc) if tile]


class Influences(NamedTuple):
    """The network's `value` of one move, in points of lead, and how that would change.

    `coins` and `cranes` are the value with 0 to 3 of them left after the move. `pieces` is how
    much of the value is owed to each of the `visible_pieces` being that tile and not some other.
    """

    value: float
    coins: tuple[float, ...]
    cranes: tuple[float, ...]
    pieces: tuple[float, ...]
