"""Choosing the players, the board and the deal."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.names import LEVELS
from game.i18n import _, translatable
from game.rules.board import Board
from game.rules.deal import MAX_DEAL
from game.rules.position import PLAYER_COUNTS
from game.session.formats.board_file import load_board
from game.session.formats.text import FileError
from game.session.new_game import BUILT_IN, new_game
from game.session.progress import nearest_level, ratings
from game.session.record import Plaque, Player, plaques
from game.session.storage.ledger import Ledger
from game.ui import theme
from game.ui.characters import short
from game.ui.controls import Button, Control, Stepper
from game.ui.desktop import show_folder
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.scene import Scene
from game.ui.scenes.dialog import Choice, Dialog
from game.ui.scenes.paper import PAGE, back_button, footer, paint_page
from game.ui.scenes.seat_card import SeatCard, default_name
from game.ui.text_field import Line, TextField

if TYPE_CHECKING:
    from game.ui.app import App

CARDS = PAGE.row(94, 328, 48).columns(max(PLAYER_COUNTS), 16)
STARTER, BOARD, DEAL = (PAGE.part(x, 468, w, 36) for x, w in ((48, 280), (358, 480), (868, 224)))
BOARD_NAMES = {
    "frankfurt": translatable("Frankfurt"),
    "both offers": translatable("Frankfurt, with both cranes everywhere"),
    "shuffled": translatable("A shuffled city"),
}
NUMERALS = ("", " II", " III", " IV")


class Setup(Scene):
    def __init__(self, app: "App", board: Path | None = None) -> None:
        super().__init__(app)
        settings, self._ledger = app.settings, Ledger(app.home, app.games).refresh()
        self._rate()
        players = settings.players or (Player(default_name(0)), Player("", self._suggested))
        self.seats = [
            SeatCard.of(players[seat], seat, self._suggested, plaque)
            for seat, plaque in enumerate(plaques(players))
        ]
        self._starter = settings.starter if (settings.starter or 0) < len(players) else None
        self._outside = [board] if board and board not in app.boards.files() else []
        named = {getattr(choice, "name", choice): choice for choice in self._boards()}
        self._board: Path | str = board or named.get(settings.board, BUILT_IN[0])
        self._deal = Line(limit=len(str(MAX_DEAL)), digits=True)
        self.focus = "start"

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for seat, card in enumerate(self.seats):
            spare = len(self.seats) > min(PLAYER_COUNTS)
            remove = partial(self._remove, seat) if spare else None
            editing, recolour = self.focus == ("name", seat), partial(self._recolour, card)
            controls += card.controls(seat, CARDS[seat], editing, remove, recolour)
        if len(self.seats) < len(CARDS):
            box = CARDS[len(self.seats)].row(142, 44, 26)
            controls.append(Button("add", box, self._add, _("Add a player"), "plus"))
        starter = (
            _("Drawn by lot")
            if self._starter is None
            else short(self._players()[self._starter].name)
        )
        board = self._board.name if isinstance(self._board, Path) else _(BOARD_NAMES[self._board])
        deal = TextField("deal", DEAL, line=self._deal, placeholder=_("A fresh deal"))
        deal.editing = self.focus == "deal"
        own, start = footer(PAGE).inset(372, 0), footer(PAGE).part(-240, 0, 240, 44)
        return [
            *controls,
            Stepper("starter", STARTER, label=starter, step=self._step_starter),
            Stepper("board", BOARD, label=board, step=self._step_board),
            deal,
            back_button(PAGE, self.back),
            Button("own", own, self._offer_own, _("Make my own board"), "folder"),
            Button("start", start, self._start, _("Start the game"), "play", primary=True, size=19),
        ]

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_page(canvas, _("New game"))
        for seat, box in enumerate(CARDS):
            if seat < len(self.seats):
                self.seats[seat].paint(canvas, seat, box, self._suggested)
            else:
                canvas.frame("card", box)
                canvas.sprite("tile-back", box.at(box.w / 2, 84), 0.8, alpha=0.35)
        for label, box in (
            (_("Who starts"), STARTER),
            (_("Board"), BOARD),
            (_("Deal number"), DEAL),
        ):
            canvas.text(label, box._replace(y=box.y - 28, h=24), theme.NAME, LEFT)
        rating = _("Your rating is {rating}. Games against one computer on a fresh deal are rated.")
        notes = _("Opponents see only what you would: never the bag or your hidden tiles.")
        notes += "\n" + rating.format(rating=round(self._rating))
        canvas.text(notes, PAGE.row(524, 56, 48), theme.NOTE.sized(16))

    def update(self, seconds: float) -> bool:
        if self._ledger.catch_up(2) and self._ledger.progress == 1:
            self._rate()
            return True
        return False

    def _rate(self) -> None:
        self._rating = ratings(self._ledger.summaries())[-1]
        self._suggested = nearest_level(self._rating)

    def _boards(self) -> list[Path | str]:
        return [*BUILT_IN, *self.app.boards.files(), *self._outside]

    def _players(self) -> tuple[Player, ...]:
        """Two computers of one level are told apart by a numeral."""
        players = [card.player(seat) for seat, card in enumerate(self.seats)]
        levels = [each.level for each in players]
        return tuple(
            replace(each, name=each.name + NUMERALS[levels[:seat].count(each.level)])
            if each.level
            else each
            for seat, each in enumerate(players)
        )

    def _add(self) -> None:
        taken = {card.level for card in self.seats if card.computer}
        near = sorted(LEVELS, key=lambda n: abs(LEVELS.index(n) - LEVELS.index(self._suggested)))
        level = next(level for level in near if level not in taken)
        player = Player("", level)
        plaque = plaques((*self._players(), player))[-1]
        self.seats.append(SeatCard.of(player, len(self.seats), level, plaque))
        self.focus = "who", len(self.seats) - 1

    def _recolour(self, card: SeatCard) -> None:
        """It takes the next colour, and whoever had that gets its old one."""
        old, colours = card.plaque, list(Plaque)
        new = colours[(colours.index(old) + 1) % len(colours)]
        for other in self.seats:
            if other.plaque == new:
                other.plaque = old
        card.plaque = new

    def _remove(self, seat: int) -> None:
        del self.seats[seat]
        self._starter, self.focus = None, "add"

    def _step_starter(self, step: int) -> None:
        choices = [None, *range(len(self.seats))]
        self._starter = choices[(choices.index(self._starter) + step) % len(choices)]

    def _step_board(self, step: int) -> None:
        boards = self._boards()
        index = boards.index(self._board) if self._board in boards else 0
        self._board = boards[(index + step) % len(boards)]

    def _offer_own(self) -> None:
        text = _(
            "A board is a text file. You get a copy of Frankfurt with notes, in which any text "
            "editor can change the names, plots, prices and cranes."
        )
        choices = Choice(_("Make the copy"), self._make_own, primary=True), Choice(_("Cancel"))
        self.app.push(Dialog(self.app, _("Make my own board"), text, choices))

    def _make_own(self) -> None:
        if path := self.app.boards.make_own():
            self._board = path
            text = _("Edit and save this file, then start the game:\n{path}").format(path=path)
            self.app.go.tell(_("Your board is ready"), text)
            show_folder(path.parent)

    def _start(self) -> None:
        board: Board | str = str(self._board)
        if isinstance(self._board, Path):
            try:
                board = load_board(self._board)
            except FileError as error:
                self.app.go.report(self._board, error)
                return
        players, key = self._players(), getattr(self._board, "name", self._board)
        self.app.change(players=players, starter=self._starter, board=key, welcomed=True)
        number = int(self._deal.text) if self._deal.text else None
        self.app.go.begin(new_game(board, players, self._starter, number))
