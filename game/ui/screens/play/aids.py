"""The hint and the coach, and the question before an aid unrates a game."""

from collections.abc import Callable
from functools import partial

from game.ai.estimate import Estimate
from game.i18n import _
from game.rules.moves import Move
from game.session.advice import COACH_LOSS, reason
from game.session.jobs import Advise
from game.session.match import Match
from game.session.progress import is_rated
from game.session.record import Aid
from game.session.review import NOTICEABLE
from game.session.thinker import Task, Thinker
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, Stepper
from game.ui.kit.node import Action, Route
from game.ui.screens.dialog import cancel
from game.ui.screens.routes import Ask, Choice
from game.ui.screens.words import decimal
from game.ui.table import wording
from game.ui.table.characters import ADVISER
from game.ui.table.dock import WORDS, Docked
from game.ui.table.shown import Shown

MOVES_IN_A_HINT = 3


def with_consent(match: Match, label: str, action: Callable[[], None]) -> Route | None:
    """Use an aid, after asking if that would cost the game its rating."""
    if not is_rated(match.record):
        action()
        return None
    text = _("With a hint or an undo this game is marked as assisted, and it is not rated.")
    return Ask(_("Use an aid?"), text, (Choice("use", label, action, primary=True), cancel()))


class Hint:
    """`rank` is which of its moves is shown on the table."""

    def __init__(self, match: Match, thinker: Thinker) -> None:
        self._match, self._thinker = match, thinker
        self._task: Task | None = None
        self.rank = 0

    def __bool__(self) -> bool:
        return self._task is not None

    @property
    def moves(self) -> list[Estimate]:
        return self._task.result[:MOVES_IN_A_HINT] if self._task and self._task.done else []

    @property
    def move(self) -> Move | None:
        return self.moves[self.rank].move if self.moves else None

    def ask(self) -> None:
        self._match.mark(Aid.HINT)
        self._task = self._thinker.start(Advise(self._match.position.view()))

    def clear(self) -> None:
        self._thinker.cancel(self._task)
        self._task, self.rank = None, 0

    def card(self, shown: Shown, em: float) -> Docked:
        close = Button("close hint", _("Close"), self.clear, "close", small=True, keys=("h",))
        if not self.moves:
            return Docked("hint", _("Looking for the best move…"), None, [close], ADVISER, lit=True)
        view, (move, behind) = self._match.position.view(), self.moves[self.rank]
        if not self.rank:
            verdict = _("Best move")
        elif behind < NOTICEABLE:
            verdict = _("Just as good")
        else:
            verdict = _("{points} points worse").format(points=decimal(behind))
        place = view.table.board.districts[move.district].name
        heading = f"{verdict} · {place}"
        words = reason(view, move, wording.next_name(shown))
        count = f"{self.rank + 1}/{len(self.moves)}"
        others = Stepper("advice", _("Other moves"), count, self._step, wide=150 / em)
        body = Text(words, WORDS, name=f"{wording.move_name(view.table, move)} {words}")
        return Docked("hint", heading, body, [others, close], ADVISER, lit=True)

    def _step(self, step: int) -> None:
        self.rank = (self.rank + step) % len(self.moves)


class Coach:
    """It looks at a move once a turn, before the move is final."""

    def __init__(self, match: Match, thinker: Thinker) -> None:
        self._match, self._thinker = match, thinker
        self._task: Task | None = None
        self._spoke_in: int | None = None

    def __bool__(self) -> bool:
        return self._task is not None

    @property
    def loss(self) -> float | None:
        task = self._task
        if not (task and task.done):
            return None
        assert isinstance(task.job, Advise)
        return float(next(each.behind for each in task.result if each.move == task.job.played))

    @property
    def approves(self) -> bool:
        return self.loss is not None and self.loss < COACH_LOSS

    def consult(self, move: Move) -> bool:
        """Whether the move must wait for the coach."""
        if self._match.position.table.turn == self._spoke_in:
            return False
        self._match.mark(Aid.COACH)
        self._task = self._thinker.start(Advise(self._match.position.view(), move))
        return True

    def clear(self) -> None:
        self._thinker.cancel(self._task)
        self._task = None

    def card(self, play: Action, retry: Action) -> Docked:
        if self.loss is None or self.approves:
            return Docked(
                "coach", _("The coach is looking at your move…"), speaker=ADVISER, lit=True
            )
        text = _("There is a move that is about {points} points better.")
        buttons = (
            Button("retry", _("Try again"), partial(self._answer, retry), primary=True, small=True),
            Button("play", _("Play my move"), partial(self._answer, play), small=True),
        )
        body = Text(text.format(points=decimal(self.loss)), WORDS)
        return Docked("coach", _("Would you like another try?"), body, buttons, ADVISER, lit=True)

    def _answer(self, action: Action) -> Route | None:
        self._spoke_in = self._match.position.table.turn
        self.clear()
        return action()
