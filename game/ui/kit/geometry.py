"""Points and boxes in units. A unit is one pixel of a 1280 x 720 window."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]
START, CENTRE, END = 0.0, 0.5, 1.0


class Box(NamedTuple):
    """An immutable rectangle, in units."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        """Return a box with that centre. It is square unless `h` is given."""
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def spanning(cls, boxes: Iterable["Box"]) -> "Box":
        """Return the smallest box that contains all the boxes."""
        lefts, tops, rights, bottoms = zip(
            *((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True
        )
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def area(self) -> float:
        return self.w * self.h

    def at(self, across: float, down: float) -> Point:
        """Return the point at those fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Split off a strip. Return the strip and the rest, as all four `cut_` methods do."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def fitting(self, w: float, h: float) -> "Box":
        """Return the largest box of that shape, centred in this one."""
        zoom = min(self.w / w, self.h / h)
        return Box.around(self.centre, w * zoom, h * zoom)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Box") -> "Box":
        """Return the intersection of the two boxes. It has no area if they do not meet."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def kept_in(self, outer: "Box") -> "Box":
        """Return this box, moved as little as is needed to lie inside `outer`."""
        x = clamp(self.x, outer.x, outer.right - self.w)
        return Box(x, clamp(self.y, outer.y, outer.bottom - self.h), self.w, self.h)


class Outline(NamedTuple):
    """A polygon on a picture that is `width` wide, measured from that picture's corner."""

    points: tuple[Point, ...]
    width: float

    def in_pixels(self, size: tuple[int, int]) -> list[Point]:
        """Return the points for the picture at that size."""
        return [(x * size[0] / self.width, y * size[0] / self.width) for x, y in self.points]


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def moved(point: Point, x: float, y: float) -> Point:
    return point[0] + x, point[1] + y


def mix(start: float, end: float, share: float) -> float:
    """Interpolate linearly between two numbers."""
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    """Interpolate linearly between two points."""
    return mix(start[0], end[0], share), mix(start[1], end[1], share)


def ease(t: float) -> float:
    """Ease from 0 to 1, slowly at both ends (smoothstep)."""
    return t * t * (3 - 2 * t)


def arch(t: float) -> float:
    """Follow a parabola from 0 up to 1 and back, as `t` goes from 0 to 1."""
    return 4 * t * (1 - t)


def settle(t: float) -> float:
    """Ease from 0 to 1 like something heavy: slow to start, a little too far, and back."""
    return 1.05 * ease(t / 0.75) if t < 0.75 else 1.05 - 0.05 * ease((t - 0.75) / 0.25)
