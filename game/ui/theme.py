"""Colours and type."""

from typing import NamedTuple

from game.session.record import Plaque

Rgb = tuple[int, int, int]

INK = (56, 38, 26)
SOFT_INK = (98, 72, 48)
RED = (150, 36, 28)
GREEN = (36, 96, 40)
CREAM = (251, 242, 217)
BRASS = (236, 200, 118)
GLOW = (255, 208, 80)
RULE = (196, 168, 116)
NIGHT = (18, 10, 5)
DIMMED = (200, 188, 170)

# The players' colours, dark enough for a line on paper.
LINES = {
    Plaque.IVORY: (176, 124, 24),
    Plaque.EBONY: (38, 34, 31),
    Plaque.ROSE: (204, 70, 128),
    Plaque.AQUA: (16, 140, 134),
}

SMALLEST = 13
SERIF, ITALIC, SANS, STRONG = "serif", "italic", "sans", "strong"


class Style(NamedTuple):
    face: str
    size: int
    colour: Rgb = INK

    def tinted(self, colour: Rgb) -> "Style":
        return Style(self.face, self.size, colour)

    def sized(self, size: int) -> "Style":
        return Style(self.face, size, self.colour)


HEADING = Style(SERIF, 32)
SUBHEADING = Style(SERIF, 20)
NAME = Style(SERIF, 17)
NUMBER = Style(SERIF, 22)
BODY = Style(SANS, 18)
LABEL = Style(STRONG, 16)
NOTE = Style(SANS, 15, SOFT_INK)
SMALL = Style(STRONG, 13)
ASIDE = Style(ITALIC, 15, RED)
BUTTON = Style(STRONG, 17, CREAM)
TIP = Style(SANS, 15, CREAM)


def ink_on(plaque: Plaque) -> Rgb:
    return CREAM if plaque in (Plaque.EBONY, Plaque.AQUA) else INK
