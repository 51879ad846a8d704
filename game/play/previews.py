"""What a tile would score, from public facts alone: for the table's previews and the hints."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.moves import Address, free_plots
from game.rules.play import next_mayor
from game.rules.scoring import Build, best_colour, score_build
from game.rules.table import Table, turns_in_game
from game.rules.tiles import Tile


class TakePreview(NamedTuple):
    """The consequences of taking a tile from the disc.

    `later` is the most that it would score now, if there is a turn left to build it in.
    If there is none, `final` is what the hand then scores, once the rest of the hand is known.
    `free` is the slot that the next player gets for nothing, and `gift` their `later` for it.
    """

    price: int
    later: int | None
    final: int | None
    free: int | None
    gift: int | None


def builds_for(table: Table, tile: Tile, seat: int | None = None) -> dict[Address, Build]:
    """What each free plot would give that seat, by default the one to move."""
    table = table if seat is None else table._replace(turn=seat)
    return {address: score_build(table, tile, *address) for address in free_plots(table, tile)}


def best_points(table: Table, tiles: Iterable[Tile]) -> int:
    """The most that any of the tiles would score now, without a crane."""
    return max((b.points for tile in tiles for b in builds_for(table, tile).values()), default=0)


def turns_left(table: Table, seat: int) -> int:
    """How many turns the seat has left, counting the one that is being played."""
    count = len(table.seats)
    return sum(turn % count == seat for turn in range(table.turn, turns_in_game(count)))


def next_free_slot(table: Table, take: int) -> int | None:
    """The slot that the next player would get free, if the game goes on."""
    slot = next_mayor([tile is not None for tile in table.disc], table.mayor, take)
    return None if slot == take else slot


def preview_take(table: Table, slot: int, kept: Sequence[Tile] | None) -> TakePreview:
    """Preview taking the tile in that slot. `kept` is the rest of the hand, if it is known."""

    def later(slot: int | None, seat: int) -> int | None:
        tile = None if slot is None else table.disc[slot]
        return best_points(table, [tile]) if tile and turns_left(table, seat) > 1 else None

    tile, own, free = table.disc[slot], later(slot, table.mover), next_free_slot(table, slot)
    assert tile
    final = best_colour([*kept, tile]).points if own is None and kept is not None else None
    gift = later(free, (table.mover + 1) % len(table.seats))
    return TakePreview(table.price(slot), own, final, free, gift)


def places_that_count(hand: Sequence[Tile | None]) -> frozenset[int]:
    """The indices in the hand of the tiles that would score at the end."""
    colour = best_colour(tile for tile in hand if tile).colour
    return frozenset(place for place, tile in enumerate(hand) if tile and tile.colour == colour)
