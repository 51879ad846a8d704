"""The rules' illustrations, made of the real pieces. Their figures come from the rules."""

from dataclasses import replace

from game.ai.names import LEVELS
from game.i18n import _
from game.rules.board import SLOTS, Plot
from game.rules.deal import numbered_deal, start
from game.rules.scoring import best_colour, score_build
from game.rules.tiles import Colour, Picture, Tile
from game.session.formats.board_file import frankfurt
from game.session.record import Plaque
from game.ui import theme
from game.ui.characters import CHARACTERS
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import Box, moved
from game.ui.table import layout
from game.ui.table.paint_map import paint_offers, paint_price
from game.ui.table.paint_side import paint_tag
from game.ui.table.paint_turn import paint_sum, terms_of
from game.ui.table.wording import offer_sentence

ALTSTADT, INNENSTADT = 6, 8
CAPTION = theme.ASIDE.sized(18)


def pieces(canvas: Canvas, box: Box) -> None:
    names = _("House"), _("Villa"), _("Park")
    for row, (picture, name) in enumerate(zip(Picture, names, strict=True)):
        canvas.text(name, box.row(22 + 146 * row, 26), CAPTION)
        for column, colour in enumerate(Colour):
            tile = Tile(colour, picture, 2 + (row + column) % 2)
            canvas.tile(tile, box.at(66 + 92 * column, 98 + 146 * row), 80)


def worked_score(canvas: Canvas, box: Box) -> None:
    board, villa = frankfurt(), Tile(Colour.RED, Picture.VILLA, 3)
    table = start(board, 2, numbered_deal(board, 0)).table
    lying = (villa._replace(value=2), None, None, Tile(Colour.RED, Picture.PARK, 3), villa, None)
    built = tuple(lying if n == INNENSTADT else row for n, row in enumerate(table.built))
    district = board.districts[INNENSTADT]
    plot = district.plots.index(Plot.POINTS)
    build = score_build(replace(table, built=built), villa, INNENSTADT, plot)
    canvas.text(district.name, box.row(22, 30), theme.SUBHEADING)
    for index, (printed, tile) in enumerate(zip(district.plots, lying, strict=True)):
        at = box.at(146 + 104 * (index % 3), 152 + 104 * (index // 3))
        canvas.sprite(f"plot-red-{printed}", at, 2)
        if tile and tile.picture == villa.picture:
            canvas.sprite("tile-glow", at, 1.08)
        if tile:
            canvas.tile(tile, at, 90)
        if index == plot:
            canvas.tile(villa, moved(at, 56, -66), 90, 12)
    sum_box = box.row(350, 70, 56)
    canvas.frame("tooltip", sum_box)
    paint_sum(canvas, sum_box.inset(8, 10), terms_of(villa, build))


def cranes(canvas: Canvas, box: Box) -> None:
    for row, number in enumerate((ALTSTADT, INNENSTADT)):
        district, y = frankfurt().districts[number], 130 + 226 * row
        key = layout.districts(frankfurt())[number].key
        canvas.sprite(f"landmark-{key}-pale", box.at(128, y), 1.9)
        paint_offers(canvas, district.cranes, box.at(128, y + 24))
        canvas.sprite("pointer", box.at(256, y - 44), angle=-90)
        canvas.sprite(f"landmark-{key}-raised", box.at(396, y), 1.9)
        canvas.sprite(f"crane-{(Plaque.ROSE, Plaque.AQUA)[row]}", box.at(306, y + 4), 1.8)
        canvas.text(offer_sentence(district.cranes[0]), box.row(y + 44, 46, 20), CAPTION)


def disc(canvas: Canvas, box: Box) -> None:
    size, board = 1.7, frankfurt()

    def enlarged(at: tuple[float, float]) -> tuple[float, float]:
        x, y = (at[axis] - layout.DISC[axis] for axis in (0, 1))
        return moved(box.centre, x * size, y * size - 8)

    for name in ("disc-shadow", "disc"):
        canvas.sprite(name, enlarged(layout.DISC), size)
    for slot, tile in enumerate(numbered_deal(board, 4).tiles[:SLOTS]):
        canvas.tile(tile, enlarged(layout.slot(slot, 0)), layout.DISC_TILE * size)
        if slot:
            paint_price(canvas, board.disc[slot], enlarged(layout.price(slot, 0)), 24 * size)
    canvas.sprite("mayor", enlarged(layout.mayor(0, 0)), size)
    for slot, tag in enumerate((_("free"), _("next"))):
        paint_tag(canvas, tag, moved(enlarged(layout.slot(slot, 0)), 0, 54))


def final_hand(canvas: Canvas, box: Box) -> None:
    hand = [
        Tile(Colour.BLUE, Picture.HOUSE, 2),
        Tile(Colour.BLUE, Picture.PARK, 3),
        Tile(Colour.YELLOW, Picture.VILLA, 3),
    ]
    best = best_colour(hand)
    canvas.sprite("rack", box.at(box.w / 2, 256), 1.6)
    for index, tile in enumerate(hand):
        at = box.at(108 + 142 * index, 182)
        if tile.colour == best.colour:
            canvas.sprite("tile-glow", at, 1.5)
            paint_tag(canvas, _("counts"), moved(at, 0, -86))
        canvas.tile(tile, at, 126)
    sum_box = box.row(320, 70, 110)
    terms = [(str(tile.value), _("tile")) for tile in hand if tile.colour == best.colour]
    canvas.frame("tooltip", sum_box)
    paint_sum(canvas, sum_box.inset(8, 10), [*terms, (str(best.points), _("points"))])


def opponents(canvas: Canvas, box: Box) -> None:
    for index, level in enumerate(LEVELS):
        row, column = divmod(index, 4)
        at = box.at(76 + 116 * column + 58 * row, 116 + 190 * row)
        canvas.sprite(f"portrait-{level}", at, 1.05)
        canvas.text(CHARACTERS[level].name, Box.around(moved(at, 0, 68), 110, 24), theme.NAME)
        canvas.text(_(CHARACTERS[level].title), Box.around(moved(at, 0, 90), 110, 20), theme.ASIDE)
