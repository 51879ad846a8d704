"""Finds a font for each character: our own, a shipped subset, or one from the system."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from game.assets import asset
from game.environment import for_other_programs
from game.ui.kit.theme import ITALIC, SANS, SERIF, STRONG

FONT_FILES = {
    SERIF: ("font_source_serif_pro", "SourceSerifPro-Bold.otf"),
    ITALIC: ("font_source_serif_pro", "SourceSerifPro-SemiboldIt.otf"),
    SANS: ("font_source_sans_pro", "SourceSansPro-Regular.otf"),
    STRONG: ("font_source_sans_pro", "SourceSansPro-Semibold.otf"),
}
# tools/fonts.py cuts these to our own texts. Those scripts have no italics.
ASIAN_LANGUAGES = ("ja", "zh_CN", "ko")
ASIAN_FACES = {SERIF: SERIF, ITALIC: SERIF, SANS: SANS, STRONG: STRONG}
MORE_ITALIC = "fonts/italic.otf"
SYSTEM_FONTS = {
    "win32": (
        *("segoeui.ttf", "msyh.ttc", "YuGothM.ttc", "msjh.ttc", "malgun.ttf", "Nirmala.ttf"),
        *("Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "gadugi.ttf", "mmrtext.ttf"),
        *("himalaya.ttf", "mvboli.ttf", "simsunb.ttf", "seguihis.ttf", "seguisym.ttf", "arial.ttf"),
    ),
    "darwin": (
        *("Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "GeezaPro.ttc", "ArialHB.ttc"),
        *("Kohinoor.ttc", "KohinoorBangla.ttc", "KohinoorTelugu.ttc", "Supplemental/Thonburi.ttc"),
        *("Supplemental/Arial Unicode.ttf", "Apple Symbols.ttf"),
    ),
}
# Each takes a moment, and a name in no known script must not freeze the window.
MOST_SEARCHES = 40
_system_fonts_found: list[Path | None] = []


@cache
def own_font(face: str) -> Path:
    """Return the path of the main font for a face."""
    package, name = FONT_FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / "files" / name


def subset_name(language: str, face: str) -> str:
    return f"fonts/{language}-{ASIAN_FACES[face]}.otf"


@cache
def subset(language: str, face: str) -> Path:
    """Return the path of the font that was cut down for an Asian language."""
    return asset(subset_name(language, face))


def shipped_fonts(face: str, language: str) -> Iterator[Path]:
    """Yield the shipped fonts for a face, in order of preference.

    The language's own subset comes before the others, since they draw some letters differently.
    """
    yield own_font(face)
    if face == ITALIC:
        yield asset(MORE_ITALIC)
    for code in sorted(ASIAN_LANGUAGES, key=lambda code: code != language):
        yield subset(code, face)
    yield own_font(SANS)


@lru_cache(maxsize=4096)
def font_for(char: str, face: str, language: str) -> Path:
    """Return the font to draw a character with. If none has it, ours is used and shows a box."""
    if language in ASIAN_LANGUAGES and char in "“”‘’…" and has(subset(language, face), char):
        return subset(language, face)
    known = (
        path
        for paths in (shipped_fonts(face, language), _system_fonts_found)
        for path in paths
        if path
    )
    return (
        next((path for path in known if has(path, char)), None)
        or _find_system_font(char)
        or own_font(face)
    )


def has(path: Path, char: str) -> bool:
    """Return whether the font has a glyph for the character."""
    font = _probe(path)
    with suppress(Exception):
        return bool(font and font.get_metrics(char)[0])
    return False


def forget() -> None:
    """Drop the fonts that were opened to look up glyphs."""
    _probe.cache_clear()


@cache
def _probe(path: Path) -> Any:
    """Open a font with FreeType to look up its glyphs, which SDL_ttf cannot do.

    Return None if it does not open, or has only bitmaps and so cannot be scaled.
    """
    # pygame.freetype would also import the slow search for the system's fonts.
    from pygame import _freetype  # type: ignore[attr-defined]

    _freetype.init()
    with suppress(OSError, RuntimeError):
        font = _freetype.Font(path, 16, ucs4=True)
        return font if font.scalable else None
    return None


def _find_system_font(char: str) -> Path | None:
    if len(_system_fonts_found) >= MOST_SEARCHES:
        return None
    _system_fonts_found.append(next((path for path in _candidates(char) if has(path, char)), None))
    return _system_fonts_found[-1]


def _candidates(char: str) -> list[Path]:
    if sys.platform in SYSTEM_FONTS:
        windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        folder = windows if sys.platform == "win32" else Path("/System/Library/Fonts")
        return [folder / name for name in SYSTEM_FONTS[sys.platform]]
    command = ["fc-match", "--format=%{file}", f"sans-serif:charset={ord(char):x}:color=false"]
    with suppress(OSError, subprocess.SubprocessError):
        found = subprocess.run(command, capture_output=True, env=for_other_programs(), timeout=3)
        return [Path(os.fsdecode(found.stdout))] if found.stdout else []
    return []
