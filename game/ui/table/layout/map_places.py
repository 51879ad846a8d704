"""Where things are on the map, in the units of its picture."""

import json
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from game.assets import asset
from game.rules.board import District
from game.ui.kit.geometry import Box, Point, between

MAP = Box(0, 0, 992, 660)
TRACK = MAP.inset(14)
LAP = 100
TRACK_CORNERS = (0, 30, 50, 80, LAP)
PLOT = 45


class Place(NamedTuple):
    """A piece's centre, width and angle in degrees."""

    at: Point
    width: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return Box.around(self.at, self.width)


@dataclass(frozen=True, eq=False)
class Quarter:
    """The part of the map that a district lies on."""

    key: str
    label: Place
    landmark: Point
    offers: Point
    crane: Point
    plots: tuple[Place, ...]

    @cached_property
    def landmark_box(self) -> Box:
        """The box around the landmark and its offers."""
        return Box(self.landmark[0] - 38, self.landmark[1] - 50, 76, 90)

    @cached_property
    def bounds(self) -> Box:
        label = Box.around(self.label.at, self.label.width, 18)
        return Box.spanning([self.landmark_box, label, *(plot.box for plot in self.plots)])


@cache
def _load_map() -> tuple[Point, dict[str, Quarter]]:
    data = json.loads(asset("sprites/map.json").read_bytes())
    quarters = {}
    for key, entry in data["districts"].items():
        label = entry["label"]
        quarters[key] = Quarter(
            key,
            Place((label["x"], label["y"]), label["width"], label["angle"]),
            tuple(entry["landmark"]),
            tuple(entry["offers"]),
            tuple(entry["crane"]),
            tuple(Place((x, y), PLOT, angle) for x, y, angle in entry["plots"]),
        )
    return tuple(data["cartouche"]), quarters


def quarter(district: District) -> Quarter:
    """The part of the map for a district, which its colour and size decide."""
    return _load_map()[1][f"{district.colour}-{len(district.plots)}"]


def cartouche() -> Place:
    """The place where the board's name is written."""
    return Place(_load_map()[0], 150)


def track(points: float) -> Point:
    """The point on the score track for a score. It starts again after each lap."""
    corners = [TRACK.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
    side = sum(points % LAP >= stop for stop in TRACK_CORNERS[1:])
    first, last = TRACK_CORNERS[side : side + 2]
    return between(corners[side], corners[side + 1], (points % LAP - first) / (last - first))


class City(NamedTuple):
    """The map fitted into a box. It converts the map's units to the window's."""

    box: Box

    @property
    def zoom(self) -> float:
        return self.box.w / MAP.w

    def point(self, at: Point) -> Point:
        return self.box.x + at[0] * self.zoom, self.box.y + at[1] * self.zoom

    def area(self, box: Box) -> Box:
        return Box(*self.point(box[:2]), box.w * self.zoom, box.h * self.zoom)

    def place(self, place: Place) -> Place:
        return Place(self.point(place.at), place.width * self.zoom, place.angle)

    def plot(self, district: District, number: int) -> Place:
        return _plots(self, quarter(district))[number]


@lru_cache(maxsize=64)
def _plots(city: City, region: Quarter) -> list[Place]:
    return [city.place(plot) for plot in region.plots]
