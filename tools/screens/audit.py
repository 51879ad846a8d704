"""Checks of a drawn frame: does each text fit its box, and can it be read?"""

import math

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import draw
from game.ui.geometry import SCREEN
from game.ui.theme import SMALLEST

LEAST_CONTRAST = 4.5
# Accents, italics and rounding to pixels take a letter this far past its line.
OVERHANG = 3


def misfits(canvas: Canvas) -> list[str]:
    """Texts that are cut short, too small, or outside their box or the table."""
    found = []
    for text, style, box, angle, fits, blits in canvas.written:
        # A turned box reaches higher and lower.
        outer = box.inset(-OVERHANG, -OVERHANG - abs(math.sin(math.radians(angle))) * box.w / 2)
        left, top = canvas.to_pixels(outer[:2])
        right, bottom = canvas.to_pixels((outer.right, outer.bottom))
        room = pygame.Rect(left, top, right - left, bottom - top)
        table = pygame.Rect(
            canvas.to_pixels((0, 0)), [side * canvas.scale + 1 for side in SCREEN[2:]]
        )
        inks = [
            s.get_bounding_rect(64).move(x, y)
            for s, x, y, _ in canvas.blits[blits.start : blits.stop]
        ]
        inside = all(room.contains(ink) and table.contains(ink) for ink in inks if ink)
        if not (fits and inside and style.size >= SMALLEST):
            found.append(text)
    return found


def faint_texts(canvas: Canvas) -> list[tuple[str, float]]:
    """Texts with too little contrast to what lies under nine tenths of their ink."""
    surface, drawn, found = pygame.Surface(canvas.size), 0, []
    for text, style, *_, blits in canvas.written:
        draw(surface, canvas.blits[drawn : blits.start])
        drawn = blits.start
        for picture, x, y, _ in canvas.blits[blits.start : blits.stop]:
            across, down = np.nonzero(pygame.surfarray.array_alpha(picture) > 128)
            if len(across):
                under = _luminance(pygame.surfarray.pixels3d(surface)[across + x, down + y])
                ink = _luminance(style.colour)
                ratios = (np.maximum(under, ink) + 0.05) / (np.minimum(under, ink) + 0.05)
                if (ratio := float(np.quantile(ratios, 0.1))) < LEAST_CONTRAST:
                    found.append((text, round(ratio, 1)))
    return found


def _linear(colours: ArrayLike) -> NDArray[np.float64]:
    shares = np.asarray(colours) / 255
    return np.asarray(
        np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    )


def _luminance(colours: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(_linear(colours) @ (0.2126, 0.7152, 0.0722))


# Machado, Oliveira and Fernandes (2009), at full severity.
COLOUR_BLINDNESS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def as_seen_with(kind: str, surface: pygame.Surface) -> pygame.Surface:
    mixed = _linear(pygame.surfarray.array3d(surface)) @ np.transpose(COLOUR_BLINDNESS[kind])
    return pygame.surfarray.make_surface((mixed.clip(0, 1) ** (1 / 2.2) * 255).astype(np.uint8))
