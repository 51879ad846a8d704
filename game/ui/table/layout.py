"""Where each piece lies on the table."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.board import SLOTS, Board
from game.rules.position import HAND
from game.session.draft import Address
from game.ui.kit.geometry import Box, Point, clamp, moved
from game.ui.table.arrangements import Arrangement, arrange
from game.ui.table.city import City, Place

DISC, DISC_TILE, PRICE = 262, 56, 26
LARGEST_DISC, LARGEST_TILE, SMALLEST_TILE = 1.3, 104, 38
PENNANT = (46, 56)
PAD = 7


class Disc(NamedTuple):
    """`front` is the slot that has turned to the front, or a point between two."""

    at: Point
    zoom: float

    @classmethod
    def within(cls, box: Box) -> "Disc":
        return cls(box.centre, clamp(min(box.w, box.h) / DISC, 0.2, LARGEST_DISC))

    @property
    def box(self) -> Box:
        return Box.around(self.at, DISC * self.zoom)

    def slot(self, number: int, front: float) -> Place:
        return Place(self._point(number - front, 72), DISC_TILE * self.zoom)

    def price(self, number: int, front: float) -> Place:
        return Place(self._point(number - front, 116), PRICE * self.zoom)

    def mayor(self, number: float, front: float) -> Point:
        return self._point(number - front - 0.42, 128)

    @property
    def bag(self) -> Place:
        return Place(self.at, 54 * self.zoom)

    def _point(self, steps: float, radius: float) -> Point:
        """That many slots clockwise from the front."""
        angle, radius = steps * math.tau / SLOTS, radius * self.zoom
        return moved(self.at, -radius * math.sin(angle), radius * math.cos(angle))


@dataclass(frozen=True)
class SeatLayout:
    """The portrait gives way where the tiles or the name would have too little room."""

    plaque: Box
    portrait: Place | None
    name: Box
    tokens: Box
    pennant: Place
    rack: Box
    tiles: tuple[Place, ...]

    @classmethod
    def within(cls, plaque: Box, em: float) -> "SeatLayout":
        inner, line, tokens = plaque.inset(PAD + 2, PAD - 2), 20 * em, 84 * em
        grown = 0.55 + 0.45 * em
        pennant = Place((0, 0), PENNANT[0] * grown)
        one_line = inner.w - pennant.width - line * 2 > 2.1 * tokens
        head = 30 + 16 * em if one_line else 2 * line + 4
        if stacked := inner.h >= head + SMALLEST_TILE + 4:
            top, rack = inner.cut_top(clamp(inner.h - LARGEST_TILE, head, 96), 2)
            corner, words = top.cut_right(pennant.width, 2)
            face = top.h if words.w - top.h - PAD >= tokens else 0
        else:
            corner, top = inner.cut_right(pennant.width, 2)
            face = min(inner.h, 60)
            face *= top.w - face - PAD - tokens >= HAND * SMALLEST_TILE
            rack, words = top.cut_right(min(top.w - face - PAD - tokens, HAND * inner.h * 1.05))
        spot, words = words.cut_left(face, PAD)
        if stacked and one_line and words.h < 2 * line + 12:
            purse, name = words.cut_right(tokens, PAD)
        else:
            name, purse = Box.around(words.centre, words.w, min(words.h, 2.3 * line)).rows(2)
        pitch = min(rack.w / HAND, rack.h * 1.25)
        width = max(8, min(pitch / 1.08, rack.h - (10 if stacked else 4), LARGEST_TILE))
        tiles = tuple(Place(moved(rack.centre, (n - 1) * pitch, 0), width) for n in range(HAND))
        pennant = pennant._replace(at=(corner.centre[0], plaque.y + PENNANT[1] * grown / 2))
        portrait = Place(spot.centre, face) if face else None
        return cls(plaque, portrait, name, purse, pennant, rack, tiles)

    @property
    def purse(self) -> Place:
        return Place(moved(self.tokens.at(0, 0.5), self._token / 2, 0), self._token)

    @property
    def cranes(self) -> Place:
        return Place(moved(self.purse.at, 2 * self._token, 0), self._token)

    @property
    def crown(self) -> Place:
        at, width, _angle = self.pennant
        return Place(moved(at, -width * 0.42, -width * 0.5), width * 0.55, -20)

    @property
    def _token(self) -> float:
        return min(self.tokens.h, self.tokens.w / 4, 21 + (self.tokens.h - 21) / 2)


@dataclass(frozen=True, eq=False)
class Layout:
    parts: Arrangement
    city: City
    disc: Disc
    seats: tuple[SeatLayout, ...]

    def plot(self, board: Board, address: Address) -> Place:
        return self.city.plot(board.districts[address[0]], address[1])


@lru_cache(maxsize=8)
def lay_out(window: Box, em: float, players: int, viewer: int) -> Layout:
    """The viewer's own plaque is nearest. The others follow in the order of play."""
    parts = arrange(window, em, players)
    boxes = [parts.own, *parts.rivals]
    seats = tuple(SeatLayout.within(boxes[(n - viewer) % players], em) for n in range(players))
    return Layout(parts, City(parts.city), Disc.within(parts.disc), seats)
