"""What painters draw on. It takes table units and makes a list of blits in pixels."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame.transform import smoothscale

from game.i18n import language
from game.rules.tiles import Tile
from game.ui.drawing import lettering, stamps
from game.ui.drawing.sheets import Sheets
from game.ui.drawing.stamps import Stamp, Stamps
from game.ui.geometry import SCREEN, Box, Point
from game.ui.theme import NIGHT, Rgb, Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TILE = 84
WINDOWS_KEPT = 5
# Above this scale, turning a sprite at full size takes most of a frame.
SHARPEST_SPIN = 2.2
Blit = tuple[pygame.Surface, int, int, int]  # x, y and opacity


class Written(NamedTuple):
    """A text of this frame, for the checks of fit and contrast. `blits` indexes the list."""

    text: str
    style: Style
    box: Box
    angle: float
    fits: bool
    blits: range


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = min(size[0] / SCREEN.w, size[1] / SCREEN.h)
        self._left = round((size[0] - SCREEN.w * self.scale) / 2)
        self._top = round((size[1] - SCREEN.h * self.scale) / 2)
        self._sheets = Sheets(self.scale)
        self._stamps = Stamps(WINDOWS_KEPT * size[0] * size[1] + 500_000)
        self.blits: list[Blit] = []
        self.written: list[Written] = []
        self._layers: dict[object, tuple[object, list[Blit], list[Written]]] = {}

    def clear(self) -> None:
        self.blits, self.written = [], []
        self._sheets.drop_larger()

    def layer(self, paint: Callable[[], None], name: object, state: object) -> None:
        """Paint, or repeat the last painting of that name if it was of the same state."""
        first_blit, first_text = len(self.blits), len(self.written)
        state = state, first_blit, language()
        if name in self._layers and self._layers[name][0] == state:
            self.blits += self._layers[name][1]
            self.written += self._layers[name][2]
        else:
            paint()
            self._layers[name] = state, self.blits[first_blit:], self.written[first_text:]

    def to_units(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def sprite(
        self, name: str, at: Point, size: float = 1, angle: float = 0, alpha: float = 1
    ) -> None:
        size, angle = round(size, 2), round(angle, 1)

        def make() -> Stamp:
            return stamps.resized(*self._sheets.sprite(name, size), size * self.scale, angle)

        self._put(self._stamps.get((name, size, angle), make), at, alpha)

    def spinning(self, name: str, at: Point, angle: float) -> None:
        """A large round sprite in motion: turned coarsely, which is fast, and not kept."""

        coarseness = 2 if self.scale > SHARPEST_SPIN else 1

        def make() -> Stamp:
            return stamps.resized(*self._sheets.sprite(name), self.scale / coarseness, 0)

        upright = self._stamps.get((name, "spinning"), make).surface
        surface = pygame.transform.rotate(upright, -angle)
        middle = upright.get_rect(center=surface.get_rect().center).clip(surface.get_rect())
        surface = surface.subsurface(middle)
        if coarseness > 1:
            surface = pygame.transform.scale_by(surface, coarseness)
        self._put(Stamp(surface, surface.get_rect().center), at, 1)

    def tile(
        self, tile: Tile | None, at: Point, width: float, angle: float = 0, alpha: float = 1
    ) -> None:
        """None draws a tile's back."""
        if tile is None:
            self.sprite("tile-back", at, width / TILE, angle, alpha)
            return
        width, angle = round(width), round(angle)

        def make() -> Stamp:
            base, box = self._sheets.sprite(f"tile-{tile.colour}", width / TILE)
            face = base.copy()
            for layer in (f"picture-{tile.picture}", f"value-{tile.value}"):
                face.blit(self._sheets.sprite(layer, width / TILE)[0], (0, 0))
            return stamps.resized(face, box, width / TILE * self.scale, angle)

        self._put(self._stamps.get((tile, width, angle), make), at, alpha)

    def frame(self, name: str, box: Box) -> None:
        corner, margin = stamps.FRAMES[name.split("-")[0]]
        outer = box.inset(-margin)
        size = self._extent(outer)

        def make() -> Stamp:
            source, _ = self._sheets.sprite(name)
            edge = round(corner * self.scale)
            return stamps.nine_slice(source, corner * self._sheets.size, size, edge)

        self._put(self._stamps.get((name, size), make), outer[:2], 1)

    def backdrop(self, name: str, box: Box | None = None) -> None:
        """A large picture in the box or, without one, over the whole window."""
        size = self._extent(box) if box else self.size
        stamp = self._stamps.get(
            (name, size), lambda: stamps.covering(self._sheets.backdrop(name), size)
        )
        self._put(stamp, box[:2] if box else self.to_units((0, 0)), 1)

    def fill(self, box: Box, colour: Rgb, alpha: float = 1) -> None:
        size = self._extent(box)

        def make() -> Stamp:
            surface = pygame.Surface(size, pygame.SRCALPHA)
            surface.fill((*colour, round(255 * alpha)))
            return Stamp(surface)

        self._put(self._stamps.get((colour, alpha, size), make), box[:2], 1)

    def veil(self) -> None:
        """Darken the whole window, behind a dialog. Strips share one small surface."""
        left, top = self.to_units((0, 0))
        for y in range(0, self.size[1], 120):
            strip = Box(left, top + y / self.scale, self.size[0] / self.scale, 120 / self.scale)
            self.fill(strip, NIGHT, 0.62)

    def line(self, box: Box, points: Sequence[Point], colour: Rgb, width: float) -> None:
        """A smooth line through points that lie in the box."""
        outer, fine = box.inset(-width), 2 * self.scale
        size = self._extent(outer)

        def make() -> Stamp:
            surface = pygame.Surface((size[0] * 2, size[1] * 2), pygame.SRCALPHA)
            surface.fill((*colour, 0))
            spots = [pygame.Vector2(x - outer.x, y - outer.y) * fine for x, y in points]
            for start, end in zip(spots, [*spots[1:], spots[-1]], strict=True):
                steps = int(start.distance_to(end) / 2) + 1
                for step in range(steps):
                    spot = start.lerp(end, step / steps)
                    pygame.draw.circle(surface, colour, spot, width * fine / 2)
            return Stamp(smoothscale(surface, size))

        self._put(self._stamps.get((tuple(points), colour, width, size), make), outer[:2], 1)

    def text(
        self,
        text: str,
        box: Box,
        style: Style,
        align: float = CENTRE,
        *,
        top: bool = False,
        angle: float = 0,
        may_cut: bool = False,
    ) -> None:
        """`may_cut` is for a player's own text, whose length is not ours to choose."""
        lines, size, whole = lettering.fit(text, style, box.w, box.h, self.scale)
        style, step, first = style.sized(size), size * lettering.LEADING, len(self.blits)
        middle = box.y + step / 2 if top else box.centre[1] - step * (len(lines) - 1) / 2
        for number, line in enumerate(lines):
            at = box.x + box.w * align, middle + number * step
            self._put(self._line_of_text(line, style, align, angle), at, 1)
        blits = range(first, len(self.blits))
        self.written.append(Written(text, style, box, angle, whole or may_cut, blits))

    def width(self, text: str, style: Style) -> float:
        return lettering.width(text, style, self.scale)

    def height(self, text: str, style: Style, w: float) -> float:
        lines = lettering.fit(text, style, w, SCREEN.h, self.scale).lines
        return len(lines) * style.size * lettering.LEADING

    def _line_of_text(self, line: str, style: Style, align: float, angle: float) -> Stamp:
        def make() -> Stamp:
            fine = 2 if angle else 1
            surface, baseline = lettering.render(line, style, self.scale * fine)
            # Capitals are two thirds of the size tall, and their middle is the line's.
            middle = baseline - style.size * self.scale * fine / 3
            stamp = Stamp(surface, (surface.get_width() * align, middle))
            return stamps.turned(stamp, angle, fine) if angle else stamp

        return self._stamps.get((line, style, align, angle), make)

    def _extent(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def _put(self, stamp: Stamp, at: Point, alpha: float) -> None:
        surface, (x, y) = stamp
        left, top = self._left + at[0] * self.scale - x, self._top + at[1] * self.scale - y
        self.blits.append((surface, round(left), round(top), round(255 * alpha)))
