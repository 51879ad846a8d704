"""Measuring and rendering text, and breaking it into lines. Sizes here are in pixels."""

import ctypes
import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from game.text.printable import printable
from game.ui.kit.drawing import fonts, scripts
from game.ui.kit.drawing.scripts import Run
from game.ui.kit.theme import Rgb

LONGEST_LINE = 300
# In ems. Text with no spaces could be squeezed to a column of single letters.
NARROWEST_CJK_COLUMN = 6
# HarfBuzz's numbers.
LEFT_TO_RIGHT, RIGHT_TO_LEFT = 4, 5


class FontChoice(NamedTuple):
    """A face, a size in pixels and a language, which together select the fonts."""

    face: str
    pixels: int
    language: str = "en"


class Lines(NamedTuple):
    """Text wrapped into lines. `whole` is False if a word had to be broken."""

    lines: tuple[str, ...]
    whole: bool


@lru_cache(maxsize=60)
def _font(path: Path, pixels: int, script: str, backwards: bool) -> pygame.font.Font:
    font = pygame.font.Font(path, max(1, pixels))
    if script:
        font.set_script(script)
    if backwards and hasattr(font, "set_direction"):
        font.set_direction(vars(pygame)["DIRECTION_RTL"])
    return font


def _font_for_run(run: Run, kind: FontChoice) -> pygame.font.Font:
    font = _font(run.font, kind.pixels, run.script, run.backwards)
    if not hasattr(font, "set_direction"):
        _set_direction(run.backwards)
    return font


@lru_cache(maxsize=1)
def _set_direction(backwards: bool) -> None:
    """Set SDL_ttf's text direction for all fonts. Only pygame-ce can set it for one font."""
    _ttf().TTF_SetDirection(RIGHT_TO_LEFT if backwards else LEFT_TO_RIGHT)


@cache
def _ttf() -> ctypes.CDLL:
    return ctypes.CDLL("SDL2_ttf.dll" if sys.platform == "win32" else pygame.font.__file__)


def _runs(line: str, kind: FontChoice) -> list[Run]:
    return scripts.runs(scripts.NEEDLESS_SPACE.sub("", printable(line)), kind.face, kind.language)


@lru_cache(maxsize=2048)
def width(text: str, kind: FontChoice) -> int:
    return sum(_font_for_run(run, kind).size(run.text)[0] for run in _runs(text, kind))


@lru_cache(maxsize=512)
def span(text: str, kind: FontChoice) -> tuple[int, int]:
    """Return the widths of the longest word and of the longest paragraph."""
    paragraphs = text.split("\n")
    words = (word.rstrip(" ") for each in paragraphs for word in scripts.pieces(each))
    least = max((width(word, kind) for word in words), default=0)
    most = max(width(each, kind) for each in paragraphs)
    if scripts.HAS_CJK.search(text):
        least = max(least, min(most, NARROWEST_CJK_COLUMN * kind.pixels))
    return least, most


@lru_cache(maxsize=512)
def wrap(text: str, kind: FontChoice, room: int) -> Lines:
    """Break the text into lines at most `room` pixels wide."""
    lines: list[str] = []
    whole = True
    for paragraph in text.split("\n"):
        line = ""
        for piece in [paragraph] if width(paragraph, kind) <= room else scripts.pieces(paragraph):
            if line and width((line + piece).rstrip(" "), kind) > room:
                lines.append(line.rstrip(" "))
                line = ""
            line += piece
            while len(line) > 1 and width(line.rstrip(" "), kind) > room:
                count, whole = max(1, _letters_within(line, kind, room)), False
                lines.append(line[:count])
                line = line[count:]
        lines.append(line.rstrip(" "))
    return Lines(tuple(lines), whole)


@lru_cache(maxsize=256)
def cut(text: str, kind: FontChoice, room: int) -> str:
    """Return the text as one line, shortened with an ellipsis if it is too long."""
    if width(text, kind) <= room:
        return text
    return text[: _letters_within(text, kind, room - width("…", kind))].rstrip() + "…"


def _letters_within(text: str, kind: FontChoice, room: int) -> int:
    most = min(len(text), LONGEST_LINE)
    return next((n for n in range(most) if width(text[: n + 1], kind) > room), most)


def render(line: str, kind: FontChoice, colour: Rgb) -> tuple[pygame.Surface, int]:
    """Render one line. Return its surface, and how far down that the baseline is."""
    parts = []
    for run in _runs(line, kind):
        # SDL refuses text of no width, such as a lone combining mark.
        if (font := _font_for_run(run, kind)).size(run.text)[0] > 0:
            parts.append((font.render(run.text, True, colour), font.get_ascent()))
    if len(parts) < 2:
        return parts[0] if parts else (pygame.Surface((2, 2), pygame.SRCALPHA), 0)
    baseline = max(ascent for _part, ascent in parts)
    height = max(baseline - ascent + part.get_height() for part, ascent in parts)
    surface, x = pygame.Surface((sum(p.get_width() for p, _ in parts), height), pygame.SRCALPHA), 0
    for part, ascent in parts:
        x = surface.blit(part, (x, baseline - ascent), special_flags=pygame.BLEND_RGBA_MAX).right
    return surface, baseline


def forget_fonts() -> None:
    """Drop the cached fonts, which do not outlive pygame.quit."""
    _font.cache_clear()
    fonts.forget()
