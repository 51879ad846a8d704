"""Where the town's ground and scenery lie on the map, as tools/pack_town.py wrote it."""

import json
from functools import cache
from typing import NamedTuple

from game.assets import asset
from game.ui.kit.geometry import Box, Outline, Point
from game.ui.table.layout.map_places import MAP

# How many pictures of growth a district has, besides its empty fields.
STAGES = 4
Path = tuple[Point, ...]


class Chimney(NamedTuple):
    """Where smoke rises, once its district has reached that stage."""

    at: Point
    stage: int


class Ground(NamedTuple):
    """A district's pictures' box, and its border on them and on the whole map."""

    box: Box
    outline: Outline
    outline_on_map: Outline
    chimneys: tuple[Chimney, ...]


class Town(NamedTuple):
    """`grounds` is by a quarter's key, and `boats` has each one's sprite and path."""

    grounds: dict[str, Ground]
    boats: list[tuple[str, Path]]
    railway: Path
    ripples: Path


@cache
def town() -> Town:
    data = json.loads(asset("sprites/town.json").read_bytes())
    grounds = {}
    for key, entry in data["districts"].items():
        box, border = Box(*entry["box"]), _path(entry["outline"])
        own = Outline(tuple((x - box.x, y - box.y) for x, y in border), box.w)
        chimneys = tuple(Chimney((x, y), stage) for x, y, stage in entry["chimneys"])
        grounds[key] = Ground(box, own, Outline(border, MAP.w), chimneys)
    boats = [(boat["sprite"], _path(boat["path"])) for boat in data["boats"]]
    return Town(grounds, boats, _path(data["train"]), _path(data["ripples"]))


def stage_of(built: tuple[object, ...]) -> int:
    """How far a district with those plots has grown, from 0 for fields to STAGES."""
    return -(-STAGES * (len(built) - built.count(None)) // len(built))


def _path(points: list[list[float]]) -> Path:
    return tuple((x, y) for x, y in points)
