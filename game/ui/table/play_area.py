"""The table as a scene where moves are made. A game and the tutorial both build on it."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.i18n import _
from game.rules.board import Reward
from game.rules.moves import Refusal
from game.rules.scoring import best_colour
from game.session.draft import Step
from game.session.refusals import explain
from game.ui.characters import short
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import Box, Point, moved
from game.ui.scene import Scene
from game.ui.scenes.history import History
from game.ui.scenes.paper import PAGE_KEYS
from game.ui.table import layout, spots
from game.ui.table.flow import Flow
from game.ui.table.log import Log
from game.ui.table.paint_side import paint_tag
from game.ui.table.paint_table import paint_motion, paint_ribbon, paint_table
from game.ui.table.shown import Shown
from game.ui.table.turn import Turn
from game.ui.table.wording import prompt

if TYPE_CHECKING:
    from game.ui.app import App

REFUSAL_SECONDS = 3.5
HAND_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)


class PlayArea(Scene):
    def __init__(self, app: "App", flow: Flow) -> None:
        super().__init__(app)
        self.flow, self.log = flow, Log(flow.match)
        self.refusal, self._refused_for = "", 0.0
        self._skipped = False
        self._dragging: Hashable = None
        self._early_choice: int | None = None
        self._last_turn: Turn | None = None

    def controls(self) -> list[Control]:
        flow, shown = self.flow, self.flow.shown
        lit = flow.turn.draft.builds if flow.turn and flow.turn.draft.step == Step.PLOT else ()
        controls = spots.pieces(shown, lit, self.act) + spots.explanations(shown)
        controls += self.log.controls(shown.table.turn, self.show_history)
        controls += [Control(("card", box), box, focusable=False) for box in self.cards()]
        if flow.turn and not flow.timeline:
            controls += flow.turn.crane_controls(self.act)
        if flow.covered:
            controls = [c for c in controls if c.key not in [("hand", n) for n in range(3)]]
        if flow.awaits_curtain:
            box = layout.RACK.inset(34, 32)
            controls.insert(0, Control("drape", layout.RACK, flow.open_curtain, focusable=False))
            controls.insert(1, Button("curtain", box, flow.open_curtain, _("Show my tiles")))
        return controls

    def cards(self) -> list[Box]:
        """What lies over the map. Nothing beneath it answers the pointer."""
        return []

    def show_history(self) -> None:
        self.app.push(History(self.app, self.flow.match, self.flow.shown.table.turn))

    def point_at(self, canvas: Canvas, key: Hashable) -> None:
        box = next(control.box for control in self.controls() if control.key == key)
        canvas.frame("focus-frame", box)
        match key:
            case ("crane", _):
                canvas.sprite("pointer", box.at(4, box.h / 2), 1.1, angle=-90)
            case ("plot", _):
                canvas.sprite("pointer", box.at(box.w / 2, -3), angle=180)
            case _:
                canvas.sprite("pointer", box.at(box.w / 2, 4), 1.1)

    def act(self, key: Hashable, dropped_at: Point | None = None) -> None:
        """A click on a piece, or a piece dropped there."""
        turn = self.flow.turn
        if turn is None:
            self._act_out_of_turn(key)
            return
        refusal = ""
        match key:
            case ("hand", int(place)):
                self.app.sound.play("lift")
                turn.choose_tile(place)
            case ("plot", (int(district), int(plot))):
                refusal = turn.choose_address((district, plot), dropped_at)
            case ("crane", Reward() | None as reward):
                turn.choose_crane(reward)
            case ("slot", int(slot)):
                # A click that also passes over the crane is never the only one.
                at_once = self.app.settings.one_click and turn.draft.step == Step.TAKE
                sure = at_once or turn.draft.lifted == slot or dropped_at is not None
                refusal = turn.lift(slot)
                if sure and not refusal:
                    self.take(dropped_at)
                elif not refusal:
                    self.app.sound.play("lift")
        self.refuse(refusal)
        if not refusal:
            self.focus = turn.next_focus()

    def take(self, dropped_at: Point | None = None) -> None:
        self.flow.finish_turn(dropped_at)

    def refuse(self, sentence: str) -> None:
        # A click that was only meant to skip gets no scolding.
        self.refusal, self._refused_for = "" if self._skipped else sentence, 0
        if self.refusal:
            self.app.sound.play("refusal")

    def step_back(self) -> bool:
        turn = self.flow.turn
        if not (turn and turn.draft.tile):
            return False
        self.flow.timeline.skip()
        turn.back()
        self.refusal, self._dragging, self.focus = "", None, turn.next_focus()
        return True

    def update(self, seconds: float) -> bool:
        changed = self.flow.update(seconds)
        self._notice_new_turn()
        self._refused_for += seconds
        if self.refusal and self._refused_for > REFUSAL_SECONDS:
            self.refusal, changed = "", True
        return changed

    def hurry(self) -> None:
        self._skipped = self.flow.hurry()
        self._notice_new_turn()

    def handle(self, event: pygame.event.Event) -> None:
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONUP:
            self._dragging = None
        self._notice_new_turn()

    def shortcut(self, key: int, mod: int) -> bool:
        if key in HAND_KEYS:
            self.hurry()
            self.act(("hand", HAND_KEYS.index(key)))
        elif key == pygame.K_l:
            self.show_history()
        elif key in PAGE_KEYS:
            self.scroll(PAGE_KEYS[key])
        else:
            return False
        return True

    def scroll(self, lines: int) -> None:
        self.log.scroll(lines)

    def dragged(self, key: Hashable) -> None:
        turn = self.flow.turn
        if turn is None or self._dragging == key:
            return
        match key:
            case ("hand", int(place)):
                self.act(key)
                self._dragging = key if turn.place == place and not turn.draft.address else None
            case ("slot", int(slot)) if turn.draft.address and not turn.draft.why_not_slot(slot):
                self._dragging = key

    def dropped(self, key: Hashable, target: Hashable) -> None:
        match self._dragging, target:
            case ("hand", _), ("plot", _):
                self.act(target, self.app.pointer)
            case ("slot", _), ("hand", _):
                self.act(key, self.app.pointer)

    def close(self) -> None:
        self.flow.stop()

    def status(self) -> str:
        """The ribbon's line."""
        flow, match = self.flow, self.flow.match
        if flow.turn:
            return prompt(flow.turn.draft)
        if flow.timeline:
            return flow.shown.caption
        if match.over:
            return explain(Refusal.GAME_OVER)
        if flow.covered and not match.mover.level:
            sentence = _("{name} is next. When only you are looking, open the curtain.")
        else:
            sentence = _("{name} is thinking…")
        return sentence.format(name=short(match.mover.name))

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        flow, turn = self.flow, self.flow.turn
        shown, draft = self._without_dragged(flow.shown), turn.draft if turn else None
        place = turn.place if turn else self._early_choice
        taking = draft and draft.step == Step.TAKE
        lit = draft.takes(draft.crane) if draft and taking and not flow.timeline else ()
        paint_table(
            canvas, shown, () if place is None else [place], lit, draft.lifted if draft else None
        )
        if flow.covered:
            canvas.sprite("curtain", layout.RACK.centre)
        elif turn and shown.table.round == shown.table.rounds:
            _mark_counting_tiles(canvas, shown, place)
        self.log.paint(canvas, shown.table.turn, pointed)
        paint_ribbon(
            canvas, self.refusal or self.status(), draft.step if draft else None, bool(self.refusal)
        )
        if turn and not flow.timeline:
            turn.paint(canvas, pointed, self.cards())

    def paint_over(self, canvas: Canvas, pointed: Hashable) -> None:
        shown = self.flow.shown
        paint_motion(canvas, shown)
        match self._dragging:
            case ("hand", _) if self.flow.turn:
                canvas.tile(self.flow.turn.draft.tile, self.app.pointer, layout.PLOT, alpha=0.9)
            case ("slot", int(slot)):
                canvas.tile(shown.table.disc[slot], self.app.pointer, layout.DISC_TILE + 10)

    def _without_dragged(self, shown: Shown) -> Shown:
        match self._dragging:
            case ("hand", int(place)):
                racks = [list(rack) for rack in shown.racks]
                racks[shown.viewer][place] = None
                return replace(shown, racks=tuple(map(tuple, racks)))
            case ("slot", int(slot)):
                disc = tuple(None if n == slot else on for n, on in enumerate(shown.table.disc))
                return replace(shown, table=replace(shown.table, disc=disc))
        return shown

    def _act_out_of_turn(self, key: Hashable) -> None:
        match, flow = self.flow.match, self.flow
        match key:
            case _ if match.over:
                self.refuse(explain(Refusal.GAME_OVER))
            case ("hand", int(place)) if len(match.record.people) == 1:
                # Kept for when the turn comes, so that a quick player's click is not lost.
                self._early_choice = place
            case _ if flow.awaits_curtain:
                self.refuse(_("First open the curtain to see your tiles."))
            case _:
                self.refuse(explain(Refusal.NOT_YOUR_TURN))

    def _notice_new_turn(self) -> None:
        turn = self.flow.turn
        if turn is self._last_turn:
            return
        self._last_turn, self._dragging, self.refusal = turn, None, ""
        self.focus, self.log.scrolled_back = None, 0
        if turn and self._early_choice is not None:
            self.act(("hand", self._early_choice))
        self._early_choice = None


def _mark_counting_tiles(canvas: Canvas, shown: Shown, chosen: int | None) -> None:
    """In the last round: the tiles that would score at the end, if they were kept."""
    places = layout.seat(shown.viewer, shown.viewer, len(shown.players)).tiles
    rack = enumerate(shown.racks[shown.viewer])
    kept = {n: held.tile for n, held in rack if held and held.tile and n != chosen}
    colour = best_colour(kept.values()).colour
    for place, tile in kept.items():
        if tile.colour == colour:
            paint_tag(canvas, _("counts"), moved(places[place], 0, 38))
