"""A sheet that lists moves, a page at a time."""

from game.play.history import SeatHistory
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.controls import pager
from game.ui.kit.geometry import CENTRE, clamp
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.table.cards.move_rows import move_row
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import portrait
from game.ui.widgets.ledger import FIGURES_WIDTH, Ruled, lies_open
from game.ui.widgets.page import VEIL, close_button, sheet

MOVES_A_PAGE = 10
ROW_LOOKS = ("card", "card-chosen", "card-chosen")


class MoveList(Screen):
    """The base of the sheets that list moves. It opens at the page with `turns[first]`."""

    veil = VEIL
    bound = False  # whether it is a page of the ledger

    def __init__(self, history: SeatHistory, turns: range, heading: str, first: int = 0) -> None:
        self.history, self._turns, self._heading = history, turns, heading
        self._page, self._pages = first // MOVES_A_PAGE, max(1, -(-len(turns) // MOVES_A_PAGE))

    def row(self, turn: int) -> Node:
        """Build the list's row for a turn. A subclass wraps `move` in it."""
        raise NotImplementedError

    def view(self, room: Room) -> Node:
        turns = self._turns[self._page * MOVES_A_PAGE :][:MOVES_A_PAGE]
        rows = map(self.row, turns)
        # In a narrow window the rows wrap, and their figures no longer stand in a column.
        margin = FIGURES_WIDTH * lies_open(room)
        content = Ruled(*rows, margin=margin) if self.bound else Column(*rows, gap=4)
        if not turns:
            empty = Text(_("No tile has been built yet."), align=CENTRE)
            content = Column(picture("tile-back", alpha=0.5), empty, align=CENTRE)
        pages = pager("page", self._page, self._pages, self.turn_page)
        close, width = close_button("l"), 880 if self.bound else 800
        return sheet(self._heading, content, pages, close, width=width, bound=self.bound)

    def focus(self) -> str:
        return "back"

    def turn_page(self, step: int) -> None:
        self._page = int(clamp(self._page + step, 0, self._pages - 1))

    def move(self, turn: int, name_width: float = 130) -> Node:
        """A turn's player, round and move, side by side."""
        table, history = self.history.tables[turn], self.history
        player = history.players[table.mover]
        words = Column(
            Text(player.name, theme.NAME.sized(15), cut=True),
            Text(_("Round {round}").format(round=table.round), theme.NOTE.sized(14)),
            gap=0,
            width=name_width,
        )
        head = face(portrait(player, table.mover), 36)
        return Row(head, words, move_row(table, history.moves[turn]), grow=1)
