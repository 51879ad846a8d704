"""Vertical scrolling, for content that may be taller than its room."""

from typing import Unpack

from game.text.translation import _
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point, clamp
from game.ui.kit.node import Node, Options, Role
from game.ui.kit.theme import Ink

GUTTER_WIDTH, THUMB_WIDTH, SHORTEST_THUMB = 20, 7, 28
# Room for shadows and the focus ring at the sides.
SIDE_OVERFLOW = 14
FIT_TOLERANCE = 0.5


class Scroll(Node):
    """A container that scrolls its content, with a scroll bar when one is needed.

    The stage keeps `offsets`, by `key`, while the nodes come and go.
    """

    def __init__(self, key: str, content: Node, **options: Unpack[Options]) -> None:
        super().__init__(content, **options)
        self.key, self._content, self.hidden = key, content, 0.0
        self.offsets: dict[str, float] = {}

    @property
    def shrinks(self) -> bool:
        return True

    @property
    def offset(self) -> float:
        return clamp(self.offsets.get(self.key, 0), 0, self.hidden)

    def move(self, by: float) -> bool:
        """Scroll down by that many units, or up if negative. Return whether it moved."""
        before = self.offset
        self.offsets[self.key] = clamp(before + by, 0, self.hidden)
        return self.offset != before

    def reveal(self, box: Box) -> None:
        """Scroll just far enough to bring the box into view."""
        room = self.box.inset(0, min(SIDE_OVERFLOW, self.box.h / 8))
        self.move(min(box.y - room.y, max(0, box.bottom - room.bottom)))

    def place_children(self, canvas: Canvas) -> None:
        box = self.box
        if self._content.height(canvas, box.w) <= box.h + FIT_TOLERANCE:
            self._content.place(canvas, box)
            return
        gutter, room = box.cut_right(GUTTER_WIDTH)
        height = self._content.height(canvas, room.w)
        self.hidden = height - box.h
        self._content.place(canvas, Box(room.x, room.y - self.offset, room.w, height))
        for node in self._content.walk():
            node.clip = node.clip.overlap(box) if node.clip else box
        self.children = [self._content, bar := Bar(self)]
        bar.place(canvas, gutter)

    def paint(self, canvas: Canvas) -> None:
        if not self.hidden:
            super().paint(canvas)
            return
        with canvas.clipped(self.box.inset(-SIDE_OVERFLOW, 0)):
            super().paint(canvas)


class Bar(Node):
    """The scroll bar of a `Scroll`."""

    role, focusable, slides, counts_clicks = Role.SCROLLBAR, False, True, True

    def __init__(self, scroll: Scroll) -> None:
        super().__init__(name=_("Scroll bar"))
        self.id, self._scroll = f"{scroll.key}.bar", scroll

    @property
    def usable(self) -> bool:
        return True

    @property
    def _thumb_length(self) -> float:
        return max(SHORTEST_THUMB, self.box.h**2 / (self.box.h + self._scroll.hidden))

    def press(self, at: Point | None) -> None:
        if at and (travel := self.box.h - self._thumb_length) > 0:
            share = (at[1] - self.box.y - self._thumb_length / 2) / travel
            self._scroll.move(share * self._scroll.hidden - self._scroll.offset)

    def paint(self, canvas: Canvas) -> None:
        track, scroll = self.box.cut_right(THUMB_WIDTH)[0], self._scroll
        y = track.y + (track.h - self._thumb_length) * scroll.offset / scroll.hidden
        canvas.fill(track, Ink.RULE, 0.5, rounded=True)
        ink = Ink.ACCENT if self.lit else Ink.SOFT
        canvas.fill(Box(track.x, y, THUMB_WIDTH, self._thumb_length), ink, rounded=True)
