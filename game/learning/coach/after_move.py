"""The table after a move, and what anyone could count up on it."""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from typing import NamedTuple

from game.ai.influences import Piece, visible_pieces
from game.play.previews import builds_for, turns_left
from game.rules.moves import Address, Move, legal_moves, move_points
from game.rules.play import apply, foreseeable
from game.rules.scoring import best_colour, score_build
from game.rules.table import HAND, Table, View
from game.rules.tiles import Tile, without
from game.thinker.verdict import Option


class Prospect(NamedTuple):
    """A build that could be made: its points, and the coins that a crane on it takes from a purse.

    `crane_cost` is None for a build without a crane.
    """

    points: int
    tile: Tile | None = None
    address: Address | None = None
    crane_cost: int | None = None

    @property
    def has_crane(self) -> bool:
        return self.crane_cost is not None


def prospects(table: Table, seat: int, tiles: Iterable[Tile]) -> Iterator[Prospect]:
    """Every build of those tiles, also with each crane on offer, whatever the purse holds."""
    own = table.seats[seat]
    for tile in sorted(set(tiles)):
        for address, build in builds_for(table, tile, seat).items():
            yield Prospect(build.points, tile, address)
            if own.cranes and table.raised[address[0]] is None:
                for offer in table.board.districts[address[0]].cranes:
                    points = build.points + build.crane_points(offer.reward)
                    yield Prospect(points, tile, address, max(0, offer.cost - build.coin))


class AfterMove:
    """One of the two moves that are compared. `table` is after it, and before the draw."""

    def __init__(self, view: View, option: Option) -> None:
        before, move = view.table, option.move
        taken = before.disc[move.take]
        assert taken
        self.before, self.move, self.seat, self.taken = before, move, view.seat, taken
        self.influences = option.influences
        self._owed = dict(zip(visible_pieces(view), option.influences.pieces, strict=True))
        self.build, self.points = score_build(before, *move.build), move_points(before, move)
        self.table = reduce(apply, foreseeable(before, move), before)._replace(turn=before.turn + 1)
        self.own, self.price = self.table.seats[view.seat], before.price(move.take)
        self.kept = without(view.hand, move.tile)
        self.hand = (*self.kept, taken)

    @property
    def crane_points(self) -> int:
        return self.points - self.build.points

    def turns_of(self, seat: int) -> int:
        return turns_left(self.table, seat)

    def owed_to_held(self, seat: int, tile: Tile) -> float:
        """How much of the move's value is owed to that seat's having that tile."""
        return self._owed[Piece(tile, seat)]

    def owed_to_slot(self, slot: int) -> float:
        """How much of the move's value is owed to the tile that lay in that slot."""
        return next((owed for piece, owed in self._owed.items() if piece.slot == slot), 0)

    def best(self, seat: int, tiles: Iterable[Tile], cranes: bool = False) -> Prospect:
        """That seat's best build with the tiles. With `cranes`, one that it can pay for counts."""
        purse = self.table.seats[seat].coins
        possible = (
            each
            for each in prospects(self.table, seat, tiles)
            if each.crane_cost is None or (cranes and each.crane_cost <= purse)
        )
        return max(possible, key=lambda each: each.points, default=Prospect(0))

    @cached_property
    def last_word(self) -> int | None:
        """The most that the next player's last move and final hand make, if all of it is known."""
        table, seen = self.table, self.table.seats[self.table.mover].seen
        if self.turns_of(table.mover) != 1 or len(seen) < HAND:
            return None

        def total(move: Move) -> int:
            taken = table.disc[move.take]
            assert taken
            return move_points(table, move) + best_colour([*without(seen, move.tile), taken]).points

        return max(map(total, legal_moves(View(table, table.mover, ()))))
