"""A person's half-made turn. It narrows the legal moves, and any step can be taken back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, reduce
from typing import NamedTuple

from game.rules.board import Offer, Reward
from game.rules.events import Event
from game.rules.moves import (
    Address,
    Move,
    Refusal,
    legal_moves,
    why_not_build,
    why_not_crane,
    why_not_take,
)
from game.rules.play import apply, building
from game.rules.scoring import Build, score_build
from game.rules.table import Table, View
from game.rules.tiles import Tile


class Step(Enum):
    """The choice that a draft is waiting for."""

    TILE = auto()
    PLOT = auto()
    CRANE = auto()
    TAKE = auto()


class CraneOutcome(NamedTuple):
    """The result of a choice of crane: the turn's points, and the coins, cranes and slots left."""

    points: int
    coins: int
    cranes: int
    slots: list[int]


@dataclass(frozen=True)
class Draft:
    """The choices made so far in a person's turn. Each step returns a new draft.

    `answered` is whether the crane step is past. `lifted` is the slot whose tile has had the first
    of its two clicks. `allows` narrows the legal moves further, for a challenge.
    """

    view: View
    tile: Tile | None = None
    address: Address | None = None
    answered: bool = False
    crane: Reward | None = None
    lifted: int | None = None
    allows: Callable[[Table, Move], bool] | None = None

    @property
    def step(self) -> Step:
        if self.tile is None:
            return Step.TILE
        if self.address is None:
            return Step.PLOT
        return Step.CRANE if self.offers and not self.answered else Step.TAKE

    @property
    def begun(self) -> tuple[object, ...]:
        """The fields of the move that are chosen so far. Empty until its tile is built."""
        if self.address is None:
            return ()
        return self.tile, *self.address, *([self.crane] if self.answered and self.offers else [])

    @cached_property
    def moves(self) -> list[Move]:
        """The legal moves with this tile on this plot, as far as those are chosen."""
        moves = [move for move in legal_moves(self.view) if self.tile in (None, move.tile)]
        moves = [move for move in moves if not self.allows or self.allows(self.view.table, move)]
        return [move for move in moves if self.address in (None, move.address)]

    @cached_property
    def offers(self) -> list[Offer]:
        """The crane offers that the player can accept after building on the chosen plot."""
        if self.address is None:
            return []
        rewards = {move.crane for move in self.moves}
        printed = self.view.table.board.districts[self.address[0]].cranes
        return [offer for offer in printed if offer.reward in rewards]

    @cached_property
    def builds(self) -> dict[Address, Build]:
        """What each legal plot would give for the chosen tile."""
        if self.tile is None:
            return {}
        addresses = dict.fromkeys(move.address for move in self.moves)
        return {address: score_build(self.view.table, self.tile, *address) for address in addresses}

    def takes(self, crane: Reward | None) -> set[int]:
        """The slots that the player can take a tile from after that choice of crane."""
        return {move.take for move in self.moves if move.crane == crane}

    @cached_property
    def events(self) -> list[Event]:
        """The events of the build and the crane chosen so far."""
        if self.tile is None or self.address is None:
            return []
        return building(self.view.table, self.tile, *self.address, self.crane)

    @cached_property
    def table(self) -> Table:
        """The table with the steps so far made on it."""
        return reduce(apply, self.events, self.view.table)

    def why_not_address(self, address: Address) -> Refusal | None:
        """Why the chosen tile cannot be built on that plot, or None if it can."""
        assert self.tile
        return why_not_build(self.view.table, self.tile, *address)

    def why_no_crane(self) -> Refusal | None:
        """Why no crane is on offer at the chosen plot. None if one is, or no plot is chosen."""
        if self.address is None or self.offers:
            return None
        table, district = self.view.table, self.address[0]
        cheapest = min(table.board.districts[district].cranes)
        return why_not_crane(table, district, cheapest.reward, self.builds[self.address].coins)

    def outcome(self, crane: Reward | None) -> CraneOutcome:
        """Work out the points, and what is left, after that choice of crane."""
        seat, before = self.with_crane(crane).table.seats[self.view.seat], self.view.table
        points = seat.score - before.seats[self.view.seat].score
        return CraneOutcome(points, seat.coins, seat.cranes, sorted(self.takes(crane)))

    def why_not_slot(self, slot: int) -> Refusal | None:
        """Why the tile in that slot cannot be taken, or None if it can."""
        return why_not_take(self.table, slot, self.table.seats[self.view.seat].coins)

    def with_tile(self, tile: Tile) -> "Draft":
        return Draft(self.view, tile, allows=self.allows)

    def with_address(self, address: Address) -> "Draft":
        return Draft(self.view, self.tile, address, allows=self.allows)

    def with_crane(self, crane: Reward | None) -> "Draft":
        return replace(self, answered=True, crane=crane)

    def lifting(self, slot: int) -> "Draft":
        """The draft with that slot's tile selected, but not yet taken."""
        return replace(self, answered=True, lifted=slot)

    def back(self) -> "Draft":
        """The draft with its last step taken back."""
        if self.lifted is not None:
            return replace(self, lifted=None)
        if self.answered and self.offers:
            return Draft(self.view, self.tile, self.address, allows=self.allows)
        return Draft(self.view, self.tile if self.address else None, allows=self.allows)

    def move(self, slot: int) -> Move:
        """The complete move, which ends by taking the tile in that slot."""
        assert self.tile and self.address
        return Move(self.tile, *self.address, self.crane, slot)
