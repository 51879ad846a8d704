"""Moves written as rows of pieces: the last ones at the table, and any one in full."""

from game.play.history import SeatHistory
from game.play.tile_names import short_name
from game.rules.moves import Move, move_points
from game.rules.table import Table
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Action, Node, Spot
from game.ui.table import ids
from game.ui.table.paint.pieces import face, tile_node
from game.ui.table.words import captions
from game.ui.table.words.characters import portrait

ROW_HEIGHT, PADDING = 30, (14, 10)


def move_row(table: Table, move: Move) -> Node:
    """A row for one move: the tile built, where, its points, and the tile taken with its price."""
    words = Column(
        Text(table.board.districts[move.district].name, theme.NAME.sized(15), cut=True),
        Text(captions.scored(table, move), theme.NOTE.sized(14)),
        gap=0,
        grow=1,
    )
    price = table.price(move.take)
    taken = Row(
        # Translators: before the picture of the tile that was taken from the disc.
        Text(_("takes"), theme.NOTE.sized(14)),
        tile_node(table.disc[move.take], 34),
        Row(*(icon("coin", 18) for _coin in range(price)), gap=-10) if price else None,
        gap=5,
        width=112,
    )
    return Row(tile_node(move.tile, 34), words, taken, name=captions.move_name(table, move), grow=1)


def last_moves(history: SeatHistory, turns: range, open_all: Action | None) -> list[Node]:
    """A short row for each of these turns. Pointing at one lights its plot."""
    spots: list[Node] = []
    for turn in turns:
        table, move = history.tables[turn], history.moves[turn]
        player, district = history.players[table.mover], table.board.districts[move.district]
        row = Row(
            face(portrait(player, table.mover), 28),
            tile_node(move.tile, 27),
            Text(f"+{move_points(table, move)}", theme.NAME.sized(16)),
            Text(district.name, theme.NOTE, cut=True, grow=1),
            gap=5,
        )
        name = f"{short_name(player.name)}: {captions.move_name(table, move)}"
        first = not spots
        spots.append(Spot(ids.log(turn), open_all, row, name=name, tab_stop=first, group="log"))
    return spots


def moves_panel(
    history: SeatHistory, turns: int, box: Box, em: float, open_all: Action | None
) -> Node:
    """The panel of recent moves: as many as fit in `box`, the latest first."""
    row = max(ROW_HEIGHT * (0.6 + 0.4 * em), 22 * em)
    count = int((box.h - 2 * PADDING[1] - 22 * em) / (row + 1))
    rows = last_moves(history, range(turns - 1, max(-1, turns - 1 - count), -1), open_all)
    heading = Text(_("Moves"), theme.NAME.tinted(theme.Ink.ACCENT))
    return Frame("slate", Column(heading, *rows, gap=3), pad=PADDING)
