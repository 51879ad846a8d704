"""Pack the SVG files of tools/art into the sheets of sprites/.

Each folder of tools/art is one sheet, and each file in it one sprite. A file's viewBox is in
units (a pixel of a 1280 x 720 window) and its point 0,0 is the sprite's anchor. Files in
`backdrops` are opaque and large, so each becomes a JPEG of its own.

A folder with a `night.css` gives a second sheet, FOLDER-night. It holds NAME-night for each file
that has parts of the class `night`, drawn with that style sheet.
"""

import argparse
import io
import json
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from game.ui.kit.drawing.sheets import backdrop_scales

ART = Path(__file__).parent / "art"
SPRITES = Path(__file__).parent.parent / "sprites"
SCALES = (1, 2, 3)
SHEET_WIDTH = 680
GAP = 2
NOT_SHEETS = ("backdrops", "town")
FONTS = [
    str(font)
    for package in ("font_source_serif_pro", "font_source_sans_pro")
    for font in sorted((files(package) / "files").iterdir(), key=str)
    if font.name.endswith(".otf")
]


def view_box(source: Path) -> list[int]:
    return [int(number) for number in ElementTree.parse(source).getroot().attrib["viewBox"].split()]


def render(source: Path, scale: int, style: str | None = None) -> Image.Image:
    _, _, width, height = view_box(source)
    png = resvg_py.svg_to_bytes(
        svg_path=str(source),
        resources_dir=str(source.parent),
        width=width * scale,
        height=height * scale,
        style_sheet=style,
        font_files=FONTS,
        skip_system_fonts=True,
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def shelve(sources: list[Path]) -> tuple[dict[Path, tuple[int, int]], int]:
    """Place the sprites in rows, tallest first. Returns their corners and the sheet's height."""
    corners = {}
    x = y = bottom = 0
    for source in sorted(sources, key=lambda source: -view_box(source)[3]):
        _, _, width, height = view_box(source)
        if x + width > SHEET_WIDTH:
            x, y = 0, bottom + GAP
        corners[source] = (x, y)
        x, bottom = x + width + GAP, max(bottom, y + height)
    return corners, bottom


def pack_sheet(name: str, sources: list[Path], suffix: str = "", style: str | None = None) -> None:
    """Write a sheet at every scale, and its index. `suffix` ends its name and its sprites'."""
    corners, height = shelve(sources)
    for scale in SCALES:
        sheet = Image.new("RGBA", (SHEET_WIDTH * scale, height * scale))
        for source, (x, y) in corners.items():
            sheet.paste(render(source, scale, style), (x * scale, y * scale))
        sheet.save(SPRITES / f"{name}{suffix}@{scale}x.png", optimize=True)
    lines = [
        f' "{source.stem}{suffix}": {json.dumps({"at": corner, "box": view_box(source)})}'
        for source, corner in sorted(corners.items())
    ]
    (SPRITES / f"{name}{suffix}.sheet.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def pack_folder(folder: Path) -> None:
    sources = sorted(folder.glob("*.svg"))
    pack_sheet(folder.name, sources)
    night = folder / "night.css"
    if night.exists():
        lit = [source for source in sources if b'class="night"' in source.read_bytes()]
        pack_sheet(folder.name, lit, "-night", night.read_text(encoding="utf-8"))


def pack_backdrop(source: Path) -> None:
    largest = render(source, max(SCALES)).convert("RGB")
    _, _, width, height = view_box(source)
    for scale in backdrop_scales(source.stem):
        size = round(width * scale), round(height * scale)
        picture = largest.resize(size, Image.Resampling.LANCZOS)
        # The finer the pixels, the less their faults show.
        path, quality = SPRITES / f"{source.stem}@{scale}x.jpg", round(94 - 6 * scale)
        picture.save(path, quality=quality, subsampling=0, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="sheets or backdrops to pack (default: all)")
    names = parser.parse_args().names
    backdrops = sorted((ART / "backdrops").glob("*.svg"))
    sizes = {source.stem: view_box(source)[2:] for source in backdrops}
    (SPRITES / "backdrops.json").write_text(json.dumps(sizes) + "\n")
    for source in backdrops:
        if not names or source.stem in names:
            pack_backdrop(source)
    for folder in sorted(path for path in ART.iterdir() if path.is_dir()):
        if folder.name not in NOT_SHEETS and (not names or folder.name in names):
            pack_folder(folder)
    if not names or "icon" in names:
        render(ART / "emblems" / "app-icon.svg", 2).save(SPRITES / "icon.png", optimize=True)


if __name__ == "__main__":
    main()
