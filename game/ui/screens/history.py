"""Every move so far, the latest first."""

from game.i18n import _
from game.session.match import Match
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.controls import pager
from game.ui.kit.geometry import CENTRE, clamp
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.screens.page import VEIL, close_button, sheet
from game.ui.table.characters import portrait
from game.ui.table.moves import move_row
from game.ui.table.pieces import face

MOVES_A_PAGE = 10


class History(Screen):
    veil = VEIL

    def __init__(self, match: Match, turns: int) -> None:
        self._match, self._turns, self._page = match, range(turns)[::-1], 0
        self._pages = max(1, -(-turns // MOVES_A_PAGE))

    def view(self, room: Room) -> Node:
        turns = self._turns[self._page * MOVES_A_PAGE :][:MOVES_A_PAGE]
        content = Column(*map(self._row, turns), gap=4)
        if not turns:
            empty = Text(_("No tile has been built yet."), align=CENTRE)
            content = Column(picture("tile-back", alpha=0.5), empty, align=CENTRE)
        pages = pager("page", self._page, self._pages, self.turn_page)
        return sheet(_("All moves so far"), content, pages, close_button("l"), width=720)

    def focus(self) -> str:
        return "back"

    def turn_page(self, step: int) -> None:
        self._page = int(clamp(self._page + step, 0, self._pages - 1))

    def _row(self, turn: int) -> Node:
        table, record = self._match.positions[turn].table, self._match.record
        player = record.players[table.mover]
        words = Column(
            Text(player.name, theme.NAME.sized(15), cut=True),
            Text(_("Round {round}").format(round=table.round), theme.NOTE.sized(14)),
            gap=0,
            width=130,
        )
        row = Row(
            face(portrait(player, table.mover), 36), words, move_row(table, record.moves[turn])
        )
        return Frame("card", row, pad=(12, 3))
