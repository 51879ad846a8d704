"""Checks of a drawn frame: can each text be read, is each control named, is the game uncovered?"""

from itertools import combinations

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.ui.kit.drawing.canvas import Canvas, Written
from game.ui.kit.drawing.compositor import draw
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Placed
from game.ui.kit.node import Node
from game.ui.kit.scroll import Scroll
from game.ui.kit.stage import Stage
from game.ui.kit.theme import SMALLEST
from game.ui.shell.app import App
from game.ui.table import ids
from game.ui.table.view import TableView

LEAST_CONTRAST = 4.5
# In units. Rounding to pixels takes things this far past each other.
SLACK = 1.5
PIECES = ("plot", "disc", "hand", "held")


def faults(app: App) -> list[str]:
    """Of the frame that was drawn last. Contrast is apart, since it takes long."""
    canvas, stage = app.display.canvas, app.stage
    return [
        *(f"clipped: {text!r}" for text in clipped(canvas)),
        *(f"overlapping: {pair}" for pair in overlapping(canvas)),
        *(f"outside its place: {name}" for name in overflowing(stage.tree, canvas.box)),
        *(f"no name: {id}" for id in unnamed(stage)),
        *(f"covered: {what}" for what in covered(stage)),
    ]


def _inks(canvas: Canvas) -> list[tuple[Written, pygame.Rect]]:
    """Each line, with the part of the window that its letters reach."""
    found = []
    for line in canvas.written:
        surface, x, y, _alpha, area = canvas.blits[line.blit]
        if ink := surface.get_bounding_rect(64).move(x, y):
            shown = ink.clip(area)
            # Scrolling cuts a line at its top or its foot, and rightly so.
            found.append((line, pygame.Rect(ink.x, shown.y, ink.w, shown.h) if shown else shown))
    return found


def clipped(canvas: Canvas) -> list[str]:
    """Lines that are too small, too long or too many for their box, or outside the window."""
    window = pygame.Rect((0, 0), canvas.size)
    return [
        line.text
        for line, ink in _inks(canvas)
        if ink and not (line.fits and line.size >= SMALLEST and window.contains(ink))
    ]


def overlapping(canvas: Canvas) -> list[tuple[str, str]]:
    found = []
    for (one, first), (other, second) in combinations(_inks(canvas), 2):
        if one.plane == other.plane and first.colliderect(second):
            a, b = canvas.blits[one.blit], canvas.blits[other.blit]
            masks = [pygame.mask.from_surface(blit.surface, 64) for blit in (a, b)]
            if masks[0].overlap(masks[1], (b.x - a.x, b.y - a.y)):
                found.append((one.text, other.text))
    return found


def overflowing(node: Node, room: Box) -> list[str]:
    """Nodes that reach out of their parents, other than by scrolling."""
    box = node.box
    sideways = box.x < room.x - SLACK or box.right > room.right + SLACK
    if sideways or box.y < room.y - SLACK or box.bottom > room.bottom + SLACK:
        return [next((each.name for each in node.walk() if each.name), type(node).__name__)]
    if isinstance(node, Scroll):
        box = Box(box.x, -1e6, box.w, 2e6)
    inner = room if isinstance(node, Placed) else box
    return [name for child in node.children for name in overflowing(child, inner)]


def unnamed(stage: Stage) -> list[str]:
    controls = [node for node in stage.tree.walk() if node.id or node.usable]
    names = [node.id for node in controls]
    twice = [f"{id} (twice)" for id in set(names) if names.count(id) > 1]
    return twice + [
        node.id or type(node).__name__ for node in controls if not (node.id and node.name)
    ]


def covered(stage: Stage) -> list[str]:
    """Pieces under a card, and what a tip hides of the things that it explains."""

    def meet(one: Box, other: Box) -> bool:
        return one.inset(SLACK).overlap(other).area > 0

    found = []
    if isinstance(table := stage.tree, TableView):
        parts = table.layout.parts
        cards = [box for box in (parts.dock, parts.header, parts.moves) if box]
        pieces = [node for id, node in stage.nodes.items() if ids.parse(id)[0] in PIECES]
        found += [node.id for node in pieces if any(meet(node.box, card) for card in cards)]
        found += ["the disc"] * any(meet(table.layout.disc.box, card) for card in cards)
        if stage.tip:
            found += ["a target, by a tip"] * any(meet(box, stage.tip.box) for box in table.targets)
    for node in stage.nodes.values():
        if (
            stage.tip
            and node.lit
            and any(meet(b, stage.tip.box) for b in (node.visible, *node.about))
        ):
            found.append(f"what the tip of {node.id} explains")
    return found


def faint_texts(canvas: Canvas) -> list[tuple[str, float]]:
    """Texts with too little contrast to what lies under nine tenths of their ink."""
    surface, drawn, found = pygame.Surface(canvas.size), 0, []
    window = surface.get_rect()
    for line in canvas.written:
        draw(surface, canvas.blits[drawn : line.blit])
        drawn = line.blit
        picture, x, y, _alpha, area = canvas.blits[line.blit]
        shown = window.clip(area)
        alpha = pygame.surfarray.array_alpha(picture)[shown.x - x :, shown.y - y :]
        across, down = np.nonzero(alpha[: shown.w, : shown.h] > 128)
        if len(across):
            under = _luminance(pygame.surfarray.pixels3d(surface)[across + shown.x, down + shown.y])
            ink = _luminance(line.colour)
            ratios = (np.maximum(under, ink) + 0.05) / (np.minimum(under, ink) + 0.05)
            if (ratio := float(np.quantile(ratios, 0.1))) < LEAST_CONTRAST:
                found.append((line.text, round(ratio, 1)))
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
