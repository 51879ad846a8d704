"""Fonts, and breaking text into lines. Sizes here are in pixels."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame

from game.letters import printable
from game.ui.kit.theme import ITALIC, SANS, SERIF, STRONG, Rgb

FILES = {
    SERIF: ("font_source_serif_pro", "SourceSerifPro-Bold.otf"),
    ITALIC: ("font_source_serif_pro", "SourceSerifPro-SemiboldIt.otf"),
    SANS: ("font_source_sans_pro", "SourceSansPro-Regular.otf"),
    STRONG: ("font_source_sans_pro", "SourceSansPro-Semibold.otf"),
}
LONGEST_LINE = 300


class Type(NamedTuple):
    face: str
    pixels: int


class Lines(NamedTuple):
    """`whole` is False if a word had to be broken."""

    lines: tuple[str, ...]
    whole: bool


def font_file(face: str) -> Path:
    package, name = FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / "files" / name


@lru_cache(maxsize=40)
def font(kind: Type) -> pygame.font.Font:
    return pygame.font.Font(font_file(kind.face), max(1, kind.pixels))


@lru_cache(maxsize=2048)
def width(text: str, kind: Type) -> int:
    return font(kind).size(printable(text))[0]


@lru_cache(maxsize=512)
def span(text: str, kind: Type) -> tuple[int, int]:
    """The widths of the longest word and of the longest paragraph."""
    words, paragraphs = text.replace("\n", " ").split(" "), text.split("\n")
    return max(width(word, kind) for word in words), max(width(p, kind) for p in paragraphs)


@lru_cache(maxsize=512)
def wrap(text: str, kind: Type, room: int) -> Lines:
    lines: list[str] = []
    whole = True
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width(f"{line} {word}", kind) <= room:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and width(line, kind) > room:
                count, whole = max(1, _letters_within(line, kind, room)), False
                lines.append(line[:count])
                line = line[count:]
        lines.append(line)
    return Lines(tuple(lines), whole)


@lru_cache(maxsize=256)
def cut(text: str, kind: Type, room: int) -> str:
    """One line, with an ellipsis where it is too long."""
    if width(text, kind) <= room:
        return text
    return text[: _letters_within(text, kind, room - width("…", kind))].rstrip() + "…"


def _letters_within(text: str, kind: Type, room: int) -> int:
    most = min(len(text), LONGEST_LINE)
    return next((n for n in range(most) if width(text[: n + 1], kind) > room), most)


def render(line: str, kind: Type, colour: Rgb) -> tuple[pygame.Surface, int]:
    """The line, and how far down its baseline is."""
    # SDL refuses text of no width, such as a lone combining mark.
    if width(line, kind) <= 0:
        return pygame.Surface((2, 2), pygame.SRCALPHA), 0
    return font(kind).render(printable(line), True, colour), font(kind).get_ascent()


def forget_fonts() -> None:
    """Fonts do not outlive pygame.quit."""
    font.cache_clear()
