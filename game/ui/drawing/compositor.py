"""Puts a frame's blits on the window, redrawing only where they differ from the last frame's."""

from collections.abc import Sequence

import pygame

from game.ui.drawing.canvas import Blit


def draw(target: pygame.Surface, blits: Sequence[Blit]) -> None:
    for surface, x, y, alpha in blits:
        if alpha == 255:
            target.blit(surface, (x, y))
        else:
            surface.set_alpha(alpha)
            target.blit(surface, (x, y))
            surface.set_alpha(255)


class Compositor:
    def __init__(self) -> None:
        self._last: set[Blit] = set()

    def forget(self) -> None:
        self._last = set()

    def update(self, target: pygame.Surface, blits: list[Blit]) -> list[pygame.Rect]:
        """The areas that changed."""
        now = set(blits)
        areas = _merged([_area(blit).clip(target.get_rect()) for blit in now ^ self._last])
        self._last = now
        places = [_area(blit) for blit in blits] if areas else []
        for area in areas:
            target.set_clip(area)
            draw(target, [blits[index] for index in area.collidelistall(places)])
        target.set_clip(None)
        return areas


def _area(blit: Blit) -> pygame.Rect:
    return blit[0].get_rect(x=blit[1], y=blit[2])


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
