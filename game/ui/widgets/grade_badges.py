"""Shows a verdict on a move as a word, a sign and a colour."""

from game.text.translation import _, translatable
from game.thinker.verdict import Grade
from game.ui.kit import theme
from game.ui.kit.content import Drawing
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.node import Node

# The signs are those of chess, so that the colour is never the only difference.
GRADE_LOOKS = {
    Grade.EXCELLENT: (translatable("Excellent"), "!!", (16, 104, 112)),
    Grade.BEST: (translatable("Best move"), "!", theme.GREEN),
    Grade.GOOD: (translatable("As good"), "=", theme.GREEN),
    Grade.INACCURACY: (translatable("Inaccuracy"), "?!", (128, 96, 10)),
    Grade.MISTAKE: (translatable("Mistake"), "?", (168, 76, 12)),
    Grade.BLUNDER: (translatable("Blunder"), "??", theme.RED),
}


def grade_name(grade: Grade) -> str:
    return _(GRADE_LOOKS[grade][0])


def badge(grade: Grade, size: float = 26) -> Node:
    """A coloured badge with a grade's sign."""
    _name, sign, colour = GRADE_LOOKS[grade]

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.fill(box, colour, rounded=True)
        canvas.label(sign, box.centre, theme.LABEL.exactly(box.h * 0.62).tinted((255, 255, 255)))

    return Drawing(paint, (size * 1.2, size), with_text=0.6, name=grade_name(grade))
