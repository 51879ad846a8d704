"""Small pictures of the boards, which show at a glance what sets each apart."""

from game.formats.board_file import frankfurt
from game.rules.board import Board, Plot
from game.ui.kit import theme
from game.ui.kit.content import Drawing, picture
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import START, Box, moved
from game.ui.kit.node import Node
from game.ui.table.layout.map_places import City, quarter

WIDTH, HEIGHT = 138, 92
LEAST_ZOOM = 0.7
TALLY_STYLE = theme.SMALL.exactly(theme.SMALLEST).tinted(theme.CREAM)
TALLY_HEIGHT = 20


def drawn_board(key: str) -> Node:
    """Return the picture of a built-in board, or with "new" that of a board yet to be made."""
    return picture(f"board-{key.replace(' ', '-')}", least=LEAST_ZOOM)


def small_board(board: Board | None) -> Node:
    """Return a blueprint of a player's board, or a crossed one if its file cannot be read.

    The districts that differ from Frankfurt's are marked. Under them are the numbers of plots with
    a coin, of plots with points, and of crane offers.
    """

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.stretched("board-blueprint", box)
        if board:
            _paint_changes(canvas, board, box)
            _paint_tallies(canvas, board, box.inset(2).cut_bottom(TALLY_HEIGHT)[0])
        else:
            canvas.sprite("close", box.centre, 1.8)

    return Drawing(paint, (WIDTH, HEIGHT), LEAST_ZOOM)


def _paint_changes(canvas: Canvas, board: Board, box: Box) -> None:
    usual = {(each.colour, each.plots, each.cranes) for each in frankfurt().districts}
    plan = box.cut_bottom(TALLY_HEIGHT)[1]
    for district in board.districts:
        if (district.colour, district.plots, district.cranes) not in usual:
            x, y = City(box).point(Box.spanning(p.box for p in quarter(district).plots).centre)
            at = x, plan.y + (y - box.y) * plan.h / box.h
            canvas.fill(Box.around(at, box.w / 14), theme.GLOW, rounded=True)


def _paint_tallies(canvas: Canvas, board: Board, strip: Box) -> None:
    plots = [plot for district in board.districts for plot in district.plots]
    tallies = {
        "tally-coin": plots.count(Plot.COIN),
        "tally-points": plots.count(Plot.POINTS),
        "tally-crane": sum(len(district.cranes) for district in board.districts),
    }
    canvas.fill(strip, theme.NIGHT, 0.7)
    for (sign, count), cell in zip(tallies.items(), strip.columns(3), strict=True):
        canvas.sprite(sign, moved(cell.centre, -8, 0), 0.8)
        canvas.label(str(count), cell.centre, TALLY_STYLE, START)
