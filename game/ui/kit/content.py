"""Nodes that only display something: text, pictures, dividers and progress bars."""

from collections.abc import Callable
from typing import Unpack

from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.drawing.sheets import index
from game.ui.kit.geometry import START, Box
from game.ui.kit.node import Node, Options, Role
from game.ui.kit.theme import LEADING, Ink, Style

# In ems: a longer word, such as a path, may be broken, and a cut text keeps this much.
LONGEST_WORD, SHORTEST_CUT_TEXT = 13, 3


class Text(Node):
    """Text that wraps to its width.

    With `cut` it keeps to one line, ending in an ellipsis if need be. That is for a player's words,
    whose length is not ours to choose.
    """

    role = Role.TEXT

    def __init__(
        self,
        text: str,
        style: Style = theme.BODY,
        align: float = START,
        cut: bool = False,
        **options: Unpack[Options],
    ) -> None:
        self.name = text
        super().__init__(**options)
        self._text, self._style, self._align, self._cut = text, style, align, cut

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        least, wanted = canvas.span(self._text, self._style)
        em = canvas.size_of(self._style)
        return min(wanted, SHORTEST_CUT_TEXT * em) if self._cut else min(
            least, LONGEST_WORD * em
        ), wanted

    def measure_height(self, canvas: Canvas, w: float) -> float:
        if self._cut:
            return canvas.size_of(self._style) * LEADING
        return canvas.height(self._text, self._style, w)

    def paint(self, canvas: Canvas) -> None:
        box, style = self.box, self._style
        if self._cut:
            line = canvas.cut(self._text, style, box.w)
            canvas.label(line, box.at(self._align, 0.5), style, self._align)
        else:
            canvas.text(self._text, box, style, self._align)


class Spoken(Node):
    """Invisible text for a screen reader. It is announced when it is new for its `group`."""

    live = True

    def __init__(self, words: str, group: str = "") -> None:
        super().__init__(name=words, group=group)


class Drawing(Node):
    """A picture painted by a function, in the largest box of its shape that fits.

    It shrinks as far as `least` times its width.
    """

    role = Role.IMAGE

    def __init__(
        self,
        paint: Callable[[Canvas, Box], None],
        size: tuple[float, float],
        least: float = 1,
        with_text: float = 0,
        **options: Unpack[Options],
    ) -> None:
        """Set the size. `with_text`, from 0 to 1, is how much it grows with the text size."""
        super().__init__(**options)
        self._paint, self._size, self._least, self._with_text = paint, size, least, with_text

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        wanted = self._size[0] * (1 + (canvas.em - 1) * self._with_text)
        return wanted * self._least, wanted

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return self._size[1] * min(w, self.span(canvas)[1]) / self._size[0]

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, self.box.fitting(*self._size))


def picture(
    sprite: str,
    size: float = 0,
    alpha: float = 1,
    least: float = 1,
    with_text: float = 0,
    **options: Unpack[Options],
) -> Node:
    """Return a node that shows a sprite, at its own width unless `size` gives one."""
    own = index()[sprite][2]

    def paint(canvas: Canvas, box: Box) -> None:
        zoom = box.w / own.w
        canvas.sprite(sprite, (box.x - own.x * zoom, box.y - own.y * zoom), zoom, alpha=alpha)

    size = size or own.w
    return Drawing(paint, (size, size * own.h / own.w), least, with_text, **options)


def icon(sprite: str, width: float = 20, alpha: float = 1) -> Node:
    """Return a small picture that grows a little with the text size."""
    return picture(sprite, width, alpha, with_text=0.6)


class Backdrop(Node):
    """A picture over the whole window, beneath the children."""

    def __init__(self, picture: str, *children: Node | None) -> None:
        super().__init__(*children)
        self._picture = picture

    def paint(self, canvas: Canvas) -> None:
        canvas.backdrop(self._picture)
        super().paint(canvas)


class Divider(Node):
    """A thin horizontal line."""

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return 1

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.box._replace(h=1), Ink.RULE)


class Progress(Node):
    """A progress bar, filled to `share`, from 0 to 1."""

    role = Role.IMAGE

    def __init__(self, share: float, thickness: float = 12, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self.value, self._share, self._thickness = f"{share:.0%}", share, thickness

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return self._thickness

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.box, Ink.RULE, 0.7, rounded=True)
        done = self.box._replace(w=max(self.box.h, round(self.box.w * self._share)))
        if self._share:
            canvas.fill(done, Ink.ACCENT, rounded=True)
