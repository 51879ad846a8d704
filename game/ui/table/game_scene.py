"""A game at the table, with its buttons and its aids."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame

from game.i18n import _
from game.rules.position import View
from game.session.analysis import Analysis
from game.session.match import Match
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scenes.pause import Pause
from game.ui.scenes.results import Results
from game.ui.scenes.tracker import Tracker
from game.ui.table import layout
from game.ui.table.aids import Aids
from game.ui.table.flow import Flow
from game.ui.table.hint_card import HintCard
from game.ui.table.play_area import PlayArea

if TYPE_CHECKING:
    from game.ui.app import App


class GameScene(PlayArea):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, Flow(app, match))
        self.match, self.aids = match, Aids(app, match)
        self.analysis: Analysis | None = None

    def controls(self) -> list[Control]:
        settings, row, turn = self.app.settings, layout.BUTTONS, self.flow.turn
        tip = _("Tiles in the bag. Click to see which tiles are still unseen.")
        bag = Control(
            "bag",
            Box.around(layout.BAG, 52, 62),
            self._show_tracker if settings.tracker else None,
            focusable=settings.tracker,
            tip=tip if settings.tracker else _("Tiles in the bag."),
        )
        first, buttons = row.part(0, 0, 108, row.h), []
        if self.analysis:
            wide = first._replace(w=220)
            buttons.append(Button("results", wide, self._show_results, _("Final scores"), size=15))
        elif turn and turn.draft.tile:
            buttons.append(Button("back", first, self.back, _("Back"), "left", size=15))
        elif settings.undo:
            undo = self._undo if self.match.can_undo else None
            buttons.append(Button("undo", first, undo, _("Undo"), "undo", size=15))
        if settings.undo and not self.analysis:
            redo, box = self._redo if self.match.can_redo else None, row.part(111, 0, 36, row.h)
            buttons.append(Button("redo", box, redo, icon="redo", tip=_("Redo")))
        if settings.hint and not self.analysis:
            hint, box = self._hint if turn else None, row.part(150, 0, 74, row.h)
            buttons.append(Button("hint", box, hint, _("Hint"), "hint", size=15))
        menu = Button("menu", row.part(227, 0, 37, row.h), self._pause, icon="menu", tip=_("Menu"))
        advice = card.controls() if (card := self._hint_card()) else []
        return [*super().controls(), *advice, bag, *buttons, menu]

    def act(self, key: Hashable, dropped_at: Point | None = None) -> None:
        if self.aids.coach_is_looking:
            self.refuse(self.aids.waiting_text)
        else:
            super().act(key, dropped_at)

    def take(self, dropped_at: Point | None = None) -> None:
        assert self.flow.turn
        if not self.aids.consult_coach(self.flow.turn.move()):
            self._finish_turn(dropped_at)

    def back(self) -> None:
        if self.aids.waiting_text or (self.aids.hint and not self._has_begun()):
            self.aids.clear()
        elif not self.step_back():
            self._pause()

    def update(self, seconds: float) -> bool:
        turn = self.flow.turn
        self.aids.hear_coach(self._finish_turn, self.flow.begin_turn)
        if self.match.over and not (self.flow.timeline or self.analysis):
            self.analysis = Analysis(self.match, self.app.thinker)
            self._show_results(first=True)
        if self.analysis:
            self.analysis.keep_losses()
        return super().update(seconds) or turn is not self.flow.turn

    def shortcut(self, key: int, mod: int) -> bool:
        redo = key == pygame.K_y or (key == pygame.K_z and mod & pygame.KMOD_SHIFT)
        names = {pygame.K_h: ["hint"], pygame.K_t: ["bag"], pygame.K_m: ["menu"]}
        wanted = ["redo"] if redo else ["undo", "back"] if key == pygame.K_z else names.get(key)
        if wanted is None:
            return super().shortcut(key, mod)
        self.hurry()
        for control in self.controls():
            if control.key in wanted:
                control.activate(None)
        return True

    def close(self) -> None:
        super().close()
        self.aids.clear()
        if self.analysis:
            self.analysis.close()

    def status(self) -> str:
        return self.aids.waiting_text or super().status()

    def cards(self) -> list[Box]:
        return [card.box] if (card := self._hint_card()) else []

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        super().paint(canvas, pointed)
        if card := self._hint_card():
            card.paint(canvas, self.flow.shown, pointed)

    def paint_over(self, canvas: Canvas, pointed: Hashable) -> None:
        turn = self.flow.turn
        if turn and self.aids.hint and self._has_begun() and not self.flow.timeline:
            self.point_at(canvas, turn.next_click(self.aids.hint[self.aids.rank].move))
        super().paint_over(canvas, pointed)

    def _hint_card(self) -> HintCard | None:
        """It gives way to a single arrow once a tile is chosen."""
        shows = self.flow.turn and self.aids.hint and not self._has_begun()
        return HintCard(self.aids, self.match.position.view()) if shows else None

    def _has_begun(self) -> bool:
        return bool(self.flow.turn and self.flow.turn.draft.tile)

    def _finish_turn(self, dropped_at: Point | None = None) -> None:
        self.aids.clear()
        self.flow.finish_turn(dropped_at)

    def _hint(self) -> None:
        if self._has_begun():
            self.aids.clear()
            self.flow.begin_turn()
        self.aids.toggle_hint()

    def _undo(self) -> None:
        def undo() -> None:
            self.aids.clear()
            self.match.undo()
            self.flow.restart()

        self.aids.use(undo)

    def _redo(self) -> None:
        self.aids.clear()
        self.match.redo()
        self.flow.restart()

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.match))

    def _show_results(self, first: bool = False) -> None:
        assert self.analysis
        self.app.push(Results(self.app, self.analysis, first))

    def _show_tracker(self) -> None:
        shown = self.flow.shown
        rack = shown.racks[shown.viewer]
        hidden = tuple(held.tile for held in rack if held and held.tile and not held.seen)
        self.app.push(Tracker(self.app, View(shown.table, shown.viewer, hidden)))
