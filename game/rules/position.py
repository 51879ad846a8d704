"""The whole state of a game, hidden tiles included."""

from dataclasses import dataclass

from game.rules.table import Table, View
from game.rules.tiles import Tile


@dataclass(frozen=True)
class Position:
    """The table, each seat's hidden tiles, and the bag in the order of drawing."""

    table: Table
    hidden: tuple[tuple[Tile, ...], ...]
    bag: tuple[Tile, ...]

    def view(self, seat: int | None = None) -> View:
        """What a seat knows; by default, the seat to move."""
        seat = self.table.mover if seat is None else seat
        return View(self.table, seat, self.hidden[seat])

    def hand(self, seat: int) -> tuple[Tile, ...]:
        return self.view(seat).hand
