"""Which moves are legal, and why the others are not."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.rules.board import SLOTS, Reward
from game.rules.scoring import coins_after_building, score_build
from game.rules.table import Table, View
from game.rules.tiles import Tile

Address = tuple[int, int]  # a district, and a plot in it


class Move(NamedTuple):
    """A whole turn. `district` counts in the board's order, and `take` is a slot."""

    tile: Tile
    district: int
    plot: int
    crane: Reward | None
    take: int

    @property
    def address(self) -> Address:
        return self.district, self.plot

    @property
    def tile_in_district(self) -> tuple[Tile, int]:
        """The build, on whichever plot."""
        return self.tile, self.district

    @property
    def build(self) -> tuple[Tile, int, int]:
        return self.tile, self.district, self.plot

    @property
    def build_and_crane(self) -> tuple[Tile, int, int, Reward | None]:
        return self.tile, self.district, self.plot, self.crane

    @property
    def steps(self) -> tuple[tuple[object, ...], ...]:
        """The move as far as it is made after each step: the build, the crane and the take."""
        return self.build, self.build_and_crane, self

    def starts_with(self, begun: tuple[object, ...]) -> bool:
        """Whether its first fields are those of a half-made move."""
        return self[: len(begun)] == begun


class Refusal(Enum):
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_HAND = auto()
    NO_SUCH_PLOT = auto()
    WRONG_COLOUR = auto()
    PLOT_TAKEN = auto()
    NO_CRANE_LEFT = auto()
    DISTRICT_HAS_CRANE = auto()
    NOT_OFFERED = auto()
    CRANE_TOO_DEAR = auto()
    NO_SUCH_SLOT = auto()
    SLOT_EMPTY = auto()
    TILE_TOO_DEAR = auto()


def why_not_build(table: Table, tile: Tile, district: int, plot: int) -> Refusal | None:
    if not (0 <= district < len(table.built) and 0 <= plot < len(table.built[district])):
        return Refusal.NO_SUCH_PLOT
    if table.built[district][plot]:
        return Refusal.PLOT_TAKEN
    if table.board.districts[district].colour != tile.colour:
        return Refusal.WRONG_COLOUR
    return None


def why_not_crane(table: Table, district: int, reward: Reward, coins: int) -> Refusal | None:
    offer = table.board.districts[district].offer(reward)
    if table.raised[district] is not None:
        return Refusal.DISTRICT_HAS_CRANE
    if not table.seats[table.mover].cranes:
        return Refusal.NO_CRANE_LEFT
    if offer is None:
        return Refusal.NOT_OFFERED
    return Refusal.CRANE_TOO_DEAR if offer.cost > coins else None


def why_not_take(table: Table, slot: int, coins: int) -> Refusal | None:
    if not 0 <= slot < SLOTS:
        return Refusal.NO_SUCH_SLOT
    if table.disc[slot] is None:
        return Refusal.SLOT_EMPTY
    return Refusal.TILE_TOO_DEAR if table.price(slot) > coins else None


def crane_cost(table: Table, district: int, reward: Reward | None) -> int:
    offer = table.board.districts[district].offer(reward) if reward else None
    return offer.cost if offer else 0


def why_illegal(view: View, move: Move) -> Refusal | None:
    """The first rule that the move breaks, or None if it is legal."""
    table = view.table
    if table.over:
        return Refusal.GAME_OVER
    if view.seat != table.mover:
        return Refusal.NOT_YOUR_TURN
    if move.tile not in view.hand:
        return Refusal.NOT_IN_HAND
    if refusal := why_not_build(table, move.tile, move.district, move.plot):
        return refusal
    coins = coins_after_building(table, move.district, move.plot)
    if move.crane and (refusal := why_not_crane(table, move.district, move.crane, coins)):
        return refusal
    return why_not_take(table, move.take, coins - crane_cost(table, move.district, move.crane))


def free_plots(table: Table, tile: Tile) -> Iterator[tuple[int, int]]:
    """Each district and plot where the tile could be built."""
    for number, district in enumerate(table.board.districts):
        if district.colour == tile.colour:
            yield from ((number, plot) for plot, on in enumerate(table.built[number]) if not on)


def legal_moves(view: View) -> list[Move]:
    """Every different move of the view's seat, in an order that does not depend on the hand's."""
    table = view.table
    if table.over or view.seat != table.mover:
        return []
    moves: list[Move] = []
    for tile in sorted(set(view.hand)):
        for district, plot in free_plots(table, tile):
            coins = coins_after_building(table, district, plot)
            cranes = [r for r in Reward if not why_not_crane(table, district, r, coins)]
            for crane in (None, *cranes):
                left = coins - crane_cost(table, district, crane)
                takes = (slot for slot in range(SLOTS) if not why_not_take(table, slot, left))
                moves.extend(Move(tile, district, plot, crane, slot) for slot in takes)
    return moves


def move_points(table: Table, move: Move) -> int:
    build = score_build(table, move.tile, move.district, move.plot)
    return build.points + build.crane_points(move.crane)


def coins_after(table: Table, move: Move) -> int:
    coins = coins_after_building(table, move.district, move.plot)
    return coins - crane_cost(table, move.district, move.crane) - table.price(move.take)
