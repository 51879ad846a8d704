"""What a move leads to, as far as anyone can count it up on the table."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, reduce
from typing import NamedTuple

from game.play.previews import builds_for, turns_left
from game.rules.board import Reward
from game.rules.moves import Address, Move, legal_moves, move_points, why_not_crane
from game.rules.play import apply, foreseeable
from game.rules.scoring import best_colour, score_build
from game.rules.table import HAND, Table, View
from game.rules.tiles import Tile, without


class BestBuild(NamedTuple):
    """The best build that some tiles have."""

    points: int
    tile: Tile | None = None
    address: Address | None = None
    crane: bool = False


def best_build(table: Table, seat: int, tiles: Iterable[Tile], cranes: bool = False) -> BestBuild:
    """With `cranes`, a crane's points count wherever that seat could pay for one."""
    best, theirs = BestBuild(0), replace(table, turn=seat)
    for tile in sorted(set(tiles)):
        for address, build in builds_for(table, tile, seat).items():
            rewards = Reward if cranes else ()
            allowed = [r for r in rewards if not why_not_crane(theirs, address[0], r, build.coins)]
            extra = max(map(build.crane_points, allowed), default=0)
            if build.points + extra > best.points:
                best = BestBuild(build.points + extra, tile, address, bool(extra))
    return best


class AfterMove:
    """`table` is before the draw, and `hand` is the mover's after the take."""

    def __init__(self, view: View, move: Move) -> None:
        before, taken = view.table, view.table.disc[move.take]
        assert taken
        self.move, self.seat, self.taken = move, view.seat, taken
        self.points = move_points(before, move)
        self.crane_points = self.points - move_points(before, move._replace(crane=None))
        self.price = before.price(move.take)
        coins = score_build(before, *move.build).coins
        self.gains_coin = coins > before.seats[view.seat].coins
        self.table = replace(reduce(apply, foreseeable(before, move), before), turn=before.turn + 1)
        self.kept = without(view.hand, move.tile)
        self.hand = (*self.kept, taken)
        self.own = self.table.seats[view.seat]

    def turns_of(self, seat: int) -> int:
        return turns_left(self.table, seat)

    def shot(self, seat: int, tiles: Iterable[Tile], cranes: bool = False) -> BestBuild:
        return best_build(self.table, seat, tiles, cranes)

    def answer(self, seat: int) -> BestBuild:
        """With the tiles that the seat was seen to take."""
        return best_build(self.table, seat, self.table.seats[seat].seen, cranes=True)

    @cached_property
    def gift(self) -> BestBuild:
        """What the tile that the next player gets free could score."""
        tile = self.table.disc[self.table.mayor]
        return self.shot(self.table.mover, [tile] if tile else [])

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
