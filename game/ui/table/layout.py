"""Where everything lies on the table."""

import json
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from game.assets import asset
from game.rules.board import SLOTS, Board
from game.rules.position import CRANES, HAND, PURSE
from game.ui.geometry import Box, Point, between, moved

BOARD = Box(7, 7, 992, 660)
CITY = BOARD.inset(30)
TRACK = BOARD.inset(14)
LAP = 100
PLOT = 45

HEADER = Box(1009, 4, 264, 26)
RIVALS = Box(1009, 34, 264, 204)
DISC = (1141, 366)
DISC_TILE = 54
BAG = (1036, 468)
OWN = Box(1009, 506, 264, 54)
RACK = Box(1009, 566, 264, 104)
BUTTONS = Box(1009, 680, 264, 33)
RIBBON = Box(352, 676, 646, 38)
LOG = Box(8, 670, 318, 48)
LOG_LINES = 3
BANNER = Box.around(BOARD.centre, 520, 92)


class Place(NamedTuple):
    at: Point
    angle: float


@dataclass(frozen=True)
class DistrictLayout:
    key: str
    label: Place
    label_width: float
    landmark: Point
    caption: Box
    offers: Point
    crane: Point
    plots: tuple[Place, ...]

    @property
    def address(self) -> Box:
        """The landmark with its name and its offers."""
        return Box(self.landmark[0] - 38, self.landmark[1] - 50, 76, 90)

    @property
    def bounds(self) -> Box:
        boxes = [self.address, *(Box.around(plot.at, PLOT) for plot in self.plots)]
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        return Box(x, y, max(b.right for b in boxes) - x, max(b.bottom for b in boxes) - y)


@cache
def _map() -> tuple[Point, dict[str, DistrictLayout]]:
    data = json.loads(asset("sprites/map.json").read_bytes())
    layouts = {}
    for key, entry in data["districts"].items():
        label, caption = entry["label"], entry["caption"]
        layouts[key] = DistrictLayout(
            key,
            Place(BOARD.at(label["x"], label["y"]), label["angle"]),
            label["width"],
            BOARD.at(*entry["landmark"]),
            Box.around(BOARD.at(caption["x"], caption["y"]), caption["width"], 14),
            BOARD.at(*entry["offers"]),
            BOARD.at(*entry["crane"]),
            tuple(Place(BOARD.at(x, y), angle) for x, y, angle in entry["plots"]),
        )
    return BOARD.at(*data["cartouche"]), layouts


def cartouche() -> Box:
    return Box.around(_map()[0], 150, 18)


@lru_cache(maxsize=8)
def districts(board: Board) -> list[DistrictLayout]:
    """A district's colour and size fix its place on the map."""
    return [_map()[1][f"{each.colour}-{len(each.plots)}"] for each in board.districts]


def plot(board: Board, address: tuple[int, int]) -> Place:
    return districts(board)[address[0]].plots[address[1]]


def track(points: float) -> Point:
    stops = (0, 30, 50, 80, LAP)
    corners = (
        TRACK.at(0, 0),
        TRACK.at(TRACK.w, 0),
        TRACK.at(TRACK.w, TRACK.h),
        TRACK.at(0, TRACK.h),
    )
    side = sum(points % LAP >= stop for stop in stops[1:])
    share = (points % LAP - stops[side]) / (stops[side + 1] - stops[side])
    return between(corners[side], corners[(side + 1) % 4], share)


def on_disc(steps: float, radius: float) -> Point:
    """A point that many slots clockwise from the front."""
    angle = steps * math.tau / SLOTS
    return moved(DISC, -radius * math.sin(angle), radius * math.cos(angle))


def slot(number: int, front: float) -> Point:
    return on_disc(number - front, 74)


def price(number: int, front: float) -> Point:
    return on_disc(number - front, 31)


def mayor(number: float, front: float) -> Point:
    return on_disc(number - front - 0.33, 118)


@dataclass(frozen=True)
class SeatLayout:
    plaque: Box
    portrait: Point
    portrait_size: float
    name: Box
    status: Box | None
    coins: list[Point]
    cranes: list[Point]
    token_size: float
    tiles: list[Point]
    tile_width: float

    @property
    def pennant(self) -> Point:
        return self.plaque.at(-26, 25)


def _row(first: Point, step: float, count: int) -> list[Point]:
    return [moved(first, index * step, 0) for index in range(count)]


@cache
def seat(number: int, viewer: int, players: int) -> SeatLayout:
    """The viewer sits at the bottom. The others are above the disc, in the order of play."""
    if number == viewer:
        coins, cranes = _row(OWN.at(72, 39), 21, PURSE), _row(OWN.at(146, 38), 21, CRANES)
        tiles = _row(RACK.at(44, 52), 88, HAND)
        name = OWN.part(62, 5, 150, 22)
        return SeatLayout(OWN, OWN.at(30, 27), 50, name, None, coins, cranes, 19, tiles, 80)
    pitch = RIVALS.h / (players - 1)
    box = RIVALS.row(((number - viewer) % players - 1) * pitch, pitch - 4)
    if players == 4:
        coins, cranes = _row(box.at(174, 32), 15, PURSE), _row(box.at(174, 50), 15, CRANES)
        tiles, name = _row(box.at(76, 42), 36, HAND), box.part(60, 3, 152, 20)
        return SeatLayout(box, box.at(30, 32), 52, name, None, coins, cranes, 14, tiles, 34)
    if players == 3:
        coins, cranes = _row(box.at(90, 38), 19, PURSE), _row(box.at(156, 37), 19, CRANES)
        tiles, name = _row(box.at(102, 71), 47, HAND), box.part(81, 5, 132, 22)
        return SeatLayout(box, box.at(41, 49), 68, name, None, coins, cranes, 17, tiles, 42)
    coins, cranes = _row(box.at(118, 84), 22, PURSE), _row(box.at(192, 83), 22, CRANES)
    tiles, name, status = (
        _row(box.at(54, 150), 78, HAND),
        box.part(108, 16, 106, 24),
        box.part(108, 42, 106, 20),
    )
    return SeatLayout(box, box.at(55, 56), 88, name, status, coins, cranes, 20, tiles, 70)


def clear_of(size: tuple[float, float], avoid: list[Box]) -> Box:
    """A box over the map that covers none of those, and as near the sidebar as it can be."""
    w, h = size
    room = CITY.inset(4)
    xs = (room.right - w, room.centre[0] - w / 2, room.x)
    boxes = [Box(x, y, w, h) for x in xs for y in (room.bottom - h, room.y)]
    return min(boxes, key=lambda box: sum(box.touches(other) for other in avoid))


def beside(size: tuple[float, float], near: Box, level: float) -> Box:
    """A box on the map at that height, next to `near` on the sidebar's side if there is room."""
    w, h = size
    x = near.right + 10 if near.right + 10 + w <= BOARD.right - 4 else near.x - 10 - w
    return Box(x, level - h / 2, w, h).kept_in(BOARD.inset(4))
