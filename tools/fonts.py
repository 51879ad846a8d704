"""Cut the fonts in game/data/fonts/ to the letters that our own texts need."""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.assets import DATA
from game.text.translation import LANGUAGES
from game.ui.kit.drawing import fonts
from game.ui.kit.theme import SANS, SERIF, STRONG
from tools.translate import letters_of

NOTO = {
    SANS: "NotoSansCJK-Regular.ttc",
    STRONG: "NotoSansCJK-Bold.ttc",
    SERIF: "NotoSerifCJK-Bold.ttc",
}
# Each language's place in those collections.
NUMBERS = {"ja": 0, "ko": 1, "zh_CN": 2}
GREEK_AND_CYRILLIC = "".join(map(chr, range(0x370, 0x500)))


def cut(source: Path, number: int, letters: str, target: Path) -> None:
    font = TTFont(source, fontNumber=number, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], desubroutinize=True))
    cutter.populate(text=letters)
    cutter.subset(font)
    # The licence keeps a font's name for the unchanged font.
    name = f"Baumeister-{target.stem}"
    font["CFF "].cff.fontNames = [name]
    for entry in font["name"].names:
        if entry.nameID in (1, 3, 4, 6):
            entry.string = name
    font.save(target)
    print(f"{target.name}: {len(font.getBestCmap())} letters, {target.stat().st_size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    noto = Path("/usr/share/fonts/opentype/noto")
    parser.add_argument("--noto", type=Path, default=noto, help="as in Debian's fonts-noto-cjk")
    parser.add_argument("--italic", type=Path, help="SourceSerif4-SemiboldIt.otf, to cut it anew")
    args = parser.parse_args()
    for language, number in NUMBERS.items():
        needed = {*letters_of(language), *LANGUAGES[language], "…"}
        letters = "".join(char for char in needed if char > "\u1000")
        for face, name in NOTO.items():
            cut(args.noto / name, number, letters, DATA / fonts.subset_name(language, face))
    if args.italic:
        cut(args.italic, -1, GREEK_AND_CYRILLIC, DATA / fonts.MORE_ITALIC)


if __name__ == "__main__":
    main()
