"""A lesson, played on the real table."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.i18n import _
from game.rules.moves import Move
from game.session.advice import next_free_slot
from game.session.lessons import Do, Step, lessons, prepared_game
from game.session.match import Match
from game.session.record import Player
from game.session.refusals import explain
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, RIGHT, Canvas
from game.ui.geometry import Box, Point, moved
from game.ui.table import layout
from game.ui.table.crane_offer import CraneOffer
from game.ui.table.flow import Flow
from game.ui.table.play_area import PlayArea

if TYPE_CHECKING:
    from game.ui.app import App

CARD = (430, 176)


class Tutorial(PlayArea):
    def __init__(self, app: "App", person: Player, number: int) -> None:
        self.number, self.lesson, self._step = number, lessons()[number], 0
        game = prepared_game()
        self._moves, self._taught = game.moves, game.moves[self.lesson.turn]
        record = replace(game.up_to(self.lesson.turn), players=(person, *game.players[1:]))
        self._match = Match(record)
        super().__init__(app, Flow(app, self._match, self._scripted))

    @property
    def step(self) -> Step:
        return self.lesson.steps[self._step]

    @property
    def wanted(self) -> Hashable:
        """The key of the thing to click."""
        move, rack = self._taught, self.flow.shown.racks[0]
        match self.step.do:
            case Do.TILE:
                return "hand", [held and held.tile for held in rack].index(move.tile)
            case Do.PLOT:
                return "plot", (move.district, move.plot)
            case Do.CRANE:
                return "crane", move.crane
            case Do.TAKE:
                return "slot", move.take
        return "next"

    def controls(self) -> list[Control]:
        card = self._card()
        leave = Button("leave", layout.BUTTONS, self.back, _("Leave the tutorial"), "door", size=15)
        controls = [*super().controls(), Control("card", card, focusable=False), leave]
        if self.step.do == Do.READ and not self.flow.timeline:
            last = self.number == len(lessons()) - 1 and self.step is self.lesson.steps[-1]
            label, box = _("Play a real game") if last else _("Next"), card.part(-200, -50, 182, 36)
            controls.append(Button("next", box, self._advance, label, primary=True))
        return controls

    def act(self, key: Hashable, dropped_at: Point | None = None) -> None:
        if key != self.wanted:
            self.refuse(self._why_not(key))
            return
        super().act(key, dropped_at)
        if self.step.do != Do.TAKE or self._match.position.table.turn > self.lesson.turn:
            self._advance()

    def back(self) -> None:
        self.app.go.title()

    def status(self) -> str:
        if self.step.do == Do.READ and not self.flow.timeline:
            return _("Read the card, then click its button.")
        return super().status()

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        # Previews under the pointer would draw the eye from the card.
        super().paint(canvas, None if self.step.do == Do.READ else pointed)
        if self.flow.timeline:
            return
        card = self._card()
        canvas.frame("plaque-active", card)
        canvas.sprite("portrait-apprentice", card.at(56, 62), 0.8)
        canvas.text(
            _(self.lesson.title),
            card.part(106, 12, 250, 28),
            theme.SUBHEADING.tinted(theme.RED),
            LEFT,
        )
        count = f"{self.number + 1} / {len(lessons())}"
        canvas.text(count, card.part(-70, 14, 52, 26), theme.NOTE, RIGHT)
        height = 82 if self.step.do == Do.READ else 116
        canvas.text(_(self.step.text), card.part(106, 44, 308, height), theme.BODY, LEFT, top=True)

    def paint_over(self, canvas: Canvas, pointed: Hashable) -> None:
        if not self.flow.timeline and (target := self._target()):
            if self.step.do != Do.READ:
                canvas.frame("focus-frame", target)
            if self.step.do == Do.CRANE:
                canvas.sprite("pointer", target.at(4, target.h / 2), 1.2, angle=-90)
            else:
                canvas.sprite("pointer", target.at(target.w / 2, 2), 1.2)
        super().paint_over(canvas, pointed)

    def _scripted(self) -> Move | None:
        return self._moves[self._match.position.table.turn]

    def _advance(self) -> None:
        if self._step + 1 < len(self.lesson.steps):
            self._step += 1
            self.focus = self.wanted
        elif self.number + 1 < len(lessons()):
            self.app.go.tutorial(self.number + 1)
        else:
            self.app.go.title()
            self.app.go.setup()

    def _notice_new_turn(self) -> None:
        super()._notice_new_turn()
        self.focus = self.focus or self.wanted

    def _why_not(self, key: Hashable) -> str:
        draft = self.flow.turn.draft if self.flow.turn else None
        match key:
            case _ if self.step.do == Do.READ:
                return _("Read the card first, then click its button.")
            case ("plot", (int(district), int(plot))) if draft and self.step.do == Do.PLOT:
                if refusal := draft.why_not_site((district, plot)):
                    return explain(refusal)
            case ("slot", int(slot)) if draft and self.step.do == Do.TAKE:
                if refusal := draft.why_not_slot(slot):
                    return explain(refusal)
        return _("Not this time. For this lesson, click where the arrow points.")

    def _target(self) -> Box | None:
        if self.step.do != Do.READ:
            return next(c.box for c in super().controls() if c.key == self.wanted)
        shown, own = self.flow.shown, layout.seat(0, 0, len(self._match.record.players))
        table = shown.table
        points = {
            "purse": own.coins[1],
            "cranes": own.cranes[1],
            "mayor": moved(layout.mayor(0, 0), 0, -50),
            "next": moved(
                layout.slot(next_free_slot(table, table.mayor) or 0, table.mayor), 0, -16
            ),
        }
        for mark in shown.marks:
            points["rival"] = moved(layout.plot(table.board, mark.site).at, 0, -14)
        return Box.around(points[self.step.shows], 20) if self.step.shows else None

    def _card(self) -> Box:
        """In one place for the whole lesson, clear of its district and of the crane's card."""
        places = layout.districts(self._match.record.board)
        avoid = [places[self._taught.district].bounds.inset(-40)]
        avoid.append(CraneOffer.room_beside(places[self._taught.district].bounds))
        return layout.clear_of(CARD, avoid)
