"""The coach, who looks at a move before it is final."""

from collections.abc import Callable
from functools import partial

from game.learning.coach.comparison import (
    BUILD,
    CRANE,
    Comparison,
    of_verdict,
)
from game.play.record import Aid
from game.progress.rated_games import cost_of_an_aid
from game.rules.moves import Move
from game.text.numbers import decimal
from game.text.translation import _
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Judge
from game.thinker.verdict import BLUNDER
from game.ui.kit.controls import Button
from game.ui.kit.screen import Room
from game.ui.screens.play.aids import is_offered
from game.ui.screens.play.overlay import Overlay
from game.ui.screens.play.table_screen import TableScreen
from game.ui.table.cards.coach_card import coach_card
from game.ui.table.cards.dock import DockCard
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import card_lights
from game.ui.table.state.turn import Turn
from game.ui.table.words.characters import ADVISER


class Coach(Overlay):
    """The overlay that holds a whole move back until it has been judged.

    It speaks only of a blunder, and at most once a turn.
    """

    def __init__(self, screen: TableScreen, thinker: Thinker) -> None:
        self._screen, self._match, self._thinker = screen, screen.match, thinker
        self._task: Task | None = None
        self._warned_in_turn: int | None = None
        self.comparison: Comparison | None = None

    @property
    def is_holding(self) -> bool:
        return self._task is not None

    def holds_back(self, move: Move) -> bool:
        if not self._is_on or self._match.position.table.turn == self._warned_in_turn:
            return False
        self._match.mark(Aid.COACH)
        self._task = self._thinker.start(Judge(self._match.position.view(), move))
        return True

    def piece_pressed(self) -> None:
        if self._is_on:
            self._thinker.wake()

    def update(self) -> bool:
        if self.comparison or not (verdict := self._task and self._task.result):
            return False
        if verdict.loss < BLUNDER:
            self._screen.finish_turn()
        else:
            self.comparison = of_verdict(self._match.position.view(), verdict)
        return True

    def card(self, room: Room, turn: Turn) -> DockCard | None:
        if not (self._task and self.comparison):
            return judging_card() if self._task else None
        again = partial(self._answer, partial(self._try_again, turn, self.comparison.step))
        play = partial(self._answer, self._screen.finish_turn)
        buttons = (
            Button("retry", _("Try again"), again, primary=True, small=True),
            Button("play", _("Play my move"), play, small=True),
        )
        caption = _("Yours loses {points} by the end").format(points=decimal(self.comparison.gap))
        return coach_card(self.comparison, self._match.record.players, buttons, caption)

    def lights(self, lights: Lights, turn: Turn, pointed: str) -> Lights:
        return card_lights(self.comparison, turn.start, pointed) if self.comparison else lights

    def why_not(self, id: str, turn: Turn) -> str:
        return _("The coach is looking at your move…") if self._task else ""

    def focus(self, turn: Turn) -> str:
        return "retry" if self._task else ""

    def back(self, turn: Turn) -> bool:
        was_holding = self.is_holding
        self.clear()
        return was_holding

    def clear(self) -> None:
        self._thinker.cancel(self._task)
        self._task = self.comparison = None

    @property
    def _is_on(self) -> bool:
        """Whether the coach is active in this game.

        It never asks for consent, so it keeps out of a game where an aid has a cost.
        """
        record = self._match.record
        return is_offered(self._screen.settings.now.coach, record) and not cost_of_an_aid(record)

    def _answer(self, action: Callable[[], None]) -> None:
        self._warned_in_turn = self._match.position.table.turn
        self.clear()
        action()

    def _try_again(self, turn: Turn, step: int) -> None:
        """Take the move back to the step that the card speaks of."""
        if step == BUILD:
            self._screen.director.begin_turn()
        else:
            turn.back_to("crane" if step == CRANE else "take")


def judging_card() -> DockCard:
    """Return the dock card that is shown while a move is being judged."""
    return DockCard("coach", _("The coach is looking at your move…"), speaker=ADVISER, lit=True)
