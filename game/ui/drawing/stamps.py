"""Pictures at their final size, made once and kept while there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame.transform import rotozoom, smoothscale

from game.ui.geometry import Box, Point

# For each nine-slice frame: its corner, and the margin that holds its shadow.
FRAMES = {
    "panel": (44, 10),
    "ribbon": (19, 2),
    "step": (12, 0),
    **dict.fromkeys(("plaque", "card", "tooltip"), (20, 6)),
    **dict.fromkeys(("button", "primary", "field", "focus"), (16, 4)),
}


class Stamp(NamedTuple):
    """A surface, and where its anchor lies on it."""

    surface: pygame.Surface
    anchor: Point = (0, 0)


class Stamps:
    def __init__(self, room: int) -> None:
        self._pixels_left = room
        self._kept: OrderedDict[Hashable, Stamp] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Stamp]) -> Stamp:
        stamp = self._kept.get(key)
        if stamp is not None:
            self._kept.move_to_end(key)
            return stamp
        self._kept[key] = stamp = make()
        self._pixels_left -= _pixels(stamp)
        while self._pixels_left < 0:
            self._pixels_left += _pixels(self._kept.popitem(last=False)[1])
        return stamp


def _pixels(stamp: Stamp) -> int:
    # Small surfaces cost more in overhead than in pixels.
    return stamp.surface.get_width() * stamp.surface.get_height() + 300


def resized(source: pygame.Surface, box: Box, scale: float, angle: float) -> Stamp:
    """A sprite at `scale` pixels a unit, turned clockwise about its anchor."""
    size = max(1, round(box.w * scale)), max(1, round(box.h * scale))
    anchor = -box.x * size[0] / box.w, -box.y * size[1] / box.h
    if not angle:
        return Stamp(smoothscale(source, size), anchor)
    # Turning blurs, so small sprites are turned at twice their size.
    fine = 2 if max(size) < 200 else 1
    large = smoothscale(source, (size[0] * fine, size[1] * fine))
    return turned(Stamp(large, (anchor[0] * fine, anchor[1] * fine)), angle, fine)


def turned(stamp: Stamp, angle: float, shrink: int = 1) -> Stamp:
    w, h = stamp.surface.get_size()
    surface = rotozoom(stamp.surface, -angle, 1)
    if shrink > 1:
        surface = smoothscale(surface, [side // shrink for side in surface.get_size()])
    offset = pygame.Vector2(stamp.anchor[0] - w / 2, stamp.anchor[1] - h / 2).rotate(angle) / shrink
    return Stamp(surface, (surface.get_width() / 2 + offset.x, surface.get_height() / 2 + offset.y))


def nine_slice(source: pygame.Surface, corner: int, size: tuple[int, int], edge: int) -> Stamp:
    """The frame at that size. Its corners are `corner` pixels in the source and `edge` here."""
    edge = min(edge, size[0] // 2, size[1] // 2)

    def cuts(old: int, new: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        before, after = (0, corner, old - corner, old), (0, edge, new - edge, new)
        return list(zip(pairwise(before), pairwise(after), strict=True))

    surface = pygame.Surface(size, pygame.SRCALPHA)
    columns, rows = cuts(source.get_width(), size[0]), cuts(source.get_height(), size[1])
    for ((x0, x1), (left, right)), ((y0, y1), (top, bottom)) in product(columns, rows):
        if right > left and bottom > top:
            piece = source.subsurface(x0, y0, x1 - x0, y1 - y0)
            # Smooth enlarging would lose a little opacity, and the middles are plain anyway.
            middle = left == edge and top == edge
            scale = pygame.transform.scale if middle else smoothscale
            piece = scale(piece, (right - left, bottom - top))
            surface.blit(piece, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
    return Stamp(surface)


def covering(source: pygame.Surface, size: tuple[int, int]) -> Stamp:
    """The picture's middle, filling that size."""
    crop = pygame.Rect((0, 0), size).fit(source.get_rect()).clip(source.get_rect())
    return Stamp(
        source if source.get_size() == size else smoothscale(source.subsurface(crop), size)
    )
