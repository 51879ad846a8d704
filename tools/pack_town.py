"""Cut the pictures of each district's growth into sprites/town/.

tools/art/town/growth.svg holds all that the districts gain. An element of class `stage-N` appears
at stage N, and one of class `day` or `night` only then. It is drawn into the empty group `growth`
of the backdrops `board` and `nightfall`. At night its colours are darkened, but for those of class
`light`, and a `window` is lit. sprites/town.json, kept by hand, says where to cut.
"""

import argparse
import io
import json
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageDraw, ImageStat

from tools.pack_sprites import ART, FONTS, SPRITES

STAGES = (1, 2, 3, 4)
ZOOM = 3
# JPEG quality and chroma subsampling at each scale. The finer the pixels, the less faults show.
ENCODINGS = {1: (78, 0), 3: (58, 2)}
# How many units of the map are kept around a district's outline.
MARGIN = 5
LAMPLIGHT = "#ffd873"
# What dusk does to red, green and blue: (share that is kept, glow that is added).
DUSK = ((0.42, 0.04), (0.39, 0.045), (0.48, 0.12))
DUSK_GAMMA = 1.6


def at_dusk(colour: str) -> str:
    """Darken a colour of the form #rrggbb."""
    channels = (
        round(255 * ((value / 255) ** DUSK_GAMMA * kept + added))
        for value, (kept, added) in zip(bytes.fromhex(colour[1:]), DUSK, strict=True)
    )
    return "#" + bytes(channels).hex()


def darken(element: ElementTree.Element) -> None:
    kind = element.get("class")
    if kind == "light":
        return
    for name in ("fill", "stroke", "color", "stop-color"):
        if (colour := element.get(name, "")).startswith("#"):
            element.set(name, at_dusk(colour))
    if kind == "window":
        element.set("fill", LAMPLIGHT)
    for child in element:
        darken(child)


def whole_map(stage: int, night: bool) -> Image.Image:
    """Render the map with every district at this stage."""
    growth = ElementTree.parse(ART / "town" / "growth.svg").getroot()
    hidden = {"day" if night else "night", *(f"stage-{each}" for each in STAGES if each > stage)}
    for parent in list(growth.iter()):
        parent[:] = [child for child in parent if child.get("class") not in hidden]
    if night:
        darken(growth)
    land = ElementTree.parse(ART / "backdrops" / ("nightfall.svg" if night else "board.svg"))
    (slot,) = land.findall(".//*[@id='growth']")
    slot.append(growth)
    growth.tag = slot.tag
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(land.getroot(), encoding="unicode"),
        zoom=ZOOM,
        font_files=FONTS,
        skip_system_fonts=True,
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def cut(picture: Image.Image, box: list[int], outline: list[list[float]]) -> Image.Image:
    """Crop to the box. What is far outside the outline never shows, so it is made plain."""
    left, top, width, height = box
    scale = picture.width // json.loads((SPRITES / "backdrops.json").read_text())["board"][0]
    crop = picture.crop((left * scale, top * scale, (left + width) * scale, (top + height) * scale))
    corners = [((x - left) * scale, (y - top) * scale) for x, y in outline]
    kept = Image.new("L", crop.size)
    pen = ImageDraw.Draw(kept)
    pen.polygon(corners, fill=255)
    pen.line([*corners, *corners[:2]], fill=255, width=2 * MARGIN * scale, joint="curve")
    plain = Image.new("RGB", crop.size, tuple(ImageStat.Stat(crop, kept).median))
    return Image.composite(crop, plain, kept)


def pack(stage: int, night: bool) -> None:
    districts = json.loads((SPRITES / "town.json").read_text())["districts"]
    largest = whole_map(stage, night)
    for scale, (quality, subsampling) in ENCODINGS.items():
        size = (largest.width * scale // ZOOM, largest.height * scale // ZOOM)
        picture = largest.resize(size, Image.Resampling.LANCZOS)
        for key, district in districts.items():
            name = f"{key}-{stage}{'-night' if night else ''}@{scale}x.jpg"
            cut(picture, district["box"], district["outline"]).save(
                SPRITES / "town" / name, quality=quality, subsampling=subsampling, optimize=True
            )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    (SPRITES / "town").mkdir(exist_ok=True)
    for night in (False, True):
        for stage in STAGES:
            pack(stage, night)


if __name__ == "__main__":
    main()
