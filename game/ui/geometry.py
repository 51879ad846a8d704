"""Points and boxes in table units. The table is 1280 x 720 whatever the window's size."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, x: float, y: float) -> Point:
        """A point from the top left corner or, for a negative number, from the far side."""
        return (self.right if x < 0 else self.x) + x, (self.bottom if y < 0 else self.y) + y

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        return Box(*self.at(x, y), w, h)

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def row(self, y: float, h: float, margin: float = 0) -> "Box":
        return self.part(margin, y, self.w - 2 * margin, h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def touches(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def kept_in(self, outer: "Box") -> "Box":
        x = clamp(self.x, outer.x, outer.right - self.w)
        return Box(x, clamp(self.y, outer.y, outer.bottom - self.h), self.w, self.h)


SCREEN = Box(0, 0, 1280, 720)


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def moved(point: Point, x: float, y: float) -> Point:
    return point[0] + x, point[1] + y


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return mix(start[0], end[0], share), mix(start[1], end[1], share)


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def arch(t: float) -> float:
    """From 0 up to 1 and back."""
    return 4 * t * (1 - t)


def settle(t: float) -> float:
    """Something heavy: slow to start, a little too far, and back."""
    return 1.05 * ease(t / 0.75) if t < 0.75 else 1.05 - 0.05 * ease((t - 0.75) / 0.25)
