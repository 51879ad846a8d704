"""Makes and caches stamps: pictures scaled and turned to their final form."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame.transform import rotozoom, smoothscale

from game.ui.kit.geometry import Box, Point
from game.ui.kit.theme import Rgb

# Turning blurs, so what has no more pixels across than this is turned at twice its size.
SMALL_SPRITE_PIXELS = 90


class Stamp(NamedTuple):
    """A surface, and where its anchor lies on it."""

    surface: pygame.Surface
    anchor: Point = (0, 0)


class Stamps:
    """A least-recently-used cache of stamps, which holds at most `room` pixels."""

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

    def keep_only(self, surfaces: Collection[pygame.Surface]) -> None:
        for key in [key for key, stamp in self._kept.items() if stamp.surface not in surfaces]:
            self._pixels_left += _pixels(self._kept.pop(key))


def _pixels(stamp: Stamp) -> int:
    # Small surfaces cost more in overhead than in pixels.
    return stamp.surface.get_width() * stamp.surface.get_height() + 300


def resized(source: pygame.Surface, box: Box, scale: float, angle: float) -> Stamp:
    """Return a sprite at `scale` pixels a unit, turned clockwise about its anchor."""
    size = max(1, round(box.w * scale)), max(1, round(box.h * scale))
    anchor = -box.x * size[0] / box.w, -box.y * size[1] / box.h
    if not angle:
        return Stamp(smoothscale(source, size), anchor)
    if (zoom := size[0] / source.get_width()) > 0.75 and max(size) > SMALL_SPRITE_PIXELS:
        # So near its own size, one step does as well as two.
        return turned(Stamp(source, (anchor[0] / zoom, anchor[1] / zoom)), angle, zoom=zoom)
    supersampling = 2 if max(size) <= SMALL_SPRITE_PIXELS else 1
    large = smoothscale(source, (size[0] * supersampling, size[1] * supersampling))
    return turned(
        Stamp(large, (anchor[0] * supersampling, anchor[1] * supersampling)), angle, supersampling
    )


def turned(stamp: Stamp, angle: float, shrink: int = 1, zoom: float = 1) -> Stamp:
    """Return the stamp turned clockwise, scaled by `zoom`, and then reduced `shrink` times."""
    w, h = stamp.surface.get_size()
    surface = rotozoom(stamp.surface, -angle, zoom)
    if shrink > 1:
        surface = smoothscale(surface, [side // shrink for side in surface.get_size()])
    offset = pygame.Vector2(stamp.anchor[0] - w / 2, stamp.anchor[1] - h / 2).rotate(angle)
    offset *= zoom / shrink
    return Stamp(surface, (surface.get_width() / 2 + offset.x, surface.get_height() / 2 + offset.y))


def nine_slice(
    source: pygame.Surface, corner: int, size: tuple[int, int], edge: int, plain: bool
) -> Stamp:
    """Return a frame sprite stretched to that size.

    Its corners are `corner` pixels in the source and `edge` in the result. A `plain` one is the
    same all the way across, between its corners.
    """
    edge = min(edge, size[0] // 2, size[1] // 2)

    def cuts(old: int, new: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        before, after = (0, corner, old - corner, old), (0, edge, new - edge, new)
        return list(zip(pairwise(before), pairwise(after), strict=True))

    surface = pygame.Surface(size, pygame.SRCALPHA)
    columns, rows = cuts(source.get_width(), size[0]), cuts(source.get_height(), size[1])
    for ((x0, x1), (left, right)), ((y0, y1), (top, bottom)) in product(columns, rows):
        if right > left and bottom > top:
            if plain and left == edge:
                x0, x1 = (x0 + x1) // 2 - 1, (x0 + x1) // 2 + 1
            piece = source.subsurface(x0, y0, x1 - x0, y1 - y0)
            # Smooth enlarging would lose a little opacity, and the middles are plain anyway.
            middle = left == edge and top == edge
            scale = pygame.transform.scale if middle else smoothscale
            piece = scale(piece, (right - left, bottom - top))
            surface.blit(piece, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
    return Stamp(surface)


def covering(source: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Return the picture scaled to fill that size, and cropped about its middle."""
    zoom = min(whole / side for whole, side in zip(source.get_size(), size, strict=True))
    crop = pygame.Rect(0, 0, max(1, round(size[0] * zoom)), max(1, round(size[1] * zoom)))
    crop.center = source.get_rect().center
    part = source.subsurface(crop.clip(source.get_rect()))
    return part if part.get_size() == size else smoothscale(part, size)


def spun(upright: pygame.Surface, angle: float, enlarge: float) -> Stamp:
    """Return a round picture, turned without smoothing."""
    surface = pygame.transform.rotate(upright, -angle)
    middle = upright.get_rect(center=surface.get_rect().center).clip(surface.get_rect())
    surface = surface.subsurface(middle)
    if enlarge > 1:
        surface = pygame.transform.scale_by(surface, enlarge)
    return Stamp(surface, surface.get_rect().center)


def filled(size: tuple[int, int], colour: tuple[int, ...], rounded: bool) -> Stamp:
    """Return a rectangle of one colour, with round ends if `rounded`."""
    supersampling = 3 if rounded else 1
    surface = pygame.Surface((size[0] * supersampling, size[1] * supersampling), pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    radius = min(size) * supersampling // 2 if rounded else 0
    pygame.draw.rect(surface, colour, surface.get_rect(), border_radius=radius)
    return Stamp(smoothscale(surface, size) if rounded else surface)


def curve(size: tuple[int, int], points: Sequence[Point], colour: Rgb, width: float) -> Stamp:
    """Return a smooth line through the points.

    A thick one looks smooth enough without being drawn at twice its size.
    """
    supersampling = 2 if width < 6 else 1
    surface = pygame.Surface((size[0] * supersampling, size[1] * supersampling), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    spots = [pygame.Vector2(point) * supersampling for point in points]
    for start, end in zip(spots, [*spots[1:], spots[-1]], strict=True):
        steps = int(start.distance_to(end) / 2) + 1
        for step in range(steps):
            pygame.draw.circle(
                surface, colour, start.lerp(end, step / steps), width * supersampling / 2
            )
    return Stamp(smoothscale(surface, size) if supersampling > 1 else surface)


def cut_out(source: pygame.Surface, size: tuple[int, int], outline: Sequence[Point]) -> Stamp:
    """Return an opaque picture scaled to that size, and clear outside the outline."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(surface, (0, 0, 0, 255), outline)
    surface.blit(smoothscale(source, size), (0, 0), special_flags=pygame.BLEND_RGB_MAX)
    return Stamp(surface)


def holed(size: tuple[int, int], colour: Sequence[int], holes: Sequence[Sequence[Point]]) -> Stamp:
    """Return a rectangle of one colour, which is clear inside each of the outlines."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    for outline in holes:
        pygame.draw.polygon(surface, (0, 0, 0, 0), outline)
    return Stamp(surface)
