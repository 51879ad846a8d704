"""The boards to choose from, as small maps."""

import secrets
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.formats.built_in_boards import BUILT_IN, built_in_board
from game.rules.board import Board
from game.rules.deal import MAX_DEAL
from game.storage.boards import Boards
from game.text.translation import _, translatable
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Card, pager
from game.ui.kit.geometry import CENTRE, clamp
from game.ui.kit.layout import Column, Frame, Grid
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.theme import Ink
from game.ui.navigation.routes import ToCityEditor
from game.ui.widgets.small_board import drawn_board, small_board

BOARDS_A_PAGE = 5
BUILT_IN_NAMES_AND_TIPS = {
    "frankfurt": (translatable("Frankfurt"), translatable("Each district offers one crane.")),
    "both offers": (
        translatable("Both cranes"),
        translatable("Frankfurt, where every district offers both cranes."),
    ),
    "shuffled": (
        translatable("Shuffled"),
        translatable("Frankfurt, with its coins, points and cranes dealt out anew."),
    ),
}


class BoardChoice:
    """The part of set-up that chooses a board.

    `chosen` is a built-in board's key, or the path of a board file.
    """

    def __init__(self, boards: Boards, last: str, given: Path | None) -> None:
        self._boards, self._given = boards, given
        self._found: dict[Path | str, Board | None] = {}
        self._page = 0
        self.chosen: Path | str = BUILT_IN[0]
        self.look()
        named = {each.name if isinstance(each, Path) else each: each for each in self._found}
        self.chosen = given or named.get(last, BUILT_IN[0])
        self._turn_to_chosen()

    def look(self) -> None:
        """Read the list of boards afresh.

        A file that cannot be read is listed too: starting a game on it says what is wrong.
        """
        self._found = dict.fromkeys(BUILT_IN)
        given = [self._given] if self._given and self._given.parent != self._boards.folder else []
        self._found |= {
            path: self._boards.try_load(path) for path in (*self._boards.files(), *given)
        }
        self.chosen = self.chosen if self.chosen in self._found else BUILT_IN[0]
        self._turn_to_chosen()

    @property
    def board(self) -> Board | str | None:
        """The choice: a built-in board's key, a file's board, or None for an unusable file."""
        return self._found.get(self.chosen) if isinstance(self.chosen, Path) else self.chosen

    def view(self) -> Node:
        """Return one row: a page of the boards, and the offer to make one."""
        numbered = list(enumerate(self._found))[self._page * BOARDS_A_PAGE :][:BOARDS_A_PAGE]
        cards = [self._board_card(*each) for each in numbered]
        name, tip = _("Your own"), _("Make your own city, from a copy of the chosen one")
        if isinstance(self.board, Board):
            name, tip = _("Edit"), _("Change, copy, share or remove the chosen city")
        cards.append(_card("own", self._edit, drawn_board("new"), name, tip, False))
        across = min(len(self._found), BOARDS_A_PAGE) + 1
        return Grid(*cards, cell=100, gap=6, justify=0, across=across)

    def pager(self) -> Node | None:
        """Return the stepper for the row's pages, or None if all the boards are in it."""
        return pager("boards", self._page, self._pages, self._turn_page)

    @property
    def _pages(self) -> int:
        return -(-len(self._found) // BOARDS_A_PAGE)

    def _turn_page(self, step: int) -> None:
        self._page = int(clamp(self._page + step, 0, self._pages - 1))

    def _turn_to_chosen(self) -> None:
        keys = list(self._found)
        self._page = keys.index(self.chosen) // BOARDS_A_PAGE if self.chosen in keys else 0

    def _board_card(self, number: int, key: Path | str) -> Node:
        if isinstance(key, Path):
            board = self._found[key]
            name, tip, picture = board.name if board else key.name, key.name, small_board(board)
        else:
            name, tip = map(_, BUILT_IN_NAMES_AND_TIPS[key])
            picture = drawn_board(key)
        choose = partial(setattr, self, "chosen", key)
        return _card(f"board.{number}", choose, picture, name, tip, key == self.chosen)

    def _edit(self) -> Route:
        """Open the editor on the chosen file, or else on a copy of the chosen built-in board."""
        choose, board = partial(setattr, self, "chosen"), self.board
        if isinstance(self.chosen, Path) and isinstance(board, Board):
            return ToCityEditor(board, self.chosen, choose)
        copy = built_in_board(
            board if isinstance(board, str) else BUILT_IN[0], secrets.randbelow(MAX_DEAL)
        )
        return ToCityEditor(replace(copy, name=_("My city")), None, choose)


def _card(id: str, action: Action, picture: Node, name: str, tip: str, chosen: bool) -> Node:
    label = Text(name, theme.LABEL.tinted(Ink.ACCENT if chosen else Ink.PLAIN), CENTRE, cut=True)
    column = Column(Frame("glow" * chosen, picture, pad=(3, 3)), label, gap=4, align=CENTRE)
    return Card(
        id, action, column, ("", "", ""), (0, 2), name=name, tip=tip, chosen=chosen, group="boards"
    )
