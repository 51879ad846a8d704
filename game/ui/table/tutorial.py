"""A lesson, played on the real table."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import compress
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
from game.ui.scenes.dialog import Choice, Dialog
from game.ui.table import layout
from game.ui.table.crane_offer import CraneOffer
from game.ui.table.flow import Flow
from game.ui.table.play_area import PlayArea

if TYPE_CHECKING:
    from game.ui.app import App

CARD = (430, 176)
WITHOUT_BUTTON = 128


class Tutorial(PlayArea):
    def __init__(self, app: "App", person: Player, number: int) -> None:
        self.number, self.lesson, self._step = number, lessons()[number], 0
        game = prepared_game()
        self._moves, self._taught = game.moves, game.moves[self.lesson.turn]
        record = replace(game.up_to(self.lesson.turn), players=(person, *game.players[1:]))
        self._match, self._cheered = Match(record), False
        super().__init__(app, Flow(app, self._match, self._scripted))

    @property
    def step(self) -> Step:
        return self.lesson.steps[self._step]

    @property
    def wanted(self) -> Hashable:
        """The key of the thing to click."""
        move = self._taught
        match self.step.do:
            case Do.TILE:
                return "hand", self.flow.shown.place_of(move.tile)
            case Do.PLOT:
                return "plot", (move.district, move.plot)
            case Do.CRANE:
                return "crane", move.crane
            case Do.TAKE:
                return "slot", move.take
        return "next"

    def controls(self) -> list[Control]:
        card = self._card()
        label = _("Leave the tutorial")
        leave = Button("leave", layout.BUTTONS, self.app.go.title, label, "door", size=15)
        # A tooltip could cover the card.
        controls = [*(each for each in super().controls() if not each.tip), leave]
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

    def cards(self) -> list[Box]:
        return [self._card()]

    def back(self) -> None:
        if self._take_back():
            return
        text = _("You can go on from this lesson later.")
        choices = Choice(_("Leave"), self.app.go.title), Choice(_("Stay"), primary=True)
        self.app.push(Dialog(self.app, _("Leave the tutorial?"), text, choices))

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
        canvas.text(_(self.step.text), card.part(106, 44, 308, 78), theme.BODY, LEFT, top=True)

    def paint_over(self, canvas: Canvas, pointed: Hashable) -> None:
        if not self.flow.timeline and self.step.do != Do.READ:
            self.point_at(canvas, self.wanted)
        elif not self.flow.timeline and self.step.shows:
            canvas.sprite("pointer", *self._arrow())
        super().paint_over(canvas, pointed)

    def _take_back(self) -> bool:
        """A step of the move is taken back, and the lesson's step with it."""
        turn = self.flow.turn
        if not (turn and turn.draft.tile):
            return False
        lifted = turn.draft.lifted is not None
        self.step_back()
        self._step -= not lifted
        self.focus = self.wanted
        return True

    def _scripted(self) -> Move | None:
        return self._moves[self._match.position.table.turn]

    def _advance(self) -> None:
        if self._step + 1 < len(self.lesson.steps):
            self._step += 1
            self.focus, self.refusal = self.wanted, ""
        else:
            self.app.go.lesson(self.number + 1)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._match.over and not (self.flow.timeline or self._cheered):
            self._cheered = True
            self.app.sound.play("victory")
        return changed

    def _notice_new_turn(self) -> None:
        super()._notice_new_turn()
        self.focus = self.focus or self.wanted

    def _why_not(self, key: Hashable) -> str:
        draft = self.flow.turn.draft if self.flow.turn else None
        match key:
            case _ if self.step.do == Do.READ:
                return _("Read the card first.")
            case ("plot", (int(district), int(plot))) if draft and self.step.do == Do.PLOT:
                if refusal := draft.why_not_address((district, plot)):
                    return explain(refusal)
            case ("slot", int(slot)) if draft and self.step.do == Do.TAKE:
                if refusal := draft.why_not_slot(slot):
                    return explain(refusal)
        return _("For this lesson, follow the arrow.")

    def _arrow(self) -> tuple[Point, float, float]:
        """The tip, size and angle of the arrow at what a step to be read is about."""
        shown, own = self.flow.shown, layout.seat(0, 0, len(self._match.record.players))
        table = shown.table
        following = layout.slot(next_free_slot(table, table.mayor) or 0, table.mayor)
        tips = {
            "purse": (moved(own.coins[1], 0, 10), 180),
            "cranes": (moved(own.cranes[1], 0, 10), 180),
            "mayor": (moved(layout.mayor(0, 0), 18, -22), 90),
            "next": (moved(following, 0, -26), 0),
        }
        for mark in shown.marks:
            tips["rival"] = moved(layout.plot(table.board, mark.address).at, 0, -24), 0
        tip, angle = tips[self.step.shows]
        return tip, 1.1, angle

    def _card(self) -> Box:
        """In one place for the whole lesson, clear of all that the lesson is about."""
        table = self._match.positions[self.lesson.turn].table
        places, taken = layout.districts(table.board), table.disc[self._taught.take]
        own = places[self._taught.district].bounds
        avoid = [own.inset(-40), own, CraneOffer.room_beside(own)]
        if taken and table.price(self._taught.take):
            holds = (any(on and on[:2] == taken[:2] for on in row) for row in table.built)
            avoid += [place.bounds for place in compress(places, holds)]
        box = layout.clear_of(CARD, avoid)
        if self.step.do == Do.READ:
            return box
        low = box.centre[1] > layout.CITY.centre[1]
        return Box(box.x, box.bottom - WITHOUT_BUTTON if low else box.y, box.w, WITHOUT_BUTTON)
