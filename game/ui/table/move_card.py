"""Moves written as a row of pieces and pointed out on the table, for hints and reviews."""

from game.i18n import _
from game.rules.moves import Move, move_points
from game.rules.position import Table
from game.ui import theme
from game.ui.drawing.canvas import LEFT, RIGHT, Canvas
from game.ui.geometry import Box, moved
from game.ui.table import layout
from game.ui.table.paint_map import paint_badge
from game.ui.table.shown import Shown
from game.ui.words import decimal

ROW, WIDTH = 40, 410


def card_box(table: Table, moves: list[Move], height: float) -> Box:
    places = layout.districts(table.board)
    return layout.clear_of((WIDTH, height), [places[move.district].bounds for move in moves])


def paint_move_row(
    canvas: Canvas, box: Box, table: Table, move: Move, behind: float | None
) -> None:
    canvas.tile(move.tile, box.at(22, box.h / 2), 34)
    district = table.board.districts[move.district]
    canvas.text(district.name, box.part(46, 2, 132, 19), theme.NAME.sized(15), LEFT, may_cut=True)
    points = _("{points} points").format(points=move_points(table, move))
    canvas.text(points, box.part(46, 21, 80, 16), theme.NOTE.sized(14), LEFT)
    canvas.sprite(
        f"plot-{district.colour}-{district.plots[move.plot]}", box.at(196, box.h / 2), 0.68
    )
    if move.crane:
        canvas.sprite("crane-icon", box.at(136, 28), 0.9)
    canvas.text(_("take"), box.part(214, 0, 46, box.h), theme.NOTE.sized(14), RIGHT)
    canvas.tile(table.disc[move.take], box.at(282, box.h / 2), 34)
    verdict = _("best") if behind is None else decimal(-behind)
    style = theme.NAME.tinted(theme.GREEN if behind is None else theme.RED)
    canvas.text(verdict, box.part(-80, 10, 74, 20), style, RIGHT)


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
        canvas.sprite(f"crane-{theme.SEAT_COLOURS[table.mover]}", district.crane, alpha=0.85)
        tips.append(moved(district.crane, 0, -50))
    rack = layout.seat(table.mover, shown.viewer, len(shown.players))
    held = zip(shown.racks[table.mover], rack.tiles, strict=True)
    tips += [moved(at, 0, -32) for each, at in held if each and each.tile == move.tile][: not built]
    for tip in tips:
        canvas.sprite("pointer", tip)


def paint_played(canvas: Canvas, table: Table, move: Move) -> None:
    at, angle = layout.plot(table.board, (move.district, move.plot))
    canvas.tile(move.tile, at, layout.PLOT, angle)
    ring = f"ring-{theme.SEAT_COLOURS[table.mover]}"
    canvas.sprite(ring, at, angle=angle)
    canvas.sprite(ring, layout.slot(move.take, table.mayor), layout.DISC_TILE / layout.PLOT)
    paint_badge(canvas, f"+{move_points(table, move)}", moved(at, 12, 22))
