"""Splits text by writing system: into runs of one font and direction, and at line breaks."""

import re
import unicodedata
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.ui.kit.drawing import fonts

# All of our own fonts have these.
BASIC_LATIN_TEXT = re.compile("[ -~\xa0-\u017e„“”‘’‚–—…−]*")
# HarfBuzz must be told a script that joins or reorders. By the first word of a letter's name.
SCRIPT_TAGS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "THAI": "Thai"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "LAO": "Laoo"},
    **{"MALAYALAM": "Mlym", "SINHALA": "Sinh", "KHMER": "Khmr", "MYANMAR": "Mymr"},
    "TIBETAN": "Tibt",
}
# Japanese and Chinese break between letters, except in a word in katakana, beside punctuation,
# between a figure and its unit, and before a lone digit, as in a name.
CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
KATAKANA = "\u30a1-\u30fa\u30fc"
OPENING_MARKS = "（「『【《“‘(\\["
CLOSING_MARKS = (
    "、。，．：；！？）」』】》”’…・ー〜／々ぁぃぅぇぉっゃゅょァィゥェォッャュョ%.,:;!?)\\]"
)
NON_CJK_WORD = f"[^ {CJK}][^ “{CJK}]*(?:(?<=\\d)[\u3400-\u9fff])?"
LONE_DIGIT = "(?: \\d(?![\\d.]))?"
# Not compiled here: that would delay the title for every language that has no use for it.
UNBREAKABLE_PIECE = (
    f"[{OPENING_MARKS}]*(?:[{KATAKANA}]+|[{CJK}]|{NON_CJK_WORD}){LONE_DIGIT}[{CLOSING_MARKS}]* ?| "
)
HAS_CJK = re.compile(f"[{CJK}]")
# Sentences are joined with spaces, which these scripts do without.
NEEDLESS_SPACE = re.compile("(?<=[。！？）」]) (?!·)")


class Run(NamedTuple):
    """A stretch of text in one font, script and direction. `backwards` means right to left."""

    text: str
    font: Path
    script: str = ""
    backwards: bool = False


def pieces(paragraph: str) -> list[str]:
    """Split a paragraph wherever a line may end. Each piece keeps the space that follows it."""
    if HAS_CJK.search(paragraph):
        return re.findall(UNBREAKABLE_PIECE, paragraph)
    return re.findall("[^ ]+ ?| ", paragraph)


def is_backwards(char: str) -> bool:
    """Return whether the character is written from right to left."""
    return unicodedata.bidirectional(char) in ("R", "AL")


def runs(line: str, face: str, language: str) -> list[Run]:
    """Split a line into runs, in the order in which they are drawn from left to right.

    Our sentences all run that way, and a right-to-left name keeps its place in them.
    """
    face = fonts.ASIAN_FACES[face] if language in fonts.ASIAN_LANGUAGES else face
    if BASIC_LATIN_TEXT.fullmatch(line) and (
        line.isascii() or language not in fonts.ASIAN_LANGUAGES
    ):
        return [Run(line, fonts.own_font(face))]
    letters: list[Run] = []
    for place, char in enumerate(line):
        before = letters[-1] if letters else None
        if before and _continues_run(before, char, line[place + 1 :]):
            letters.append(before._replace(text=char))
        else:
            script = SCRIPT_TAGS.get(unicodedata.name(char, "").split(" ")[0], "")
            letters.append(
                Run(char, fonts.font_for(char, face, language), script, is_backwards(char))
            )
    merged = [
        Run("".join(each.text for each in same), *kind)
        for kind, same in groupby(letters, lambda run: run[1:])
    ]
    stretches = groupby(merged, lambda run: run.backwards)
    return [
        run for backwards, stretch in stretches for run in list(stretch)[:: -1 if backwards else 1]
    ]


def _continues_run(before: Run, char: str, rest: str) -> bool:
    """Return whether the character continues the run before it.

    A mark or a joiner does, and so does what stands between two words of a right-to-left name.
    """
    if unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
        return unicodedata.category(char) == "Cf" or fonts.has(before.font, char)
    return before.backwards and char in " -'" and is_backwards(rest.lstrip(" -'")[:1] or " ")
