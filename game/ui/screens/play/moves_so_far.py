"""Lists of moves, a page at a time, and the one that a game in progress shows."""

from functools import partial

from game.learning.coach.reasons import Explainer
from game.play.match import Match
from game.play.tile_names import names_in
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.controls import Button, pager
from game.ui.kit.geometry import CENTRE, clamp
from game.ui.kit.layout import Column, Frame, Reserved, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import Ask
from game.ui.table.cards.move_rows import move_row
from game.ui.table.paint.pieces import face
from game.ui.table.words import captions
from game.ui.table.words.characters import CHARACTERS, portrait
from game.ui.widgets.page import VEIL, close_button, sheet

MOVES_A_PAGE = 10
LOOKS = ("card", "card-chosen", "card-chosen")


class MoveList(Screen):
    """It opens at the page that holds the place `first` of `turns`."""

    veil = VEIL

    def __init__(self, match: Match, turns: range, heading: str, first: int = 0) -> None:
        self.match, self._turns, self._heading = match, turns, heading
        self._page, self._pages = first // MOVES_A_PAGE, max(1, -(-len(turns) // MOVES_A_PAGE))

    def row(self, turn: int) -> Node:
        raise NotImplementedError

    def view(self, room: Room) -> Node:
        turns = self._turns[self._page * MOVES_A_PAGE :][:MOVES_A_PAGE]
        content = Column(*map(self.row, turns), gap=4)
        if not turns:
            empty = Text(_("No tile has been built yet."), align=CENTRE)
            content = Column(picture("tile-back", alpha=0.5), empty, align=CENTRE)
        pages = pager("page", self._page, self._pages, self.turn_page)
        return sheet(self._heading, content, pages, close_button("l"), width=800)

    def focus(self) -> str:
        return "back"

    def turn_page(self, step: int) -> None:
        self._page = int(clamp(self._page + step, 0, self._pages - 1))

    def move(self, turn: int) -> Node:
        table, record = self.match.positions[turn].table, self.match.record
        player = record.players[table.mover]
        words = Column(
            Text(player.name, theme.NAME.sized(15), cut=True),
            Text(_("Round {round}").format(round=table.round), theme.NOTE.sized(14)),
            gap=0,
            width=130,
        )
        head = face(portrait(player, table.mover), 36)
        return Row(head, words, move_row(table, record.moves[turn]), grow=1)


class History(MoveList):
    """The latest move first."""

    def __init__(self, match: Match, turns: int) -> None:
        super().__init__(match, range(turns)[::-1], _("All moves so far"))
        self._has_computers = any(player.level in CHARACTERS for player in match.record.players)

    def row(self, turn: int) -> Node:
        why = Button(f"why.{turn}", _("Why?"), partial(self._ask, turn), small=True)
        offer = Reserved(why, bool(self._level(turn))) if self._has_computers else None
        return Frame("card", Row(self.move(turn), offer), pad=(12, 3))

    def _level(self, turn: int) -> str | None:
        level = self.match.record.players[self.match.positions[turn].table.mover].level
        return level if level in CHARACTERS else None

    def _ask(self, turn: int) -> Route:
        match, names, move = self.match, names_in(self.match.record), self.match.record.moves[turn]
        view, level = match.positions[turn].view(), self._level(turn)
        assert level
        # A reason compares with the rest of the hand, so it waits until that has been seen.
        if match.positions[len(self._turns)].hidden[view.seat] and not match.position.table.over:
            words = _("{name} will tell you once all three starting tiles have been played.")
            words = words.format(name=names[view.seat])
        else:
            words = Explainer(view, names).of_level(move, level).text
        return Ask(_("Why?"), f"{captions.move_name(view.table, move)}\n{words}")
