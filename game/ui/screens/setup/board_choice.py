"""The boards to choose from, as small maps."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats.built_in_boards import BUILT_IN
from game.rules.board import Board
from game.storage.boards import Boards
from game.storage.disk import true_path
from game.text.translation import _, translatable
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Card, pager
from game.ui.kit.geometry import CENTRE, clamp
from game.ui.kit.layout import Column, Frame, Grid
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.theme import Ink
from game.ui.navigation.routes import Ask, Choice, cancel
from game.ui.navigation.starting import not_saved_yet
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

    def __init__(
        self, boards: Boards, show_folder: Callable[[Path], None], last: str, given: Path | None
    ) -> None:
        self._boards, self._show_folder, self._given = boards, show_folder, given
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
        files = [*self._boards.files(), *([self._given] if self._given else [])]
        self._found |= {path: self._boards.try_load(path) for path in files}
        self._turn_to_chosen()

    @property
    def board(self) -> Board | str | None:
        """The choice: a built-in board's key, a file's board, or None for an unusable file."""
        return self._found.get(self.chosen) if isinstance(self.chosen, Path) else self.chosen

    def view(self) -> Node:
        """Return one row: a page of the boards, and the offer to make one."""
        numbered = list(enumerate(self._found))[self._page * BOARDS_A_PAGE :][:BOARDS_A_PAGE]
        cards = [self._board_card(*each) for each in numbered]
        blank, tip = drawn_board("new"), _("Make my own board")
        cards.append(_card("own", self._offer_own, blank, _("Your own"), tip, False))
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

    def _offer_own(self) -> Route:
        text = _(
            "A board is a text file. You get a copy of Frankfurt with notes, in which any text "
            "editor can change the names, plots, prices and cranes."
        )
        make = Choice("make", _("Make the copy"), self._make_own, primary=True)
        return Ask(_("Make my own board"), text, (make, cancel()))

    def _make_own(self) -> Route:
        if not (path := self._boards.make_own()):
            return not_saved_yet(self._boards.failure)
        self.chosen = path
        self._show_folder(true_path(path).parent)
        text = _("Edit and save this file, then start the game:\n{path}")
        return Ask(_("Your board is ready"), text.format(path=true_path(path)))


def _card(id: str, action: Action, picture: Node, name: str, tip: str, chosen: bool) -> Node:
    label = Text(name, theme.LABEL.tinted(Ink.ACCENT if chosen else Ink.PLAIN), CENTRE, cut=True)
    column = Column(Frame("glow" * chosen, picture, pad=(3, 3)), label, gap=4, align=CENTRE)
    return Card(
        id, action, column, ("", "", ""), (0, 2), name=name, tip=tip, chosen=chosen, group="boards"
    )
