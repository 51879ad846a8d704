"""A game as one seat has seen it. The table screen gets nothing else, so it cannot leak a tile."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.play.player import Player
from game.rules.events import Built, Event
from game.rules.moves import Move
from game.rules.table import Table, View
from game.rules.tiles import Tile


class Held(NamedTuple):
    """A tile in a hand, and whether all saw it taken. `tile` is None where it lies face down."""

    tile: Tile | None
    seen: bool


class Awaited(Enum):
    """What must happen for the game to go on."""

    OWN_MOVE = auto()
    CURTAIN = auto()  # the seat's person must open it, and then move
    OTHERS_MOVE = auto()
    NOTHING = auto()  # the game is over


@dataclass(frozen=True)
class SeatHistory:
    """A game's moves and positions so far, with only the tiles that one seat may see.

    `tables`, `hands` and `scores` are from before each move, and after the last.
    """

    seat: int
    players: tuple[Player, ...]
    tables: tuple[Table, ...]
    # By turn and seat, in the order in which the tiles stand.
    hands: tuple[tuple[tuple[Held, ...], ...], ...]
    scores: tuple[tuple[int, ...], ...]
    moves: tuple[Move, ...]
    events: tuple[tuple[Event, ...], ...]
    # By move, where in its hand the built tile stood. The taken tile fills that gap.
    gaps: tuple[int, ...]
    awaited: Awaited

    @property
    def table(self) -> Table:
        return self.tables[-1]

    def view(self) -> View:
        """What the seat knows now."""
        hand = self.hands[-1][self.seat]
        return View(self.table, self.seat, tuple(h.tile for h in hand if h.tile and not h.seen))

    def view_in_hindsight(self, turn: int, until: int) -> View | None:
        """Rebuild the view that the mover had in that turn.

        Returns None unless their tiles have all come to light by turn `until`.
        """
        mover = self.tables[turn].mover
        if not all(held.tile for held in self.hands[until][mover]):
            return None
        built = (events[0] for events in self.events[turn : until : len(self.players)])
        hidden = [each.tile for each in built if isinstance(each, Built) and not each.was_seen]
        hidden += [held.tile for held in self.hands[until][mover] if held.tile and not held.seen]
        return View(self.tables[turn], mover, tuple(hidden))
