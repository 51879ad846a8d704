"""The coach, who looks at a move before it is final."""

from collections.abc import Callable
from functools import partial

from game.learning.coach.reasons import Explainer, Reason
from game.play.match import Match
from game.play.record import Aid
from game.play.tile_names import names_in
from game.rules.moves import Move
from game.text.translation import _
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Judge
from game.thinker.verdict import BLUNDER, Verdict
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.node import Action, Route
from game.ui.table.cards.dock import Docked
from game.ui.table.state.reason_marks import REASON
from game.ui.table.words.characters import ADVISER
from game.ui.widgets.grade_badges import slip


class Coach:
    """It speaks once a turn, and only of a blunder. It is true while a move waits for it."""

    def __init__(self, match: Match, thinker: Thinker) -> None:
        self._match, self._thinker = match, thinker
        self._task: Task | None = None
        self._spoke_in: int | None = None
        self.reason = Reason("")

    def __bool__(self) -> bool:
        return self._task is not None

    @property
    def verdict(self) -> Verdict | None:
        return self._task.result if self._task else None

    @property
    def approves(self) -> bool:
        return bool(self.verdict and self.verdict.loss < BLUNDER)

    def consult(self, move: Move) -> bool:
        """Whether the move must wait for the coach."""
        if self._match.position.table.turn == self._spoke_in:
            return False
        self._match.mark(Aid.COACH)
        self._task = self._thinker.start(Judge(self._match.position.view(), move))
        return True

    def update(self) -> bool:
        if self.reason.text or self.approves or not self.verdict:
            return False
        explainer = Explainer(self._match.position.view(), names_in(self._match.record))
        self.reason = explainer.of_verdict(self.verdict)
        return True

    def clear(self) -> None:
        self._thinker.cancel(self._task)
        self._task, self.reason = None, Reason("")

    def card(self, play: Action, retry: Callable[[Verdict], None]) -> Docked:
        if not (self.verdict and self.reason.text):
            return looking()
        again = partial(self._answer, partial(retry, self.verdict))
        buttons = (
            Button("retry", _("Try again"), again, primary=True, small=True),
            Button("play", _("Play my move"), partial(self._answer, play), small=True),
        )
        body = Text(self.reason.text, REASON)
        return Docked("coach", slip(self.verdict), body, buttons, ADVISER, lit=True)

    def _answer(self, action: Action) -> Route | None:
        self._spoke_in = self._match.position.table.turn
        self.clear()
        return action()


def looking() -> Docked:
    return Docked("coach", _("The coach is looking at your move…"), speaker=ADVISER, lit=True)
