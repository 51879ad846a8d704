"""The list of all moves so far, where a computer can be asked why it made one."""

from functools import partial

from game.learning.coach.reasons import Explainer
from game.play.history import SeatHistory
from game.play.tile_names import short_names
from game.text.translation import _
from game.ui.kit.controls import Button
from game.ui.kit.layout import Frame, Reserved, Row
from game.ui.kit.node import Node, Route
from game.ui.navigation.routes import Ask
from game.ui.table.words import captions
from game.ui.table.words.characters import CHARACTERS
from game.ui.widgets.move_list import MoveList


class MovesSoFar(MoveList):
    """Lists the moves so far, the latest first, with a “Why?” button for a computer's."""

    def __init__(self, history: SeatHistory, turns: int) -> None:
        super().__init__(history, range(turns)[::-1], _("All moves so far"))
        self._has_computers = any(player.level in CHARACTERS for player in history.players)

    def row(self, turn: int) -> Node:
        why = Button(f"why.{turn}", _("Why?"), partial(self._ask, turn), small=True)
        offer = Reserved(why, bool(self._level(turn))) if self._has_computers else None
        return Frame("card", Row(self.move(turn), offer), pad=(12, 3))

    def _level(self, turn: int) -> str | None:
        level = self.history.players[self.history.tables[turn].mover].level
        return level if level in CHARACTERS else None

    def _ask(self, turn: int) -> Route:
        history, level = self.history, self._level(turn)
        names, move, table = short_names(history.players), history.moves[turn], history.tables[turn]
        assert level
        # A reason refers to the rest of the hand, so it is withheld until that has been seen.
        if view := history.view_in_hindsight(turn, len(self._turns)):
            words = Explainer(view, names).of_level(move, level).text
        else:
            words = _("{name} will tell you once all three starting tiles have been played.")
            words = words.format(name=names[table.mover])
        return Ask(_("Why?"), f"{captions.move_name(table, move)}\n{words}")
