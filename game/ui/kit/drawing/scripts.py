"""What writing systems need: runs in one font and one direction, and where a line may break."""

import re
import unicodedata
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.ui.kit.drawing import fonts

# All of our own fonts have these.
PLAIN = re.compile("[ -~\xa0-\u017e„“”‘’‚–—…−]*")
# HarfBuzz must be told a script that joins or reorders. By the first word of a letter's name.
TAGS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "THAI": "Thai"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "LAO": "Laoo"},
    **{"MALAYALAM": "Mlym", "SINHALA": "Sinh", "KHMER": "Khmr", "MYANMAR": "Mymr"},
    "TIBETAN": "Tibt",
}
# Japanese and Chinese break between letters, except in a word in katakana, beside punctuation,
# between a figure and its unit, and before a lone digit, as in a name.
WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
KATAKANA = "\u30a1-\u30fa\u30fc"
OPENING = "（「『【《“‘(\\["
CLOSING = "、。，．：；！？）」』】》”’…・ー〜／々ぁぃぅぇぉっゃゅょァィゥェォッャュョ%.,:;!?)\\]"
OTHER = f"[^ {WIDE}][^ “{WIDE}]*(?:(?<=\\d)[\u3400-\u9fff])?"
DIGIT = "(?: \\d(?![\\d.]))?"
PIECE = re.compile(f"[{OPENING}]*(?:[{KATAKANA}]+|[{WIDE}]|{OTHER}){DIGIT}[{CLOSING}]* ?| ")
HAS_WIDE = re.compile(f"[{WIDE}]")
# Sentences are joined with spaces, which these scripts do without.
NEEDLESS_SPACE = re.compile("(?<=[。！？）」]) (?!·)")


class Run(NamedTuple):
    text: str
    font: Path
    script: str = ""
    backwards: bool = False


def pieces(paragraph: str) -> list[str]:
    """A line may end after each. They keep the space that follows."""
    if HAS_WIDE.search(paragraph):
        return PIECE.findall(paragraph)
    return re.findall("[^ ]+ ?| ", paragraph)


def is_backwards(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL")


def runs(line: str, face: str, language: str) -> list[Run]:
    """From left to right. Our sentences all run that way, and a name keeps its place in them."""
    face = fonts.ASIAN_FACES[face] if language in fonts.ASIAN else face
    if PLAIN.fullmatch(line) and (line.isascii() or language not in fonts.ASIAN):
        return [Run(line, fonts.own_font(face))]
    letters: list[Run] = []
    for place, char in enumerate(line):
        before = letters[-1] if letters else None
        if before and _goes_with(before, char, line[place + 1 :]):
            letters.append(before._replace(text=char))
        else:
            script = TAGS.get(unicodedata.name(char, "").split(" ")[0], "")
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


def _goes_with(before: Run, char: str, rest: str) -> bool:
    """A mark, a joiner, or what stands between two words of a name that runs backwards."""
    if unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
        return unicodedata.category(char) == "Cf" or fonts.has(before.font, char)
    return before.backwards and char in " -'" and is_backwards(rest.lstrip(" -'")[:1] or " ")
