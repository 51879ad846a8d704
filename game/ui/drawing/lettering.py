"""Fonts, and fitting text into a box."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame

from game.session.formats.text import printable
from game.ui.theme import ITALIC, SANS, SERIF, SMALLEST, STRONG, Style

FILES = {
    SERIF: ("font_source_serif_pro", "SourceSerifPro-Bold.otf"),
    ITALIC: ("font_source_serif_pro", "SourceSerifPro-SemiboldIt.otf"),
    SANS: ("font_source_sans_pro", "SourceSansPro-Regular.otf"),
    STRONG: ("font_source_sans_pro", "SourceSansPro-Semibold.otf"),
}
LEADING = 1.24
# A path is broken after this many letters, so that none of it is cut off.
LONGEST_WORD = 56


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    whole: bool


def font_file(face: str) -> Path:
    package, name = FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / "files" / name


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(font_file(face), max(1, pixels))


@lru_cache(maxsize=2048)
def width(text: str, style: Style, scale: float) -> float:
    return font(style.face, round(style.size * scale)).size(printable(text))[0] / scale


@lru_cache(maxsize=1024)
def fit(text: str, style: Style, w: float, h: float, scale: float) -> Fitted:
    """Wrap the text, shrink it if need be, and at the smallest size cut it short."""
    paragraphs = [printable(paragraph) for paragraph in text.split("\n")]
    for size in range(style.size, SMALLEST - 1, -1):
        sized, room = style.sized(size), max(1, int(h / (size * LEADING) + 0.05))
        lines = [line for each in paragraphs for line in _wrap(each, sized, w, scale)]
        if len(lines) <= room and all(width(line, sized, scale) <= w for line in lines):
            return Fitted(tuple(lines), size, True)
    lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return Fitted(tuple(_cut(line, sized, w, scale) for line in lines), SMALLEST, False)


def _wrap(text: str, style: Style, w: float, scale: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if len(word) > LONGEST_WORD:
            lines += _wrap(f"{word[:LONGEST_WORD]} {word[LONGEST_WORD:]}", style, w, scale)
            continue
        if lines and width(f"{lines[-1]} {word}", style, scale) <= w:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(line: str, style: Style, w: float, scale: float) -> str:
    line = line[:200]
    while len(line) > 1 and width(line, style, scale) > w:
        line = line[:-2] + "…"
    return line


def render(line: str, style: Style, scale: float) -> tuple[pygame.Surface, int]:
    """The line, and how far down its baseline is."""
    face = font(style.face, round(style.size * scale))
    # SDL refuses text of no width: a lone combining mark, or any text in a tiny window.
    if face.size(line)[0] <= 0:
        return pygame.Surface((2, 2), pygame.SRCALPHA), 0
    return face.render(line, True, style.colour), face.get_ascent()


def forget_fonts() -> None:
    """Fonts do not outlive pygame.quit."""
    font.cache_clear()
