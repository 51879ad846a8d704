"""What all can see of a game, and what one seat can see."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.board import SLOTS, Board
from game.rules.tiles import TILE_COUNT, Tile

PLAYER_COUNTS = (2, 3, 4)
HAND = 3
CRANES = 3
PURSE = 3


class Seat(NamedTuple):
    """What is public about a player. `score` leaves out final scoring."""

    score: int = 0
    coins: int = 0
    cranes: int = CRANES
    seen: tuple[Tile, ...] = ()


def turns_in_game(players: int) -> int:
    """Every tile that is not dealt to a hand is taken from the disc, one a turn."""
    return TILE_COUNT - HAND * players


class Table(NamedTuple):
    """Everything that is public. `raised` holds the seat whose crane stands in each district."""

    board: Board
    built: tuple[tuple[Tile | None, ...], ...]
    raised: tuple[int | None, ...]
    disc: tuple[Tile | None, ...]
    mayor: int
    seats: tuple[Seat, ...]
    turn: int

    @property
    def over(self) -> bool:
        return not any(self.disc)

    @property
    def mover(self) -> int:
        """The seat to move, while the game is not over."""
        return self.turn % len(self.seats)

    @property
    def rounds(self) -> int:
        return turns_in_game(len(self.seats)) // len(self.seats)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return min(self.turn // len(self.seats) + 1, self.rounds)

    @property
    def turns_left(self) -> int:
        return turns_in_game(len(self.seats)) - self.turn

    @property
    def in_bag(self) -> int:
        return max(0, self.turns_left - SLOTS)

    def price(self, slot: int) -> int:
        return 0 if slot == self.mayor else self.board.disc[slot]


@dataclass(frozen=True)
class View:
    """All that one seat knows: the table, and its own starting tiles that are still unplayed."""

    table: Table
    seat: int
    hidden: tuple[Tile, ...]

    @property
    def hand(self) -> tuple[Tile, ...]:
        return self.hidden + self.table.seats[self.seat].seen

    def unseen(self) -> Counter[Tile]:
        """The tiles in the bag or hidden in other hands."""
        table = self.table
        places = (*table.built, table.disc, self.hidden, *(seat.seen for seat in table.seats))
        known = Counter(tile for place in places for tile in place if tile)
        return Counter(table.board.tiles()) - known
