"""The canvas that nodes paint on. It takes units and makes a list of blits in pixels."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import pygame

from game.text.translation import language
from game.ui.kit.drawing import lettering, stamps, veil
from game.ui.kit.drawing.compositor import Blit
from game.ui.kit.drawing.lettering import FontChoice
from game.ui.kit.drawing.sheets import Sheets, patch
from game.ui.kit.drawing.stamps import Stamp, Stamps
from game.ui.kit.geometry import CENTRE, START, Box, Outline, Point, clamp
from game.ui.kit.theme import LEADING, NIGHT, SMALLEST, Ink, Rgb, Style, frame_kind

REFERENCE_SIZE = (1280, 720)
# A window that is forced to be smaller shows a corner of a canvas of this size.
SMALLEST_CANVAS = (320, 200)
CACHE_SIZE_IN_WINDOWS = 2
# Above this scale, turning a sprite at full size takes too much of a frame.
FULL_SIZE_SPIN_LIMIT = 1.2
# Above this one, turned text is smooth without being drawn at twice its size.
SUPERSAMPLING_LIMIT = 2.2
VEIL_EDGE_WIDTH = 12
# In pixels.
LARGE_FRAME_AREA, STRIP_WIDTH = 400_000, 128


class Written(NamedTuple):
    """A line of text painted in this frame, recorded for the checks of fit and contrast.

    `blit` indexes the list of blits. Lines on different planes may lie over each other.
    """

    text: str
    size: float
    colour: Rgb
    fits: bool
    blit: int
    plane: int


class Life(NamedTuple):
    """For how many seconds the scenery has been moving, and whether it still is."""

    seconds: float = 0
    awake: bool = False


class Canvas:
    """Measures text, and collects a frame's drawing as a list of blits.

    `em` is the text size setting, from 1 to 2. `on_paper` decides what colour an Ink is. `life` is
    the clock of whatever moves only for decoration.
    """

    def __init__(self, size: tuple[int, int], em: float = 1, sheets: Sheets | None = None) -> None:
        self.size, self.em = (
            (max(size[0], SMALLEST_CANVAS[0]), max(size[1], SMALLEST_CANVAS[1])),
            em,
        )
        by_area = math.sqrt(self.size[0] * self.size[1] / (REFERENCE_SIZE[0] * REFERENCE_SIZE[1]))
        self.scale = min(by_area, min(self.size) / REFERENCE_SIZE[1])
        self.box = Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)
        self.sheets = sheets or Sheets()
        self.sheets.set_scale(self.scale)
        self._stamps = Stamps(CACHE_SIZE_IN_WINDOWS * self.size[0] * self.size[1] + 500_000)
        self._layers: dict[Hashable, tuple[object, int, list[Blit], list[Written], int]] = {}
        self.life = Life()
        self.clear()

    def clear(self) -> None:
        self.blits: list[Blit] = []
        self.written: list[Written] = []
        self.on_paper, self.plane = False, 0
        self._clip: pygame.Rect | None = None

    @property
    def on_show(self) -> set[pygame.Surface]:
        return {blit.surface for blit in self.blits}

    def unload(self) -> None:
        """Drop every sheet and stamp that the last frame does not show."""
        self._layers.clear()
        self._stamps.keep_only(self.on_show)
        self.sheets.expect((), (), self.on_show)

    def layer(self, paint: Callable[[], None], name: Hashable, state: object) -> None:
        """Call `paint`, or reuse the last painting of that name if its state was the same."""
        first, first_text = len(self.blits), len(self.written)
        state = state, language(), self.plane, self._clip
        if name in self._layers and self._layers[name][0] == state:
            _state, old, blits, written, plane = self._layers[name]
            self.blits += blits
            if first != old:
                written = [each._replace(blit=each.blit + first - old) for each in written]
            self.written += written
            self.plane = plane
        else:
            paint()
        made = self.blits[first:], self.written[first_text:]
        self._layers[name] = state, first, *made, self.plane

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before, self._clip = self._clip, self.rect(box).clip(self._clip or self.rect(box))
        yield
        self._clip = before

    @contextmanager
    def ground(self, paper: bool) -> Iterator[None]:
        """Set whether the background is paper or dark, for the length of the block."""
        before, self.on_paper = self.on_paper, paper
        yield
        self.on_paper = before

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        """Return the box in pixels."""
        return pygame.Rect(self.to_pixels(box[:2]), self.extent(box))

    def extent(self, box: Box) -> tuple[int, int]:
        """Return the box's size in pixels, at least 1 each way."""
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def sprite(
        self,
        names: str | tuple[str, ...],
        at: Point,
        zoom: float = 1,
        angle: float = 0,
        alpha: float = 1,
        *,
        moving: bool = False,
    ) -> None:
        """Draw a sprite with its anchor at `at`.

        Several names are layers of one size. What is `moving` never waits for a larger sheet.
        """
        zoom, angle = round(zoom, 2), round(angle)

        def make() -> Stamp:
            first, *rest = [names] if isinstance(names, str) else names
            sharpness = 1 if moving else zoom
            source, box = self.sheets.sprite(first, sharpness)
            source = source.copy() if rest else source
            for name in rest:
                source.blit(self.sheets.sprite(name, sharpness)[0], (0, 0))
            return stamps.resized(source, box, zoom * self.scale, angle)

        self._put(self._stamps.get((names, zoom, angle, moving), make), at, alpha)

    def stretched(self, name: str, box: Box) -> None:
        """Draw a sprite stretched to fill the box."""
        size = self.extent(box)

        def make() -> Stamp:
            return Stamp(pygame.transform.smoothscale(self.sheets.sprite(name)[0], size))

        self._put(self._stamps.get((name, "stretched", size), make), box[:2])

    def spinning(self, name: str, at: Point, zoom: float, angle: float) -> None:
        """Draw a large round sprite in motion. It is turned coarsely, for speed, and not cached."""
        coarseness = clamp(self.scale * zoom / FULL_SIZE_SPIN_LIMIT, 1, 2)

        def make() -> Stamp:
            return stamps.resized(*self.sheets.sprite(name), self.scale * zoom / coarseness, 0)

        upright = self._stamps.get((name, "spinning", zoom), make).surface
        self._put(stamps.spun(upright, angle, coarseness), at)

    def frame(self, name: str, box: Box) -> None:
        """Draw a nine-slice sprite around the box."""
        corner, margin, _paper = frame_kind(name)
        outer, edge = self.rect(box.inset(-margin)), round(corner * self.scale)
        # A large frame is made narrow, and its middle repeated: most of it is plain anyway.
        large = outer.w * outer.h > LARGE_FRAME_AREA and outer.w > 2 * (edge + STRIP_WIDTH)
        size = (2 * edge + STRIP_WIDTH, outer.h) if large else outer.size

        def make() -> Stamp:
            source, _box = self.sheets.sprite(name)
            return stamps.nine_slice(source, corner * self.sheets.size, size, edge, plain=large)

        surface = self._stamps.get((name, size, large), make).surface
        # Each piece: where it goes, where it comes from, and its width.
        pieces = [(outer.x, 0, outer.w)]
        if large:
            end = outer.right - edge
            pieces = [
                (x, edge, min(STRIP_WIDTH, end - x))
                for x in range(outer.x + edge, end, STRIP_WIDTH)
            ]
            pieces += [(outer.x, 0, edge), (end, edge + STRIP_WIDTH, edge)]
        for x, start, w in pieces:
            self._blit(Blit(surface, x - start, outer.y, 255, (x, outer.y, w, outer.h)))

    def backdrop(self, name: str, box: Box | None = None, alpha: float = 1) -> None:
        """Draw a large picture in the box or, without one, over the whole window."""
        surface = self.sheets.backdrop(name, self.extent(box) if box else self.size)
        self._put(Stamp(surface), box[:2] if box else (0, 0), alpha)

    def cutout(self, name: str, box: Box, outline: Outline, alpha: float = 1) -> None:
        """Draw the part of a picture that lies inside the outline."""
        size = self.extent(box)

        def make() -> Stamp:
            source = patch(name, size[0] / outline.width)
            return stamps.cut_out(source, size, outline.in_pixels(size))

        self._put(self._stamps.get((name, size), make), box[:2], alpha)

    def shade(self, box: Box, holes: tuple[Outline, ...], alpha: float) -> None:
        """Darken the box, except inside the outlines."""
        size, colour = self.extent(box), (*NIGHT, round(255 * alpha))

        def make() -> Stamp:
            return stamps.holed(size, colour, [hole.in_pixels(size) for hole in holes])

        self._put(self._stamps.get((holes, size, colour), make), box[:2])

    def fill(self, box: Box, ink: Ink | Rgb, alpha: float = 1, rounded: bool = False) -> None:
        size, colour = self.extent(box), (*self.colour(ink), round(255 * alpha))
        make = partial(stamps.filled, size, colour, rounded)
        self._put(self._stamps.get((colour, size, rounded), make), box[:2])

    def veil(self, alpha: float, holes: Sequence[Box] = ()) -> None:
        """Darken all that has been painted, except in the holes."""

        def paint() -> None:
            soft = max(1, round(VEIL_EDGE_WIDTH * self.scale))
            for x, y, near in veil.cells(self.size, [self.rect(hole) for hole in holes], soft):
                stamp = self._stamps.get((near, alpha), lambda: Stamp(veil.cell(near, soft, alpha)))  # noqa: B023
                self._put(stamp, self.to_units((x, y)))

        self.layer(paint, ("veil", bool(holes)), (alpha, tuple(holes)))

    def line(self, points: Sequence[Point], ink: Ink | Rgb, width: float) -> None:
        outer, colour = Box.spanning(Box.around(at, 2 * width) for at in points), self.colour(ink)
        pixels = tuple(((x - outer.x) * self.scale, (y - outer.y) * self.scale) for x, y in points)
        make = partial(stamps.curve, self.extent(outer), pixels, colour, width * self.scale)
        self._put(self._stamps.get((pixels, colour, width), make), outer[:2])

    def colour(self, ink: Ink | Rgb) -> Rgb:
        return ink.value[not self.on_paper] if isinstance(ink, Ink) else ink

    def size_of(self, style: Style) -> float:
        """Return the style's size in units, with the text size setting applied."""
        return style.size if style.final else style.size * self.em

    def type(self, style: Style, fine: int = 1) -> FontChoice:
        """Return the font for a style, at `fine` times its size in pixels."""
        return FontChoice(style.face, round(self.size_of(style) * self.scale) * fine, language())

    def width(self, text: str, style: Style) -> float:
        return lettering.width(text, self.type(style)) / self.scale

    def span(self, text: str, style: Style) -> tuple[float, float]:
        """Return the least width that breaks no word, and the width that breaks no line."""
        least, most = lettering.span(text, self.type(style))
        return least / self.scale, most / self.scale

    def height(self, text: str, style: Style, w: float) -> float:
        lines = lettering.wrap(text, self.type(style), round(w * self.scale)).lines
        return len(lines) * self.size_of(style) * LEADING

    def fitted(self, text: str, style: Style, w: float, most: float) -> Style | None:
        """Return the style at the largest size at which the text fits one line of width `w`.

        The size is at most the setting's and `most`. Return None if even the smallest is too wide.
        """
        for size in range(max(SMALLEST, int(min(self.size_of(style), most))), SMALLEST - 1, -1):
            if self.width(text, style.exactly(size)) <= w:
                return style.exactly(size)
        return None

    def text(self, text: str, box: Box, style: Style, align: float = START) -> None:
        """Draw text wrapped to the box's width, and centred in its height."""
        lines, whole = lettering.wrap(text, self.type(style), round(box.w * self.scale))
        step = self.size_of(style) * LEADING
        fits = whole and step * len(lines) <= box.h + 1
        for number, line in enumerate(lines):
            y = box.centre[1] + step * (number - (len(lines) - 1) / 2)
            self.label(line, (box.x + box.w * align, y), style, align, fits=fits)

    def cut(self, text: str, style: Style, w: float) -> str:
        """Return the text, shortened with an ellipsis if it is wider than `w`."""
        return lettering.cut(text, self.type(style), round(w * self.scale))

    def label(
        self,
        line: str,
        at: Point,
        style: Style,
        align: float = CENTRE,
        angle: float = 0,
        *,
        fits: bool = True,
    ) -> None:
        """Draw one line of text, with the middle of its capitals at the height of `at`."""
        fine, colour = (
            2 if angle and self.scale < SUPERSAMPLING_LIMIT else 1,
            self.colour(style.ink),
        )
        kind = self.type(style, fine)

        def make() -> Stamp:
            surface, baseline = lettering.render(line, kind, colour)
            # Capitals are two thirds of the size tall.
            stamp = Stamp(surface, (surface.get_width() * align, baseline - kind.pixels / 3))
            return stamps.turned(stamp, angle, fine) if angle else stamp

        index = len(self.blits)
        self._put(self._stamps.get((line, kind, colour, align, angle), make), at)
        if len(self.blits) > index:
            self.written.append(Written(line, self.size_of(style), colour, fits, index, self.plane))

    def _put(self, stamp: Stamp, at: Point, alpha: float = 1) -> None:
        surface, (x, y) = stamp
        x, y = round(at[0] * self.scale - x), round(at[1] * self.scale - y)
        self._blit(Blit(surface, x, y, round(255 * alpha), (x, y, *surface.get_size())))

    def _blit(self, blit: Blit) -> None:
        if self._clip is not None:
            x, y, w, h = self._clip.clip(blit.area)
            blit = blit._replace(area=(x, y, w, h))
        if blit.area[2] and blit.area[3]:
            self.blits.append(blit)
