"""The list of all moves so far, where a computer can be asked why it made one."""

from functools import partial

from game.learning.coach.comparison import (
    of_verdict,
)
from game.learning.coach.facts import Topic
from game.learning.coach.sentences import reason
from game.play.history import SeatHistory
from game.play.tile_names import short_names
from game.rules.table import View
from game.text.translation import _
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Judge
from game.ui.kit.controls import Button
from game.ui.kit.layout import Frame, Reserved, Row
from game.ui.kit.node import Node, Route
from game.ui.navigation.routes import Ask
from game.ui.table.words import captions
from game.ui.table.words.characters import CHARACTERS
from game.ui.widgets.move_list import MoveList

# Any other fact in favour of such a level's move is an accident.
CARES_ABOUT = {"labourer": (Topic.POINTS, Topic.MATCHES, Topic.BONUS_PLOT, Topic.CRANE_RAISED)}


class MovesSoFar(MoveList):
    """Lists the moves so far, the latest first, with a “Why?” button for a computer's."""

    def __init__(self, history: SeatHistory, turns: int, thinker: Thinker) -> None:
        super().__init__(history, range(turns)[::-1], _("All moves so far"))
        self._thinker = thinker
        self._asked: tuple[View, Task] | None = None
        self._has_computers = any(player.level in CHARACTERS for player in history.players)

    def row(self, turn: int) -> Node:
        why = Button(f"why.{turn}", _("Why?"), partial(self._ask, turn), small=True)
        offer = Reserved(why, bool(self._level(turn))) if self._has_computers else None
        return Frame("card", Row(self.move(turn), offer), pad=(12, 3))

    def _level(self, turn: int) -> str | None:
        level = self.history.players[self.history.tables[turn].mover].level
        return level if level in CHARACTERS else None

    def _ask(self, turn: int) -> Route | None:
        """A reason compares with the rest of the hand, so it waits until that has been seen."""
        table, move = self.history.tables[turn], self.history.moves[turn]
        if not (view := self.history.view_in_hindsight(turn, len(self._turns))):
            words = _("{name} will tell you once all three starting tiles have been played.")
            return Ask(_("Why?"), words.format(name=short_names(self.history.players)[table.mover]))
        self.close()
        self._asked = view, self._thinker.start(Judge(view, move, best=move))
        return None

    def update(self, seconds: float) -> Route | bool:
        if not (self._asked and self._asked[1].done):
            return False
        (view, task), self._asked = self._asked, None
        topics = CARES_ABOUT.get(self.history.players[view.seat].level or "", tuple(Topic))
        comparison = of_verdict(view, task.result, topics)
        names = short_names(self.history.players)
        why = reason(comparison, names) if comparison.fact else _("No single thing sets it apart.")
        heading = _("Put yourself in the place of {name}").format(name=names[view.seat])
        return Ask(heading, f"{captions.move_name(view.table, comparison.better.move)}\n{why}")

    def close(self) -> None:
        self._thinker.cancel(self._asked[1] if self._asked else None)
