"""The illustrations for “How to play well”, each of the thing that its page speaks of."""

from collections.abc import Callable

from game.play.previews import next_free_slot
from game.rules.board import Plot
from game.rules.scoring import score_build
from game.rules.table import PURSE
from game.rules.tiles import Colour, Picture, Tile
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text, picture
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box, moved
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node
from game.ui.screens.learn import rule_pictures
from game.ui.screens.learn.rule_pictures import ALTSTADT, CAPTION_STYLE, MIN_SCALE, opening
from game.ui.table.layout.map_places import PLOT, Place
from game.ui.table.layout.places import DISC, Disc
from game.ui.table.paint.buildings import paint_blueprint, paint_built
from game.ui.table.paint.pieces import figure, paint_price, tile_node
from game.ui.table.paint.side import paint_disc
from game.ui.table.state.lights import Lights
from game.ui.table.words import captions

VILLA_2, VILLA_3 = (Tile(Colour.RED, Picture.VILLA, value) for value in (2, 3))
PARK = Tile(Colour.RED, Picture.PARK, 2)


def _district(lying: tuple[Tile | None, ...], coming: Tile, holder: str, caption: str) -> Node:
    """A district of four plots, with what a tile would score on the first that is free."""
    table, free = opening().table, lying.index(None)
    built = tuple(lying if n == ALTSTADT else row for n, row in enumerate(table.built))
    points = score_build(table._replace(built=built), coming, ALTSTADT, free).points

    def paint(canvas: Canvas, box: Box) -> None:
        for number, (cell, tile) in enumerate(zip(box.columns(len(lying)), lying, strict=True)):
            place = Place(cell.centre, cell.w * 0.84)
            canvas.sprite(f"plot-red-{Plot.PLAIN}", place.at, place.width / PLOT)
            if tile:
                paint_built(canvas, tile, place)
            elif number == free:
                paint_blueprint(canvas, place, live=True)
                canvas.label(str(points), place.at, figure(place.width * 0.5).tinted(theme.CREAM))

    hand = Row(Text(holder, CAPTION_STYLE), tile_node(coming, 76), gap=14, justify=CENTRE)
    words = Text(caption.format(points=captions.points(points)), CAPTION_STYLE, CENTRE)
    return Column(hand, Drawing(paint, (440, 110), MIN_SCALE), words, gap=14, align=CENTRE)


def last_plot() -> Node:
    caption = _("The last plot is worth {points} to them. Build there first.")
    return _district((VILLA_2, VILLA_3, PARK, None), VILLA_3, _("Their hand"), caption)


def follow_up() -> Node:
    caption = _("Once your first villa stands, your second scores {points}.")
    return _district((PARK, VILLA_2, None, None), VILLA_3, _("Your hand"), caption)


def coins() -> Node:
    def priced(what: Node, price: int, words: str) -> Node:
        def paint(canvas: Canvas, box: Box) -> None:
            paint_price(canvas, price, Place(box.centre, box.w))

        tag = Row(Drawing(paint, (34, 34)), Text(words, CAPTION_STYLE), justify=CENTRE)
        return Column(what, tag, align=CENTRE, justify=1)

    purse = Row(*(picture("coin", 72) for _coin in range(PURSE)), justify=CENTRE)
    goods = (
        priced(picture("crane-rose", 84), 2, _("a crane")),
        priced(tile_node(VILLA_3, 96), 1, _("a better tile")),
    )
    caption = Text(_("A full purse, and what it buys"), theme.SUBHEADING, CENTRE)
    return Column(caption, purse, Grid(*goods, cell=150, gap=20), gap=18)


def gift() -> Node:
    shown = opening()
    table = shown.table
    following = next_free_slot(table, table.mayor)
    assert following is not None

    def paint(canvas: Canvas, box: Box) -> None:
        disc = Disc(moved(box.centre, 0, -4), box.w / DISC * 0.94)
        paint_disc(canvas, disc, shown, Lights(lifted=table.mayor, next_free=following))

    caption = _(
        "Take the free tile, and the mayor walks on: his next tile is free for the next player."
    )
    drawing = Drawing(paint, (320, 320), MIN_SCALE, name=_("The disc"))
    return Column(drawing, Text(caption, CAPTION_STYLE, CENTRE), align=CENTRE)


# By a principle's key.
PICTURES: dict[str, Callable[[], Node]] = {
    "answer": last_plot,
    "follow-up": follow_up,
    "coins": coins,
    "cranes": rule_pictures.cranes,
    "gift": gift,
    "final hand": rule_pictures.final_hand,
}
