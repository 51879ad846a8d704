"""Painting what moves only for decoration: boats, the train, water, smoke and blinking eyes.

Each is a function of the canvas's `life` alone, and keeps clear of what a player must read.
"""

import math

from game.rules.table import Table
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Point, arch, between, moved
from game.ui.table.layout.map_places import City, Place, quarter
from game.ui.table.layout.town import Path, stage_of, town
from game.ui.table.paint.pieces import PORTRAIT_WIDTH

# In the map's units a second.
BOAT_SPEED, TRAIN_SPEED = 5, 9
RIPPLE_SECONDS, SMOKE_SECONDS, BLINK_SECONDS = 4.0, 4.5, 0.15
PUFFS, SMOKE_HEIGHT = 3, 15
# The share of its path over which a vehicle fades in, and out.
FADE = 0.1
# Multiples of it spread evenly, so that no two things move in step.
GOLDEN = 0.618


def paint_scenery(canvas: Canvas, city: City, table: Table) -> None:
    seconds, zoom = canvas.life.seconds, city.zoom
    for number, at in enumerate(town().ripples):
        t = (seconds / RIPPLE_SECONDS + number * GOLDEN) % 1
        canvas.sprite("ripple", city.point(moved(at, -5 * t, 0)), zoom, alpha=round(arch(t), 1))
    for number, (sprite, path) in enumerate(town().boats):
        _paint_vehicle(canvas, city, sprite, path, BOAT_SPEED, 0.3 + 0.4 * (number * GOLDEN % 1))
    _paint_vehicle(canvas, city, "train", town().railway, TRAIN_SPEED, 0.5, turns=True)
    for district, built in zip(table.board.districts, table.built, strict=True):
        for at, stage in town().grounds[quarter(district).key].chimneys:
            # Lowest puff first: the compositor does not notice blits that only change places.
            lowest = (seconds / SMOKE_SECONDS + at[0] * GOLDEN) % (1 / PUFFS)
            for puff in range(PUFFS) if stage <= stage_of(built) else ():
                t = lowest + puff / PUFFS
                place = city.point(moved(at, 5 * t * t, -2 - SMOKE_HEIGHT * t))
                size = round(0.45 + 0.55 * t, 1)
                canvas.sprite("smoke", place, size * zoom, alpha=round(arch(t) * 0.9, 1))


def paint_blink(canvas: Canvas, portrait: str, place: Place, seat: int) -> None:
    """Close a portrait's eyes for a moment, every few seconds. A mood's picture does not blink."""
    period = 4.3 + 0.9 * seat
    is_due = (
        canvas.life.awake and (canvas.life.seconds + 1.7 * seat) % period > period - BLINK_SECONDS
    )
    if is_due and not portrait.endswith(("-glad", "-vexed")):
        canvas.sprite(portrait.replace("portrait", "blink"), place.at, place.width / PORTRAIT_WIDTH)


def _paint_vehicle(
    canvas: Canvas,
    city: City,
    sprite: str,
    path: Path,
    speed: float,
    start: float,
    turns: bool = False,
) -> None:
    t = (start + canvas.life.seconds * speed / math.dist(path[0], path[-1])) % 1
    at, angle = _along(path, t)
    alpha = min(1, t / FADE, (1 - t) / FADE)
    # At rest nothing stays half faded.
    alpha = round(alpha, 1) if canvas.life.awake else round(alpha)
    canvas.sprite(sprite, city.point(at), city.zoom, angle * turns, alpha)


def _along(path: Path, share: float) -> tuple[Point, float]:
    """The point at that share of a path, and the path's direction there in degrees."""
    index, rest = divmod(share * (len(path) - 1), 1)
    first, last = path[int(index)], path[int(index) + 1]
    angle = math.degrees(math.atan2(last[1] - first[1], last[0] - first[0]))
    return between(first, last, rest), angle
