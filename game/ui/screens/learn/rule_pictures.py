"""The rules' illustrations, made of the real pieces. Their figures come from the rules."""

from game.ai.level_list import LEVELS
from game.formats.board_file import frankfurt
from game.play.match import Match
from game.play.player import Plaque, Player
from game.play.previews import places_that_count
from game.play.tile_names import tile_name
from game.play.viewpoint import history_of
from game.progress.new_game import new_game
from game.rules.board import Plot
from game.rules.scoring import best_colour, score_build
from game.rules.tiles import Colour, Picture, Tile
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box, moved
from game.ui.kit.layout import Column, Frame, Grid
from game.ui.kit.node import Node
from game.ui.table.layout.map_places import PLOT, Place, quarter
from game.ui.table.layout.places import DISC, Disc
from game.ui.table.paint.buildings import paint_built
from game.ui.table.paint.landmarks import paint_offers
from game.ui.table.paint.pieces import (
    face,
    paint_glow,
    paint_tag,
    paint_tile,
)
from game.ui.table.paint.side import paint_disc
from game.ui.table.state.lights import Lights
from game.ui.table.state.shown import Shown, shown_at
from game.ui.table.words import tips
from game.ui.table.words.captions import PICTURES, offer_sentence
from game.ui.table.words.characters import CHARACTERS

ALTSTADT, INNENSTADT = 6, 8
CAPTION_STYLE = theme.ASIDE.sized(18)
MIN_SCALE = 0.5


def opening() -> Shown:
    """Return the table at the start of one game, which the illustrations draw on."""
    return shown_at(history_of(Match(new_game(frankfurt(), (Player("A"),) * 2, 0, 4)), 0))


def pieces() -> Node:
    """Return the illustration of the tiles: each picture in each colour."""

    def kind(row: int, picture: Picture) -> Node:
        def paint(canvas: Canvas, box: Box) -> None:
            for column, cell in enumerate(box.columns(len(Colour))):
                tile = Tile(list(Colour)[column], picture, 2 + (row + column) % 2)
                paint_tile(canvas, tile, Place(cell.centre, cell.w * 0.88))

        name = _(PICTURES[picture])
        return Column(
            Text(name, CAPTION_STYLE, CENTRE), Drawing(paint, (460, 92), MIN_SCALE), gap=2
        )

    return Column(*(kind(row, picture) for row, picture in enumerate(Picture)), gap=14)


def worked_score() -> Node:
    """Return the illustration of a build, with its points itemised."""
    table, villa = opening().table, Tile(Colour.RED, Picture.VILLA, 3)
    lying = (villa._replace(value=2), None, None, Tile(Colour.RED, Picture.PARK, 3), villa, None)
    built = tuple(lying if n == INNENSTADT else row for n, row in enumerate(table.built))
    district = table.board.districts[INNENSTADT]
    plot = district.plots.index(Plot.POINTS)
    build = score_build(table._replace(built=built), villa, INNENSTADT, plot)

    def paint(canvas: Canvas, box: Box) -> None:
        room = box.cut_top(box.h * 0.2)[1].inset(box.w * 0.15, 0)
        places = [
            Place(cell.centre, cell.h * 0.84) for row in room.rows(2) for cell in row.columns(3)
        ]
        for place, printed in zip(places, district.plots, strict=True):
            canvas.sprite(f"plot-red-{printed}", place.at, place.width / PLOT)
        for place, tile in zip(places, lying, strict=True):
            if tile:
                paint_built(canvas, tile, place, matches=tile.picture == villa.picture)
        at, width, _angle = places[plot]
        paint_tile(canvas, villa, Place(moved(at, 0.62 * width, -0.66 * width), width, 12))

    return Column(
        Text(district.name, theme.SUBHEADING, CENTRE),
        Drawing(paint, (460, 270), MIN_SCALE, name=tile_name(villa)),
        Frame("tooltip", tips.itemised(villa, build)),
        align=CENTRE,
        gap=10,
    )


def cranes() -> Node:
    """Return the illustration of the two crane offers, before and after raising."""

    def example(number: int, plaque: Plaque) -> Node:
        district = frankfurt().districts[number]

        def paint(canvas: Canvas, box: Box) -> None:
            zoom, key = box.w / 240, quarter(district).key
            canvas.sprite(f"landmark-{key}-pale", box.at(0.22, 0.68), zoom)
            paint_offers(canvas, district.cranes, box.at(0.22, 0.87), 0.8 * zoom)
            canvas.sprite("right", box.at(0.46, 0.45), 0.9 * zoom)
            canvas.sprite(f"landmark-{key}-raised", box.at(0.8, 0.72), zoom)
            canvas.sprite(f"crane-{plaque}", box.at(0.61, 0.75), 0.95 * zoom)

        sentence = Text(offer_sentence(district.cranes[0]), CAPTION_STYLE, CENTRE)
        return Column(Drawing(paint, (440, 150), MIN_SCALE), sentence, gap=4)

    return Column(example(ALTSTADT, Plaque.ROSE), example(INNENSTADT, Plaque.AQUA), gap=20)


def disc() -> Node:
    """Return the illustration of the disc at the start of a game."""

    def paint(canvas: Canvas, box: Box) -> None:
        paint_disc(canvas, Disc(box.centre, box.w / DISC), opening(), Lights())

    return Drawing(paint, (420, 420), MIN_SCALE, name=_("The disc"))


def final_hand() -> Node:
    """Return the illustration of a final hand, with the tiles that count marked."""
    hand = [
        Tile(Colour.BLUE, Picture.HOUSE, 2),
        Tile(Colour.BLUE, Picture.PARK, 3),
        Tile(Colour.YELLOW, Picture.VILLA, 3),
    ]

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.sprite("rack", box.at(0.5, 0.9), box.w / 280)
        for number, cell in enumerate(box.columns(len(hand))):
            place = Place(cell.at(0.5, 0.54), cell.w * 0.82)
            if number in places_that_count(hand):
                paint_glow(canvas, place)
                paint_tag(canvas, _("counts"), cell.at(0.5, 0.08), 28)
            paint_tile(canvas, hand[number], place)

    terms = [
        (hand[number].value, tile_name(hand[number])[:-2])
        for number in sorted(places_that_count(hand))
    ]
    total = Frame("tooltip", tips.sum_of(terms, best_colour(hand).points))
    return Column(Drawing(paint, (440, 200), MIN_SCALE), total, align=CENTRE, gap=24)


def opponents() -> Node:
    """Return the computer opponents' portraits, with their names and titles."""
    cells = [
        Column(
            face(f"portrait-{level}", 100),
            Text(CHARACTERS[level].name, theme.NAME, CENTRE),
            Text(_(CHARACTERS[level].title), theme.ASIDE.sized(15), CENTRE),
            gap=2,
            align=CENTRE,
        )
        for level in LEVELS
    ]
    return Grid(*cells, cell=100, gap=14)
