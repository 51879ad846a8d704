"""The boards to choose from, as small maps."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats.built_in_boards import BUILT_IN, built_in_board
from game.rules.board import Board
from game.storage.boards import Boards
from game.storage.disk import true_path
from game.text.translation import _, translatable
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Card
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Grid
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.theme import Ink
from game.ui.navigation.routes import Ask, Choice, cancel
from game.ui.navigation.starting import not_saved_yet
from game.ui.table.paint.miniature import small_board

MAP_WIDTH = 138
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
        self.look()
        named = {each.name if isinstance(each, Path) else each: each for each in self._found}
        self.chosen = given or named.get(last, BUILT_IN[0])

    def look(self) -> None:
        """Read the list of boards afresh.

        A file that cannot be read is listed too: starting a game on it says what is wrong.
        """
        self._found: dict[Path | str, Board | None] = {
            key: built_in_board(key, 1) for key in BUILT_IN
        }
        files = [*self._boards.files(), *([self._given] if self._given else [])]
        self._found |= {path: self._boards.try_load(path) for path in files}

    @property
    def board(self) -> Board | str | None:
        """The choice: a built-in board's key, a file's board, or None for an unusable file."""
        return self._found.get(self.chosen) if isinstance(self.chosen, Path) else self.chosen

    def view(self) -> Node:
        cards = []
        for number, (key, board) in enumerate(self._found.items()):
            if isinstance(key, Path):
                name, tip, sign = (
                    board.name if board else key.name,
                    key.name,
                    "" if board else "close",
                )
            else:
                name, tip, sign = (
                    _(BUILT_IN_NAMES_AND_TIPS[key][0]),
                    _(BUILT_IN_NAMES_AND_TIPS[key][1]),
                    "dice" * (key == "shuffled"),
                )
            picture = small_board(board, MAP_WIDTH, sign)
            choose = partial(setattr, self, "chosen", key)
            cards.append(_card(f"board.{number}", choose, picture, name, tip, key == self.chosen))
        own = small_board(None, MAP_WIDTH, "pencil")
        cards.append(
            _card("own", self._offer_own, own, _("Your own"), _("Make my own board"), False)
        )
        return Grid(*cards, cell=100, gap=6, justify=0, across=4)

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
