"""A game at the table, with its buttons and its aids."""

from collections.abc import Callable
from functools import partial

from game.learning.analysis import Analysis
from game.play.draft import Step
from game.play.kinds import kind_of
from game.play.match import Match
from game.progress.challenges import Ban, challenge_of
from game.progress.rated_games import cost_of_an_aid
from game.rules.position import View
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.thinker.client import Thinker
from game.thinker.verdict import Verdict
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Point
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.screen import Room
from game.ui.navigation import routes
from game.ui.navigation.services import Speaker
from game.ui.screens.dialog import cancel
from game.ui.screens.play.coach import Coach
from game.ui.screens.play.hint import Hint
from game.ui.screens.play.table_screen import Playing, dock_button, leading_to
from game.ui.screens.play.turn_cards import turn_card, waiting_card
from game.ui.table import ids
from game.ui.table.cards.dock import WORDS, Docked
from game.ui.table.cards.header import header
from game.ui.table.state.director import Director, Phase
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import noting
from game.ui.table.state.turn import Turn
from game.ui.widgets.challenge_goals import BANS, standing
from game.ui.widgets.notices import notice


class GameScreen(Playing):
    def __init__(
        self, analysis: Analysis, thinker: Thinker, settings: SettingsFile, sound: Speaker
    ) -> None:
        match = analysis.match
        super().__init__(Director(match, thinker, settings, sound.play), settings, sound)
        self._thinker, self.hint, self._coach = thinker, Hint(match, thinker), Coach(match, thinker)
        self.analysis, self._counted = analysis, False
        self._prepared: Turn | None = None
        self._challenge = challenge_of(match.record)

    def offers(self, aid: str) -> bool:
        """By the name of its setting. The coach never asks, so it must never cost anything."""
        record = self.match.record
        wanted = getattr(self.settings.now, aid) and kind_of(record).has_aids
        return wanted and not (aid == "coach" and cost_of_an_aid(record))

    def header(self) -> Node:
        match, table, buttons = self.match, self.director.shown.table, []
        if self.offers("undo") and not match.over:
            undo, redo = (
                self._undo if match.can_undo else None,
                self._redo if match.can_redo else None,
            )
            nothing = "" if undo else _("No whole turn has been made that could be undone.")
            keys = "y", "command+y", "shift+z", "command+shift+z"
            # Both are always there, so that a second click finds the same button.
            buttons = [
                Button(
                    "undo",
                    "",
                    undo,
                    "undo",
                    name=_("Undo"),
                    keys=("z", "command+z"),
                    refusal=nothing,
                ),
                Button("redo", "", redo, "redo", name=_("Redo"), keys=keys),
            ]
        moves = partial(routes.ToHistory, match, table.turn)
        return header(
            table,
            *buttons,
            Button("moves", "", moves, "list", name=_("All moves so far"), keys=("l",)),
            Button("menu", "", partial(routes.ToPause, match), "menu", name=_("Menu"), keys=("m",)),
        )

    def docked(self, room: Room) -> Docked:
        director, turn, move = self.director, self.director.turn, self.hint.move
        if director.phase == Phase.OVER:
            show = partial(routes.ToResults, self.analysis)
            final = Button("results", _("Final scores"), show, primary=True)
            return Docked("over", _("The game is over."), notice(room, ""), [final])
        if turn is None:
            return self.scolding(waiting_card(director, room))
        if self._coach:
            return self._coach.card(self._finish_turn, self._retry)
        # A hint that was asked for at the crane has its say first; then the offer is back.
        if self.hint and (turn.draft.step != Step.CRANE or self._hint_is_about(turn)):
            card = self.hint.card(turn.start, room.em, self._hint_afresh)
            return self.scolding(self._with_crane(card, turn))
        hint = dock_button(room, "hint", _("Hint"), self._ask_for_hint, "hint", "h")
        buttons = [self.back_button(room), hint if self.offers("hint") else None]
        advised = turn.next_click(move) if move else ""
        card = turn_card(director, room, self.handle, buttons, advised)
        if self._challenge and not (turn.draft.address or room.notice):
            made = len(self.match.record.moves) - self._challenge.given
            first = made < len(self.match.record.players)
            card = card._replace(
                body=Text(standing(self._challenge, self.match), WORDS, live=first)
            )
        return self.scolding(card)

    @property
    def judged(self) -> bool:
        return bool(self._coach)

    def lit(self, lights: Lights) -> Lights:
        turn, move = self.director.turn, self.hint.move
        if not turn or self.director.timeline:
            return lights
        if not move:
            return noting(lights, self._coach.reason, turn.shown)
        lights = leading_to(lights, turn, move)
        reads = self.hint.begun or not turn.draft.tile
        return noting(lights, self.hint.reason, turn.shown) if reads else lights

    def act(self, id: str, dropped_at: Point | None = None) -> Route | None:
        if self.offers("hint") or self.offers("coach"):
            self._thinker.wake()
        return super().act(id, dropped_at)

    def open_tracker(self) -> Action | None:
        shown = self.director.shown
        rack = shown.racks[shown.viewer]
        hidden = tuple(held.tile for held in rack if held and held.tile and not held.seen)
        view = View(shown.table, shown.viewer, hidden)
        return partial(routes.ToTracker, view) if self.settings.now.tracker else None

    def why_not(self, id: str) -> str:
        turn, ban = self.director.turn, self._challenge and self._challenge.ban
        match ids.parse(id):
            case "disc", int(slot) if turn and turn.draft.address and ban == Ban.BUYING:
                return "" if slot in turn.draft.takes(turn.draft.crane) else _(BANS[Ban.BUYING])
        return _("The coach is looking at your move…") if self._coach else super().why_not(id)

    def take(self, dropped_at: Point | None = None) -> None:
        assert self.director.turn
        self.hint.clear()
        if not (self.offers("coach") and self._coach.consult(self.director.turn.move())):
            self._finish_turn(dropped_at)

    def focus(self) -> str:
        fixed = {Phase.CURTAIN: "curtain", Phase.OVER: "results"}
        turn, move = self.director.turn, self.hint.move
        if turn and move and not (self.hint.begun or self.director.timeline):
            begun = turn.draft.begun or (turn.draft.tile,)
            if move[: len(begun)] == begun and turn.draft.lifted is None:
                return turn.next_click(move)
        return "retry" if self._coach else fixed.get(self.director.phase) or super().focus()

    def back(self) -> Route | None:
        turn = self.director.turn
        if self._coach:
            self._coach.clear()
        elif self.hint and (self.hint.begun or not (turn and turn.draft.tile)):
            self.hint.close()
        elif not self.step_back():
            return routes.ToPause(self.match)
        return None

    def update(self, seconds: float) -> Route | bool:
        if approved := self._coach.approves:
            self._finish_turn()
        changed = super().update(seconds)
        self.analysis.update()
        if self.director.phase == Phase.OVER and not self._counted:
            self._counted = True
            return routes.ToResults(self.analysis, first=True)
        return self._follow_turn() | self.hint.update() | self._coach.update() | approved or changed

    def resumed(self) -> None:
        if self.match.record.resigned is not None and self.director.phase != Phase.OVER:
            self._clear_aids()
            self.director.restart()

    def close(self) -> None:
        super().close()
        self._clear_aids()
        self.analysis.close()

    def _follow_turn(self) -> bool:
        """Whether a hint was closed, since the move that it was about has been changed."""
        turn, begun = self.director.turn, self.hint.begun
        if turn and turn is not self._prepared and self.offers("hint") and not self.hint:
            self.hint.prepare()
        self._prepared = turn
        if stale := bool(turn and begun and turn.draft.begun[: len(begun)] != begun):
            self.hint.close()
        return stale

    def _hint_is_about(self, turn: Turn) -> bool:
        return bool(self.hint.begun) and self.hint.begun == turn.draft.begun

    def _with_crane(self, card: Docked, turn: Turn) -> Docked:
        """The hint lies over the crane offer, so it can answer that too."""
        move = self.hint.move
        if not (move and turn.draft.step == Step.CRANE) or card.buttons[0]:
            return card
        label, id = _("Raise the crane") if move.crane else _("No crane"), ids.crane(move.crane)
        answer = Button(id, label, partial(self.act, id), primary=True, small=True)
        return card._replace(buttons=[answer, *card.buttons[1:]])

    def _retry(self, verdict: Verdict) -> None:
        turn, step = self.director.turn, verdict.parts.worst
        if turn and step != "build":
            turn.back_to(step)
        else:
            self.director.begin_turn()

    def _hint_afresh(self) -> None:
        self.director.begin_turn()
        self._show_hint()

    def _show_hint(self) -> None:
        if turn := self.director.turn:
            if turn.draft.step == Step.PLOT:
                turn.back()
            self.hint.ask(turn.draft)

    def _clear_aids(self) -> None:
        self.hint.clear()
        self._coach.clear()

    def _finish_turn(self, dropped_at: Point | None = None) -> None:
        self._clear_aids()
        self.director.finish_turn(dropped_at)

    def _ask_for_hint(self) -> Route | None:
        return with_consent(self.match, _("Show the hint"), self._show_hint)

    def _undo(self) -> Route | None:
        def undo() -> None:
            self._clear_aids()
            self.match.undo()
            self.director.restart()

        return with_consent(self.match, _("Undo"), undo)

    def _redo(self) -> None:
        self._clear_aids()
        self.match.redo()
        self.director.restart()


def with_consent(match: Match, label: str, action: Callable[[], None]) -> Route | None:
    """Use an aid, after asking if that would cost anything."""
    if not (cost := cost_of_an_aid(match.record)):
        action()
        return None
    use = routes.Choice("use", label, action, primary=True)
    return routes.Ask(_("Use an aid?"), _(cost), (use, cancel()))
