"""The hint: the best moves, or the best way to finish a half-made one."""

from functools import partial

from game.learning.coach.comparison import (
    Comparison,
    Stance,
    of_advice,
)
from game.play.draft import Step
from game.play.record import Aid
from game.rules.moves import Move
from game.text.numbers import decimal
from game.text.translation import _
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Advice, Advise
from game.thinker.verdict import AS_GOOD
from game.ui.kit.controls import Button, Stepper
from game.ui.kit.layout import Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room
from game.ui.navigation.routes import ToForecast
from game.ui.screens.play.aids import is_offered, with_consent
from game.ui.screens.play.overlay import Overlay
from game.ui.screens.play.table_screen import TableScreen, dock_button, lights_for_move
from game.ui.table import ids
from game.ui.table.cards.coach_card import coach_card, forecast_button
from game.ui.table.cards.dock import DockCard
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import card_lights, is_a_figure
from game.ui.table.state.turn import Turn
from game.ui.table.words.characters import ADVISER


class Hint(Overlay):
    """The overlay that shows the best moves on request.

    It is truthy while it is shown. `rank` is the index in `cards` of the one on show.
    """

    def __init__(self, screen: TableScreen, thinker: Thinker) -> None:
        self._screen, self._match, self._thinker = screen, screen.match, thinker
        self._prepared_for: Turn | None = None
        self._task: Task | None = None
        self._advice: Advice | None = None
        self._job: Advise | None = None
        self._asked, self.rank = False, 0
        self.cards: list[Comparison] = []

    def __bool__(self) -> bool:
        return self._asked

    @property
    def move(self) -> Move | None:
        """The move that it leads through. A card that corrects the player leads nowhere."""
        card = self.cards[self.rank] if self.cards else None
        return card.better.move if card and card.stance == Stance.ADVISES else None

    @property
    def begun(self) -> tuple[object, ...]:
        """The part of the move that was already made when the hint was asked for."""
        return self._job.begun if self._job and self._asked else ()

    def button(self, room: Room) -> Node | None:
        ask = partial(with_consent, self._match.record, _("Show the hint"), self._ask)
        return dock_button(room, "hint", _("Hint"), ask, "hint", "h") if self._is_on else None

    def card(self, room: Room, turn: Turn) -> DockCard | None:
        """Return the hint's card, or None while it is closed or the crane offer needs the dock.

        A hint that was asked for at the crane step is shown first; then the offer comes back.
        """
        at_crane = turn.draft.step == Step.CRANE
        if not self or (at_crane and not (self.begun and self.begun == turn.draft.begun)):
            return None
        return self._card(turn, room.em)

    def advised(self, turn: Turn) -> str:
        return turn.next_click(self.move) if self.move else ""

    def lights(self, lights: Lights, turn: Turn, pointed: str) -> Lights:
        if not self.cards:
            return lights
        if self.move and turn.draft.tile and not is_a_figure(pointed):
            return lights_for_move(lights, turn, self.move)
        return card_lights(self.cards[self.rank], turn.start, pointed)

    def focus(self, turn: Turn) -> str:
        """Return the id of the hint's next click, for as long as the person follows the hint."""
        if not self.move or self.begun or self._screen.director.timeline:
            return ""
        follows = self.move.starts_with(turn.draft.begun or (turn.draft.tile,))
        return self.advised(turn) if follows and turn.draft.lifted is None else ""

    def piece_pressed(self) -> None:
        if self._is_on:
            self._thinker.wake()

    def back(self, turn: Turn) -> bool:
        if closes := bool(self and (self.begun or not turn.draft.tile)):
            self.close()
        return closes

    def update(self) -> bool:
        turn, begun = self._screen.director.turn, self.begun
        if turn and turn is not self._prepared_for and self._is_on and not self:
            # Worked out unseen as the turn begins, so that it is there when it is asked for.
            self._start_job(Advise(self._match.position.view(), quick=True))
        self._prepared_for = turn
        if outdated := bool(turn and begun and turn.draft.begun[: len(begun)] != begun):
            self.close()
        return self._collect_advice() or outdated

    @property
    def _is_on(self) -> bool:
        return is_offered(self._screen.settings.now.hint, self._match.record)

    def _ask(self) -> None:
        if not (turn := self._screen.director.turn):
            return
        if turn.draft.step == Step.PLOT:
            turn.back()
        self.close()
        self._match.mark(Aid.HINT)
        self._asked = True
        self._start_job(Advise(turn.draft.view, turn.draft.begun, quick=True))
        if self._task:
            self._thinker.hurry(self._task)
        self._pick_moves()
        self._collect_advice()

    def _ask_from_the_start(self) -> None:
        self._screen.director.begin_turn()
        self._ask()

    def _collect_advice(self) -> bool:
        """Collect the thinker's advice if it is ready. Returns whether what is shown changed."""
        if not (self._task and self._task.done and self._job):
            return False
        self._advice, self._task = self._task.result, None
        if self._advice and self._advice.provisional:
            self._task = self._thinker.start(
                Advise(self._job.view, self._job.begun), not self._asked
            )
        self._pick_moves()
        return self._collect_advice() or self._asked

    def close(self) -> None:
        """Hide the hint, but keep its advice in case it is asked for again."""
        self._asked, self.rank, self.cards = False, 0, []

    def clear(self) -> None:
        self.close()
        self._thinker.cancel(self._task)
        self._task = self._advice = self._job = None

    def _card(self, turn: Turn, em: float) -> DockCard:
        close = Button("close hint", "", self.close, "close", name=_("Close"), keys=("h",))
        if not self.cards:
            waiting = _("Looking for the best move…")
            return DockCard("hint", waiting, None, [close], ADVISER, lit=True)
        card, history = self.cards[self.rank], self._screen.director.history
        forecast = partial(ToForecast, history, turn.start, card.view, card.better.move)
        buttons = (
            self._first_button(card, turn, em),
            Row(forecast_button(forecast, em), close, gap=6),
        )
        shown = coach_card(card, history.players, buttons, self._caption(card))
        return shown._replace(key=f"hint.{self.rank}")

    def _first_button(self, card: Comparison, turn: Turn, em: float) -> Node | None:
        if card.stance == Stance.CORRECTS:
            back = Button("better", _("Take back"), self._ask_from_the_start, small=True, grow=1)
            name, on = _("Keep my move, and advise the rest"), partial(self._step, 1)
            return Row(back, Button("advice", "", on, "right", name=name), gap=6)
        if turn.draft.step == Step.CRANE:
            # The hint lies over the crane offer, so it can answer that too.
            crane = card.better.move.crane
            label, id = _("Raise the crane") if crane else _("No crane"), ids.crane(crane)
            return Button(id, label, partial(self._screen.act, id), primary=True, small=True)
        count = f"{self.rank + 1}/{len(self.cards)}"
        other = Stepper("advice", _("Other moves"), count, self._step, wide=120 / em)
        return None if self.begun else other

    def _caption(self, card: Comparison) -> str:
        if card.stance == Stance.CORRECTS:
            return _("Yours loses {points} by the end").format(points=decimal(card.gap))
        if self.begun:
            good = card.better.behind < AS_GOOD
            return _("Good so far") if good else _("The best from here")
        if card.better.behind >= AS_GOOD:
            return _("{points} behind the best").format(points=decimal(card.better.behind))
        return _("As good as the best") if self.rank else _("Best move")

    def _start_job(self, job: Advise) -> None:
        if job != self._job:
            self._thinker.cancel(self._task)
            self._job, self._advice = job, None
            self._task = self._thinker.start(job, background=True)

    def _pick_moves(self) -> None:
        if not (self._asked and self._advice and self._job):
            return
        self.rank, self.cards = 0, of_advice(self._job.view, self._advice, self._job.begun)

    def _step(self, step: int) -> None:
        self.rank = (self.rank + step) % len(self.cards)
