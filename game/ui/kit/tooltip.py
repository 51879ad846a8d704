"""Builds a tooltip and places it beside the node that it explains."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import dist

from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Frame
from game.ui.kit.node import Node
from game.ui.kit.theme import Ink

# Running text is narrower than a picture, such as a sum, that is best seen in one line.
WIDEST_TEXT, WIDEST_PICTURE, GAP, MARGIN = 340, 480, 8, 4


def tooltip(canvas: Canvas, node: Node, keep_clear: Sequence[Box]) -> Node | None:
    """Return the node's tooltip, laid out and placed, or None if it has none."""
    if not (node.tip and node.tip_floats):
        return None
    style = theme.NOTE.tinted(Ink.PLAIN)
    tip = Frame(
        "tooltip", Text(node.tip, style) if isinstance(node.tip, str) else node.tip(), pad=(12, 8)
    )
    room = canvas.box.inset(MARGIN)
    widest = WIDEST_TEXT if isinstance(node.tip, str) else WIDEST_PICTURE
    w = min(tip.span(canvas)[1], widest * canvas.em, room.w)
    size = w, tip.height(canvas, w)
    tip.place(canvas, _best_box(size, node.visible, tuple(node.about), tuple(keep_clear), room))
    return tip


@lru_cache(maxsize=4)
def _best_box(
    size: tuple[float, float], near: Box, about: tuple[Box, ...], clear: tuple[Box, ...], room: Box
) -> Box:
    """Return the best place for a tooltip of that size.

    It covers as little as it can of the node, then of the rest, and then is nearest.
    """
    (w, h), (x, y) = size, near.centre
    others = (near, *about, *clear)
    xs = {x - w / 2, *(box.x - GAP - w for box in others), *(box.right + GAP for box in others)}
    ys = {y - h / 2, *(box.y - GAP - h for box in others), *(box.bottom + GAP for box in others)}
    boxes = {Box(left, top, w, h).kept_in(room) for left, top in product(xs, ys)}
    best, least = near, None
    for box in sorted(boxes, key=lambda box: (round(dist(box.centre, near.centre)), box.y, box.x)):
        covered = [sum(box.overlap(b).area for b in each) for each in ((near,), about, clear)]
        if least is None or covered < least:
            best, least = box, covered
        if not any(covered):
            break
    return best
