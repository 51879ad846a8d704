"""Draws the veil: a shade over the window, with soft-edged holes.

It is made of square cells, most of which are alike.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import pygame

from game.ui.kit.drawing.compositor import Area
from game.ui.kit.theme import NIGHT

CELL_SIZE = 128


def cells(
    size: tuple[int, int], holes: Sequence[pygame.Rect], soft: int
) -> Iterator[tuple[int, int, tuple[Area, ...]]]:
    """Yield each shaded cell's corner, and the holes that reach it, relative to that corner."""
    reaches = [hole.inflate(2 * soft, 2 * soft) for hole in holes]
    for x, y in product(range(0, size[0], CELL_SIZE), range(0, size[1], CELL_SIZE)):
        square = pygame.Rect(x, y, CELL_SIZE, CELL_SIZE)
        near = [holes[index] for index in square.collidelistall(reaches)]
        if not any(hole.inflate(-soft, -soft).contains(square) for hole in near):
            # What lies further off cannot show, and without it the cells along an edge are alike.
            parts = (hole.clip(square.inflate(8 * soft, 8 * soft)) for hole in near)
            yield x, y, tuple((part.x - x, part.y - y, part.w, part.h) for part in parts)


def cell(holes: Sequence[Area], soft: int, alpha: float) -> pygame.Surface:
    """Render one cell of the veil, with holes whose edges fade over `soft` pixels."""
    surface = pygame.Surface((CELL_SIZE, CELL_SIZE), pygame.SRCALPHA)
    surface.fill((*NIGHT, round(255 * alpha)))
    for reach in range(soft, -1, -max(1, soft // 12)):
        shade = (*NIGHT, round(255 * alpha * reach / soft))
        for hole in holes:
            outline = pygame.Rect(hole).inflate(2 * reach, 2 * reach)
            pygame.draw.rect(surface, shade, outline, border_radius=reach + soft)
    return surface
