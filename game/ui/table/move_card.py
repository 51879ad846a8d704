"""Moves written as a row of pieces and pointed out on the table, for hints and reviews."""

from game.i18n import _
from game.rules.moves import Move, move_points
from game.rules.position import Table
from game.session.review import NOTICEABLE
from game.ui import theme
from game.ui.drawing.canvas import LEFT, RIGHT, Canvas
from game.ui.geometry import Box, moved
from game.ui.table import layout
from game.ui.table.paint_map import paint_mark, paint_price
from game.ui.table.shown import Shown
from game.ui.words import decimal

ROW, WIDTH = 44, 436


def card_box(table: Table, moves: list[Move], height: float) -> Box:
    places = layout.districts(table.board)
    return layout.clear_of((WIDTH, height), [places[move.district].bounds for move in moves])


def paint_headings(canvas: Canvas, box: Box) -> None:
    style = theme.SMALL.tinted(theme.SOFT_INK)
    canvas.text(_("Build"), box.part(6, 0, 100, box.h), style, LEFT)
    for x, heading in ((168, _("Plot")), (230, _("Take"))):
        canvas.text(heading, box.part(x, 0, 60, box.h), style)
    canvas.text(_("In the long run"), box.part(-116, 0, 108, box.h), style, RIGHT)


def paint_move(canvas: Canvas, box: Box, table: Table, move: Move) -> None:
    """The tile built, where and for how much, and the tile taken with its price."""
    canvas.tile(move.tile, box.at(24, box.h / 2), 34)
    district = table.board.districts[move.district]
    canvas.text(district.name, box.part(48, 4, 130, 19), theme.NAME.sized(15), LEFT, may_cut=True)
    points = _("{points} points, crane") if move.crane else _("{points} points")
    points = points.format(points=move_points(table, move))
    canvas.text(points, box.part(48, 23, 130, 17), theme.NOTE.sized(14), LEFT)
    plot = f"plot-{district.colour}-{district.plots[move.plot]}"
    canvas.sprite(plot, box.at(198, box.h / 2), 0.68)
    canvas.tile(table.disc[move.take], box.at(260, box.h / 2), 34)
    if price := table.price(move.take):
        paint_price(canvas, price, box.at(279, box.h / 2 + 8), 19)


def paint_move_row(
    canvas: Canvas, box: Box, table: Table, move: Move, behind: float | None
) -> None:
    paint_move(canvas, box, table, move)
    if behind is None or behind < NOTICEABLE:
        verdict, colour = _("best") if behind is None else _("just as good"), theme.GREEN
    else:
        verdict, colour = decimal(-behind), theme.RED
    canvas.text(verdict, box.part(-112, 12, 104, 20), theme.NAME.tinted(colour), RIGHT)


def point_out(canvas: Canvas, shown: Shown, move: Move, built: bool = False) -> None:
    """Arrows at the move's tile, plot, crane and slot, with the tile laid on the plot."""
    table = shown.table
    at, angle = layout.plot(table.board, (move.district, move.plot))
    tips = [moved(layout.slot(move.take, shown.front), 0, -22)]
    if not built:
        canvas.sprite("tile-glow", at, 0.62)
        canvas.tile(move.tile, at, layout.PLOT, angle, alpha=0.85)
        tips.append(moved(at, 0, -20))
    if move.crane and table.raised[move.district] is None:
        district = layout.districts(table.board)[move.district]
        canvas.sprite(f"crane-{shown.plaques[table.mover]}", district.crane, alpha=0.85)
        tips.append(moved(district.crane, 0, -50))
    rack = layout.seat(table.mover, shown.viewer, len(shown.players))
    held = zip(shown.racks[table.mover], rack.tiles, strict=True)
    tips += [moved(at, 0, -32) for each, at in held if each and each.tile == move.tile][: not built]
    for tip in tips:
        canvas.sprite("pointer", tip)


def paint_played(canvas: Canvas, shown: Shown, move: Move) -> None:
    table, plaque = shown.table, shown.plaques[shown.table.mover]
    place = layout.plot(table.board, (move.district, move.plot))
    canvas.tile(move.tile, place.at, layout.PLOT, place.angle)
    paint_mark(canvas, place, shown, table.mover, move_points(table, move))
    slot = layout.slot(move.take, table.mayor)
    canvas.sprite(f"ring-{plaque}", slot, layout.DISC_TILE / layout.PLOT)
