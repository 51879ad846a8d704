"""Colours, text styles and frame sprites."""

from enum import Enum
from typing import NamedTuple

Rgb = tuple[int, int, int]

BROWN = (56, 38, 26)
RED = (150, 36, 28)
GREEN = (46, 108, 48)
BLUE = (36, 56, 106)
CREAM = (251, 242, 217)
GLOW = (255, 208, 80)
NIGHT = (18, 10, 5)


class Ink(Enum):
    """A colour named by its use. Each has one value for paper and one for a dark background."""

    PLAIN = (BROWN, CREAM)
    SOFT = ((98, 72, 48), (222, 204, 170))
    ACCENT = (RED, GLOW)
    RULE = ((196, 168, 116), (128, 98, 58))


SERIF, ITALIC, SANS, STRONG = "serif", "italic", "sans", "strong"
SMALLEST = 14
LEADING = 1.24


class Style(NamedTuple):
    """A typeface, size and colour. The text size setting multiplies `size`, unless `final`."""

    face: str
    size: float
    ink: Ink | Rgb = Ink.PLAIN
    final: bool = False

    def tinted(self, ink: Ink | Rgb) -> "Style":
        return Style(self.face, self.size, ink, self.final)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.ink, self.final)

    def exactly(self, size: float) -> "Style":
        """Return this style at a fixed size, which the text size setting does not change."""
        return Style(self.face, size, self.ink, True)


HEADING = Style(SERIF, 32)
SUBHEADING = Style(SERIF, 20)
NAME = Style(SERIF, 17)
NUMBER = Style(SERIF, 22)
BODY = Style(SANS, 17)
LABEL = Style(STRONG, 16)
NOTE = Style(SANS, 15, Ink.SOFT)
SMALL = Style(STRONG, SMALLEST)
ASIDE = Style(ITALIC, 16, Ink.ACCENT)
BUTTON = Style(STRONG, 17, CREAM)


class FrameKind(NamedTuple):
    """The measures of a nine-slice sprite.

    `corner` is a corner's size, `margin` holds the shadow, and `paper` means a light background.
    """

    corner: int
    margin: int
    paper: bool


# By the first word of the sprite's name.
FRAMES = {
    "panel": FrameKind(44, 10, True),
    "ledger": FrameKind(72, 10, True),
    "tab": FrameKind(16, 4, True),
    "ribbon": FrameKind(19, 2, True),
    "step": FrameKind(12, 0, True),
    "field": FrameKind(16, 4, True),
    **dict.fromkeys(("plaque", "card", "bubble"), FrameKind(20, 6, True)),
    **dict.fromkeys(("tooltip", "slate", "glow"), FrameKind(20, 6, False)),
    **dict.fromkeys(("button", "primary", "focus", "divider"), FrameKind(16, 4, False)),
}


def frame_kind(name: str) -> FrameKind:
    return FRAMES[name.split("-")[0]]
