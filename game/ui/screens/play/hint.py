"""The hint: the best moves, or the best way to finish a half-made one."""

from functools import partial

from game.ai.search.estimate import Estimate
from game.learning.coach.reasons import Explainer, Reason
from game.play.draft import Step
from game.play.record import Aid
from game.play.tile_names import short_names, tile_name
from game.rules.moves import Move
from game.text.numbers import decimal
from game.text.translation import _
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Advice, Advise
from game.thinker.verdict import AS_GOOD
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, Stepper
from game.ui.kit.layout import Row
from game.ui.kit.node import Action, Node
from game.ui.kit.screen import Room
from game.ui.navigation.routes import ToForecast
from game.ui.screens.play.aids import is_offered, with_consent
from game.ui.screens.play.overlay import Overlay
from game.ui.screens.play.table_screen import TableScreen, dock_button, lights_for_move
from game.ui.table import ids
from game.ui.table.cards.dock import LARGE_TEXT, DockCard
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import REASON, with_reason_marks
from game.ui.table.state.shown import Shown
from game.ui.table.state.turn import Turn
from game.ui.table.words import captions
from game.ui.table.words.characters import ADVISER

MOVES_IN_A_HINT = 3


class Hint(Overlay):
    """The overlay that shows the best moves on request.

    It is truthy while it is shown. `rank` is the index in `moves` of the move on show.
    """

    def __init__(self, screen: TableScreen, thinker: Thinker) -> None:
        self._screen, self._match, self._thinker = screen, screen.match, thinker
        self._prepared_for: Turn | None = None
        self._task: Task | None = None
        self._advice: Advice | None = None
        self._job: Advise | None = None
        self._asked, self._crane_is_open, self.rank = False, False, 0
        self.moves: list[Estimate] = []
        self._reasons: list[Reason] = []

    def __bool__(self) -> bool:
        return self._asked

    @property
    def move(self) -> Move | None:
        return self.moves[self.rank].move if self.moves else None

    @property
    def reason(self) -> Reason:
        return self._reasons[self.rank] if self.moves else Reason("")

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
        card, move = self._card(turn.start, room.em), self.move
        if not (move and at_crane) or card.buttons[0]:
            return card
        # The hint lies over the crane offer, so it can answer that too.
        label, id = _("Raise the crane") if move.crane else _("No crane"), ids.crane(move.crane)
        answer = Button(id, label, partial(self._screen.act, id), primary=True, small=True)
        return card._replace(buttons=[answer, *card.buttons[1:]])

    def advised(self, turn: Turn) -> str:
        return turn.next_click(self.move) if self.move else ""

    def lights(self, lights: Lights, turn: Turn) -> Lights:
        if not self.move:
            return lights
        lights = lights_for_move(lights, turn, self.move)
        being_read = self.begun or not turn.draft.tile
        return with_reason_marks(lights, self.reason, turn.shown) if being_read else lights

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
        self._asked, self._crane_is_open = True, turn.draft.step == Step.CRANE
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
        self._asked, self.rank, self.moves = False, 0, []

    def clear(self) -> None:
        self.close()
        self._thinker.cancel(self._task)
        self._task = self._advice = self._job = None

    def _card(self, start: Shown, em: float) -> DockCard:
        """Return the hint's dock card. `start` is the table before the turn."""
        close = Button("close hint", "", self.close, "close", name=_("Close"), keys=("h",))
        if not self.moves:
            return DockCard(
                "hint", _("Looking for the best move…"), None, [close], ADVISER, lit=True
            )
        view, shown = self._match.position.view(), self.moves[self.rank]
        forecast = partial(ToForecast, self._screen.director.history, start, view, shown.move)
        buttons = Row(show_me(forecast, em), close, gap=6)
        words = self.reason.text
        other: Node | None = None
        if self.begun:
            heading, words = (
                self._heading_for_begun_move(shown),
                f"{words} {self._how_to_finish(shown.move)}",
            )
            if shown.behind >= AS_GOOD:
                other = Button(
                    "better", _("Best move"), self._ask_from_the_start, "undo", small=True
                )
        else:
            place = view.table.board.districts[shown.move.district].name
            heading = (
                f"{self._rank_words(shown)} · {place} · {captions.scored(view.table, shown.move)}"
            )
            count = f"{self.rank + 1}/{len(self.moves)}"
            other = Stepper("advice", _("Other moves"), count, self._step, wide=150 / em)
        body = Text(words, REASON, name=f"{captions.move_name(view.table, shown.move)} {words}")
        return DockCard(f"hint.{self.rank}", heading, body, [other, buttons], lit=True)

    def _start_job(self, job: Advise) -> None:
        if job != self._job:
            self._thinker.cancel(self._task)
            self._job, self._advice = job, None
            self._task = self._thinker.start(job, background=True)

    def _pick_moves(self) -> None:
        if not (self._asked and self._advice and self._job):
            return
        every, begun = self._advice.estimates, self._job.begun
        fitting = [each for each in every if each.move.starts_with(begun)]
        self.moves = sorted(fitting[: 1 if begun else MOVES_IN_A_HINT], key=lambda e: e.behind)
        explainer = Explainer(self._job.view, short_names(self._match.record.players))
        self.rank = 0
        self._reasons = [explainer.of_hint(every, m, self._crane_is_open) for m in self.moves]

    def _rank_words(self, shown: Estimate) -> str:
        if shown.behind >= AS_GOOD:
            return _("{points} worse").format(points=decimal(shown.behind))
        return _("As good") if self.rank else _("Best move")

    def _heading_for_begun_move(self, shown: Estimate) -> str:
        if shown.behind < AS_GOOD:
            return _("Your move so far is as good as any")
        return _("Your move so far gives away {points} points").format(points=decimal(shown.behind))

    def _how_to_finish(self, move: Move) -> str:
        taken = tile_name(self._match.position.table.disc[move.take])
        words = _("Best from here: take the {taken}.")
        if self._crane_is_open and move.crane:
            words = _("Best from here: raise the crane, and take the {taken}.")
        elif self._crane_is_open:
            words = _("Best from here: no crane, and take the {taken}.")
        return words.format(taken=taken)

    def _step(self, step: int) -> None:
        self.rank = (self.rank + step) % len(self.moves)


def show_me(action: Action, em: float) -> Button:
    """Return the “Show me” button, which opens a forecast."""
    name = _("Show me")
    label = name if em < LARGE_TEXT else ""
    button = Button("show me", label, action, "eye", small=True, name=name, keys=("s",), grow=1)
    button.tip = _("Play out the likely next turns")
    return button
