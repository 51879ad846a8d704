"""Puts a frame's blits on the window, redrawing only where they differ from the last frame's."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

Area = tuple[int, int, int, int]
# Past this many, comparing the areas costs more than drawing all between them.
MOST_AREAS = 400


class Blit(NamedTuple):
    """One surface to draw, at a position in pixels.

    `area` is where it shows on the window, which may be less than the whole surface.
    """

    surface: pygame.Surface
    x: int
    y: int
    alpha: int
    area: Area


def draw(target: pygame.Surface, blits: Sequence[Blit]) -> None:
    for surface, x, y, alpha, (left, top, w, h) in blits:
        if alpha < 255:
            surface.set_alpha(alpha)
        target.blit(surface, (left, top), (left - x, top - y, w, h))
        if alpha < 255:
            surface.set_alpha(255)


class Compositor:
    """Remembers the last frame's blits, so as to redraw only what has changed."""

    def __init__(self) -> None:
        self._last: set[Blit] = set()

    def forget(self) -> None:
        """Make the next update redraw everything."""
        self._last = set()

    def update(self, target: pygame.Surface, blits: list[Blit]) -> list[pygame.Rect]:
        """Draw a frame on the target. Return the areas that changed."""
        now, whole, under = set(blits), target.get_rect(), len(blits)
        # What is new and lies on top of all else, such as a dialog, needs nothing redrawn beneath.
        while under and self._last and blits[under - 1] not in self._last:
            under -= 1
        changed = (now ^ self._last) - (set(blits[under:]) - set(blits[:under]))
        areas, self._last = _merged([whole.clip(blit.area) for blit in changed]), now
        places = [blit.area for blit in blits[:under]] if areas else []
        for area in areas:
            target.set_clip(area)
            draw(target, [blits[index] for index in area.collidelistall(places)])
        target.set_clip(None)
        draw(target, blits[under:])
        return _merged([*areas, *(whole.clip(blit.area) for blit in blits[under:])])


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    if len(areas) > MOST_AREAS:
        return [areas[0].unionall(areas)]
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
