"""A shade over the window, with soft holes. It is made of cells, most of which are alike."""

from collections.abc import Iterator, Sequence
from itertools import product

import pygame

from game.ui.kit.drawing.compositor import Area
from game.ui.kit.theme import NIGHT

CELL = 128


def cells(
    size: tuple[int, int], holes: Sequence[pygame.Rect], soft: int
) -> Iterator[tuple[int, int, tuple[Area, ...]]]:
    """Each shaded cell's corner, and the holes that reach it as seen from there."""
    reaches = [hole.inflate(2 * soft, 2 * soft) for hole in holes]
    for x, y in product(range(0, size[0], CELL), range(0, size[1], CELL)):
        near = [holes[index] for index in pygame.Rect(x, y, CELL, CELL).collidelistall(reaches)]
        if not any(hole.inflate(-soft, -soft).contains(x, y, CELL, CELL) for hole in near):
            yield x, y, tuple((hole.x - x, hole.y - y, hole.w, hole.h) for hole in near)


def cell(holes: Sequence[Area], soft: int, alpha: float) -> pygame.Surface:
    surface = pygame.Surface((CELL, CELL), pygame.SRCALPHA)
    surface.fill((*NIGHT, round(255 * alpha)))
    for reach in range(soft, -1, -max(1, soft // 12)):
        shade = (*NIGHT, round(255 * alpha * reach / soft))
        for hole in holes:
            outline = pygame.Rect(hole).inflate(2 * reach, 2 * reach)
            pygame.draw.rect(surface, shade, outline, border_radius=reach + soft)
    return surface
