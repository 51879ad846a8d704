"""The screen for playing a game, with its buttons and its aids."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from game.learning.analysis import Analysis
from game.play.host import Host
from game.play.seats import controllers_for
from game.progress.challenges import challenge_of
from game.rules.table import View
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.thinker.client import Thinker
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Point
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.screen import Room
from game.ui.navigation import routes
from game.ui.navigation.services import Speaker
from game.ui.screens.play.aids import is_offered, with_consent
from game.ui.screens.play.challenge import ChallengeGoal
from game.ui.screens.play.coach import Coach
from game.ui.screens.play.hint import Hint
from game.ui.screens.play.overlay import Overlay
from game.ui.screens.play.table_screen import TableScreen
from game.ui.screens.play.turn_cards import turn_card, waiting_card
from game.ui.table.cards.dock import DockCard
from game.ui.table.cards.header import header
from game.ui.table.state.director import Phase
from game.ui.table.state.lights import Lights
from game.ui.widgets.notices import notice

T = TypeVar("T")


class GameScreen(TableScreen):
    """The screen of an ordinary game. What goes beyond making moves is in its `overlays`."""

    is_wordy = False

    def __init__(
        self,
        analysis: Analysis,
        thinker: Thinker,
        settings: SettingsFile,
        sound: Speaker,
        host: Host | None = None,
    ) -> None:
        match, challenge = analysis.match, challenge_of(analysis.match.record)
        set_moves = challenge.set_moves if challenge else None
        host = host or Host(match, controllers_for(match.record.players, thinker, set_moves))
        super().__init__(host, settings, sound, remarks=True)
        self.analysis, self._results_shown, self.hint = analysis, False, Hint(self, thinker)
        self.overlays: list[Overlay] = [Coach(self, thinker), self.hint]
        if challenge:
            self.overlays.append(ChallengeGoal(challenge, match))
        if not (match.record.moves or match.over):
            self.director.deal()

    def menu(self) -> Route:
        return routes.ToPause(self.match)

    def aid_buttons(self) -> list[Node]:
        """Return the header's buttons that come before the list of moves and the menu."""
        match = self.match
        buttons: list[Node] = []
        if is_offered(self.settings.now.undo, match.record) and not match.over:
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
        return buttons

    def header(self) -> Node:
        table = self.director.shown.table
        moves = partial(routes.ToMovesSoFar, self.director.history, table.turn)
        return header(
            table,
            *self.aid_buttons(),
            Button("moves", "", moves, "list", name=_("All moves so far"), keys=("l",)),
            Button("menu", "", self.menu, "menu", name=_("Menu"), keys=("m",)),
        )

    def dock_card(self, room: Room) -> DockCard:
        director, turn = self.director, self.director.turn
        if director.phase == Phase.OVER:
            show = partial(routes.ToResults, self.analysis)
            final = Button("results", _("Final scores"), show, primary=True)
            return DockCard("over", _("The game is over."), notice(room, ""), [final])
        if turn is None:
            return self.with_refusal(waiting_card(director, room))
        if card := _first(each.card(room, turn) for each in self.overlays):
            return card if self.awaits_verdict else self.with_refusal(card)
        buttons = [self.back_button(room), *(each.button(room) for each in self.overlays)]
        advised = _first(each.advised(turn) for each in self.overlays) or ""
        card = turn_card(director, room, self.handle, buttons, advised)
        for each in self.overlays:
            card = each.added_to(card, room, turn)
        return self.with_refusal(card)

    @property
    def awaits_verdict(self) -> bool:
        return any(each.is_holding for each in self.overlays)

    def adjust_lights(self, lights: Lights, pointed: str) -> Lights:
        if (turn := self.director.turn) and not self.director.timeline:
            for each in self.overlays:
                lights = each.lights(lights, turn, pointed)
        return lights

    def act(self, id: str, dropped_at: Point | None = None) -> Route | None:
        for each in self.overlays:
            each.piece_pressed()
        return super().act(id, dropped_at)

    def open_tracker(self) -> Action | None:
        shown = self.director.shown
        rack = shown.racks[shown.viewer]
        hidden = tuple(held.tile for held in rack if held and held.tile and not held.seen)
        view = View(shown.table, shown.viewer, hidden)
        return partial(routes.ToTracker, view) if self.settings.now.tracker else None

    def why_not(self, id: str) -> str:
        turn = self.director.turn
        forbidden = turn and _first(each.why_not(id, turn) for each in self.overlays)
        return forbidden or super().why_not(id)

    def take(self, dropped_at: Point | None = None) -> None:
        assert self.director.turn
        move = self.director.turn.move()
        if holder := next((each for each in self.overlays if each.holds_back(move)), None):
            self._clear_overlays(but=holder)
        else:
            self.finish_turn(dropped_at)

    def finish_turn(self, dropped_at: Point | None = None) -> None:
        self._clear_overlays()
        super().finish_turn(dropped_at)

    def focus(self) -> str:
        turn, fixed = self.director.turn, {Phase.CURTAIN: "curtain", Phase.OVER: "results"}
        wanted = turn and _first(each.focus(turn) for each in self.overlays)
        return wanted or fixed.get(self.director.phase) or super().focus()

    def back(self) -> Route | None:
        turn = self.director.turn
        closed = turn and any(each.back(turn) for each in self.overlays)
        return None if closed or self.step_back() else self.menu()

    def update(self, seconds: float) -> Route | bool:
        changed = [each.update() for each in self.overlays]
        moved = super().update(seconds)
        self.analysis.update()
        if self.director.phase == Phase.OVER and not self._results_shown:
            self._results_shown = True
            return routes.ToResults(self.analysis, first=True)
        return any(changed) or moved

    def resumed(self) -> None:
        if self.match.record.resigned is not None and self.director.phase != Phase.OVER:
            self.reset_to_match()

    def close(self) -> None:
        super().close()
        self._clear_overlays()
        self.analysis.close()

    def _clear_overlays(self, but: Overlay | None = None) -> None:
        for each in self.overlays:
            if each is not but:
                each.clear()

    def reset_to_match(self) -> None:
        """Reset the screen after the match has changed by an undo, a redo or giving up."""
        self._clear_overlays()
        self.host.stop()
        self.director.restart()

    def _undo(self) -> Route | None:
        def undo() -> None:
            self.match.undo()
            self.reset_to_match()

        return with_consent(self.match.record, _("Undo"), undo)

    def _redo(self) -> None:
        self.match.redo()
        self.reset_to_match()


def _first(answers: Iterable[T | None]) -> T | None:
    return next(filter(None, answers), None)
