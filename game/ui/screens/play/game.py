"""A game at the table, with its buttons and its aids."""

from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.position import View
from game.session.analysis import Analysis
from game.session.draft import Step
from game.session.match import Match
from game.session.storage.settings import SettingsFile
from game.session.thinker import Thinker
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Point
from game.ui.kit.layout import Reserved
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.screen import Room
from game.ui.screens import routes
from game.ui.screens.notices import notice
from game.ui.screens.play.aids import Coach, Hint, with_consent
from game.ui.screens.play.cards import turn_card, waiting_card
from game.ui.screens.play.playing import Playing, spotlit
from game.ui.screens.services import Speaker
from game.ui.table.director import Director, Phase
from game.ui.table.dock import Docked
from game.ui.table.header import header
from game.ui.table.lights import Lights, move_ids

# From this size the dock needs its width for its words, and its buttons lose theirs.
LARGE_TEXT = 1.5


class GameScreen(Playing):
    def __init__(
        self, match: Match, thinker: Thinker, settings: SettingsFile, sound: Speaker
    ) -> None:
        super().__init__(Director(match, thinker, settings, sound.play), settings, sound)
        self._thinker, self.hint, self._coach = thinker, Hint(match, thinker), Coach(match, thinker)
        self.analysis: Analysis | None = None

    def header(self) -> Node:
        match, table, buttons = self.match, self.director.shown.table, []
        if self.settings.now.undo and not match.over:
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
            show = partial(routes.ToResults, self.analysis) if self.analysis else None
            final = Button("results", _("Final scores"), show, primary=True)
            return Docked("over", _("The game is over."), notice(room, ""), [final])
        if turn is None:
            return self.scolding(waiting_card(director, room))
        if self._coach:
            return self._coach.card(self._finish_turn, director.begin_turn)
        if self.hint and turn.draft.step != Step.CRANE:
            return self.scolding(self.hint.card(director.shown, room.em))

        def button(id: str, name: str, action: Action, symbol: str, *keys: str) -> Node:
            label = name if room.em < LARGE_TEXT else ""
            return Button(id, label, action, symbol, small=True, name=name, keys=keys)

        back = Reserved(
            button("back", _("Back"), self.back, "left", "z", "command+z"), bool(turn.draft.tile)
        )
        hint = (
            button("hint", _("Hint"), self._ask_for_hint, "hint", "h")
            if self.settings.now.hint
            else None
        )
        advised = turn.next_click(move) if move else ""
        return self.scolding(turn_card(director, room, self.handle, [back, hint], advised))

    def lit(self, lights: Lights) -> Lights:
        """A hint shows its whole move, and once a tile is chosen only the next click."""
        turn, move = self.director.turn, self.hint.move
        if not (turn and move) or self.director.timeline:
            return lights
        if turn.draft.tile:
            return spotlit(lights, turn.next_click(move))
        return spotlit(replace(lights, ghost=move, totals={}), *move_ids(turn.shown, move))

    def open_tracker(self) -> Action | None:
        shown = self.director.shown
        rack = shown.racks[shown.viewer]
        hidden = tuple(held.tile for held in rack if held and held.tile and not held.seen)
        view = View(shown.table, shown.viewer, hidden)
        return partial(routes.ToTracker, view) if self.settings.now.tracker else None

    def why_not(self, id: str) -> str:
        return _("The coach is looking at your move…") if self._coach else super().why_not(id)

    def take(self, dropped_at: Point | None = None) -> None:
        assert self.director.turn
        self.hint.clear()
        if not (self.settings.now.coach and self._coach.consult(self.director.turn.move())):
            self._finish_turn(dropped_at)

    def focus(self) -> str:
        fixed = {Phase.CURTAIN: "curtain", Phase.OVER: "results"}
        return "retry" if self._coach else fixed.get(self.director.phase) or super().focus()

    def back(self) -> Route | None:
        turn = self.director.turn
        if self._coach:
            self._coach.clear()
        elif self.hint and not (turn and turn.draft.tile):
            self.hint.clear()
        elif not self.step_back():
            return routes.ToPause(self.match)
        return None

    def update(self, seconds: float) -> Route | bool:
        if approved := self._coach.approves:
            self._finish_turn()
        changed = super().update(seconds)
        if self.analysis:
            self.analysis.keep_losses()
        elif self.director.phase == Phase.OVER:
            self.analysis = Analysis(self.match, self._thinker)
            return routes.ToResults(self.analysis, first=True)
        return changed or approved

    def close(self) -> None:
        super().close()
        self._clear_aids()
        if self.analysis:
            self.analysis.close()

    def _clear_aids(self) -> None:
        self.hint.clear()
        self._coach.clear()

    def _finish_turn(self, dropped_at: Point | None = None) -> None:
        self._clear_aids()
        self.director.finish_turn(dropped_at)

    def _ask_for_hint(self) -> Route | None:
        def ask() -> None:
            self.hint.clear()
            self.director.begin_turn()
            self.hint.ask()

        return with_consent(self.match, _("Show the hint"), ask)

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
