"""Where each piece lies on the table."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.board import SLOTS, Board
from game.rules.moves import Address
from game.rules.table import HAND
from game.ui.kit.geometry import Box, Point, clamp, moved
from game.ui.table.layout.arrangements import Arrangement, arrange, with_tall_card
from game.ui.table.layout.map_places import City, Place

DISC, DISC_TILE_WIDTH, PRICE_WIDTH = 262, 56, 26
LARGEST_DISC_ZOOM, LARGEST_TILE, SMALLEST_TILE = 1.3, 104, 38
# By how much the tiles may shrink to make room for a portrait.
PORTRAIT_WORTH = 10
PENNANT = (46, 56)
AMPLE_TILE_WIDTH, PADDING = 72, 7
# At 100% text: the height of a line, and the width of the coins and cranes with their numbers.
LINE_HEIGHT, TOKENS_WIDTH = 20, 84


class Disc(NamedTuple):
    """The disc's centre and scale, and the places of the pieces on it.

    In its methods, `front` is the slot that has turned to the front, or a point between two.
    """

    at: Point
    zoom: float

    @classmethod
    def within(cls, box: Box) -> "Disc":
        return cls(box.centre, clamp(min(box.w, box.h) / DISC, 0.2, LARGEST_DISC_ZOOM))

    @property
    def box(self) -> Box:
        return Box.around(self.at, DISC * self.zoom)

    def slot(self, number: int, front: float) -> Place:
        return Place(self._point(number - front, 72), DISC_TILE_WIDTH * self.zoom)

    def price(self, number: int, front: float) -> Place:
        return Place(self._point(number - front, 116), PRICE_WIDTH * self.zoom)

    def mayor(self, number: float, front: float) -> Point:
        return self._point(number - front - 0.42, 128)

    def on_the_rim(self, number: float, front: float) -> Place:
        """A place on the mayor's way, turned in the direction that he walks."""
        steps = number - front - 0.42
        return Place(self._point(steps, 121), PRICE_WIDTH * self.zoom, 180 + steps * 360 / SLOTS)

    @property
    def bag(self) -> Place:
        return Place(self.at, 54 * self.zoom)

    def _point(self, steps: float, radius: float) -> Point:
        """The point at `radius` that is `steps` slots clockwise from the front."""
        angle, radius = steps * math.tau / SLOTS, radius * self.zoom
        return moved(self.at, -radius * math.sin(angle), radius * math.cos(angle))


@dataclass(frozen=True)
class SeatLayout:
    """Where each thing lies on a player's plaque.

    The portrait is left out where the tiles or the name would have too little room.
    """

    plaque: Box
    portrait: Place | None
    name: Box
    tokens: Box
    pennant: Place
    rack: Box
    tiles: tuple[Place, ...]

    @classmethod
    def within(cls, plaque: Box, em: float) -> "SeatLayout":
        """Lay out a plaque in the first way whose tiles are large enough, or else the largest."""
        ways = [cls._stacked(plaque, em, 2), cls._stacked(plaque, em, 1), cls._in_a_row(plaque, em)]
        return max(
            ways,
            key=lambda way: (
                way.name.w >= 50 * em,
                min(way.tiles[0].width, AMPLE_TILE_WIDTH) + PORTRAIT_WORTH * bool(way.portrait),
            ),
        )

    @classmethod
    def _stacked(cls, plaque: Box, em: float, lines: int) -> "SeatLayout":
        inner = plaque.inset(PADDING + 2, PADDING - 2)
        least = 2 * LINE_HEIGHT * em + 4 if lines == 2 else 30 + 16 * em
        top, rack = inner.cut_top(clamp(inner.h - LARGEST_TILE, least, max(least, 48 * lines)), 2)
        words = top.cut_right(_pennant_width(em), 2)[1]
        face = top.h if words.w - top.h - PADDING >= TOKENS_WIDTH * em * (3 - lines) else 0
        return cls._from_boxes(plaque, em, words, face, rack, lines)

    @classmethod
    def _in_a_row(cls, plaque: Box, em: float) -> "SeatLayout":
        row = plaque.inset(PADDING + 2, PADDING - 2).cut_right(_pennant_width(em), 2)[1]
        spare = row.w - PADDING - TOKENS_WIDTH * em
        face = min(row.h, 68, spare - HAND * SMALLEST_TILE * 1.08)
        face *= face >= SMALLEST_TILE
        rack, words = row.cut_right(min(spare - face, HAND * row.h * 1.05))
        return cls._from_boxes(plaque, em, words, face, rack, 2)

    @classmethod
    def _from_boxes(
        cls, plaque: Box, em: float, words: Box, face: float, rack: Box, lines: int
    ) -> "SeatLayout":
        spot, words = words.cut_left(face, PADDING)
        if lines == 1:
            tokens, name = words.cut_right(TOKENS_WIDTH * em, PADDING)
        else:
            name, tokens = Box.around(
                words.centre, words.w, min(words.h, 2.3 * LINE_HEIGHT * em)
            ).rows(2)
        pitch = min(rack.w / HAND, rack.h * 1.25)
        width = max(8, min(pitch / 1.08, rack.h * 0.87, LARGEST_TILE))
        tiles = tuple(
            Place(moved(rack.centre, (n - 1) * pitch, 0.04 * width), width) for n in range(HAND)
        )
        size = _pennant_width(em)
        pennant = Place((plaque.right - PADDING - 2 - size / 2, plaque.y + size * 0.61), size)
        portrait = Place(spot.centre, face) if face else None
        return cls(plaque, portrait, name, tokens, pennant, rack, tiles)

    @property
    def purse(self) -> Place:
        return Place(moved(self.tokens.at(0, 0.5), self._token_width / 2, 0), self._token_width)

    @property
    def cranes(self) -> Place:
        return Place(moved(self.purse.at, 2.25 * self._token_width, 0), self._token_width)

    @property
    def _token_width(self) -> float:
        return min(
            self.tokens.h,
            self.tokens.w / 4,
            21 + (min(self.tokens.h, self.name.h, self.tokens.w / 4) - 21) / 2,
        )


def _pennant_width(em: float) -> float:
    return PENNANT[0] * (0.55 + 0.45 * em)


@dataclass(frozen=True, eq=False)
class Layout:
    """Where everything lies on the table, for one window, text size and viewer."""

    parts: Arrangement
    city: City
    disc: Disc
    seats: tuple[SeatLayout, ...]

    def plot(self, board: Board, address: Address) -> Place:
        return self.city.plot(board.districts[address[0]], address[1])


@lru_cache(maxsize=8)
def lay_out(window: Box, em: float, players: int, viewer: int, tall_card: float = 0) -> Layout:
    """Lay out the table in a window.

    The viewer's own plaque is nearest. The others follow in the order of play. `tall_card` is the
    height of a card that does not fit into the dock.
    """
    parts = arrange(window, em, players)
    parts = with_tall_card(parts, tall_card) if tall_card else parts
    boxes = [parts.own, *parts.rivals]
    seats = tuple(SeatLayout.within(boxes[(n - viewer) % players], em) for n in range(players))
    return Layout(parts, City(parts.city), Disc.within(parts.disc), seats)
