"""The hint, the coach, and the question before an aid unrates a game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.estimate import Estimate
from game.i18n import _
from game.rules.moves import Move
from game.session.advice import COACH_LOSS
from game.session.jobs import Advise
from game.session.match import Match
from game.session.progress import is_rated
from game.session.record import Aid
from game.session.thinker import Task
from game.ui.scenes.dialog import Choice, Dialog
from game.ui.words import decimal

if TYPE_CHECKING:
    from game.ui.app import App

MOVES_IN_A_HINT = 3


class Aids:
    def __init__(self, app: "App", match: Match) -> None:
        self._app, self._match = app, match
        self._hint: Task | None = None
        self._coach: Task | None = None
        self._coached_turn: int | None = None
        self.rank = 0  # which of the hint's moves is shown on the table

    @property
    def hint(self) -> list[Estimate]:
        return self._hint.result[:MOVES_IN_A_HINT] if self._hint and self._hint.done else []

    @property
    def coach_is_looking(self) -> bool:
        return self._coach is not None

    @property
    def waiting_text(self) -> str:
        if self._coach:
            return _("The coach is looking at your move…")
        return _("Looking for the best move…") if self._hint and not self._hint.done else ""

    def use(self, action: Callable[[], None]) -> None:
        """Run an aid, after asking if it would cost the game its rating."""
        if not is_rated(self._match.record):
            if not self._match.record.aids:
                self._app.notices.add(_("This game is now marked as assisted."))
            action()
            return
        text = _("With a hint or an undo this game is marked as assisted, and it is not rated.")
        choices = Choice(_("Go ahead"), action, primary=True), Choice(_("Cancel"))
        self._app.push(Dialog(self._app, _("Use an aid?"), text, choices))

    def toggle_hint(self) -> None:
        def ask() -> None:
            self._match.mark(Aid.HINT)
            self._hint = self._app.thinker.start(Advise(self._match.position.view()))

        if self._hint:
            self.clear()
        else:
            self.use(ask)

    def clear(self) -> None:
        for task in (self._hint, self._coach):
            self._app.thinker.cancel(task)
        self._hint = self._coach = None
        self.rank = 0

    def consult_coach(self, move: Move) -> bool:
        """Whether the move must wait for the coach, who looks once a turn."""
        turn = self._match.position.table.turn
        if not self._app.settings.coach or turn == self._coached_turn:
            return False
        self.clear()
        self._match.mark(Aid.COACH)
        self._coach = self._app.thinker.start(Advise(self._match.position.view(), move))
        return True

    def hear_coach(self, play: Callable[[], None], retry: Callable[[], None]) -> None:
        if not (self._coach and self._coach.done):
            return
        task, self._coach = self._coach, None
        assert isinstance(task.job, Advise)
        loss = next(each.behind for each in task.result if each.move == task.job.played)
        if loss < COACH_LOSS:
            play()
            return
        self._coached_turn = self._match.position.table.turn
        text = _(
            "There is a move that is about {points} points better. Would you like another try?"
        )
        choices = Choice(_("Play my move"), play), Choice(_("Try again"), retry, primary=True)
        self._app.push(
            Dialog(self._app, _("The coach"), text.format(points=decimal(loss)), choices)
        )
