"""A person's turn: clicks on tiles, plots and slots become steps of a draft."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from game.i18n import _
from game.rules.board import Reward
from game.rules.moves import Move
from game.rules.tiles import without
from game.session.draft import Address, Draft, Step
from game.session.refusals import explain
from game.ui.controls import Control
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.table import layout
from game.ui.table.choreography import Choreography
from game.ui.table.crane_offer import CraneOffer
from game.ui.table.paint_turn import builds_for, paint_itemised, paint_plots, paint_slot_preview
from game.ui.table.shown import Shown
from game.ui.table.timeline import Beat


class Turn:
    """`place` is the chosen tile's place in the rack.

    Each step returns the sentence that refuses it, or nothing.
    """

    def __init__(self, draft: Draft, start: Shown, animate: Callable[[list[Beat]], None]) -> None:
        self.draft, self._start, self._animate = draft, start, animate
        self.place: int | None = None
        self.shown = start

    def choose_tile(self, place: int) -> str:
        held = self._start.racks[self._start.viewer][place]
        assert held and held.tile
        self.place = place
        self._become(self.draft.with_tile(held.tile))
        return ""

    def choose_address(self, address: Address, dropped_at: Point | None = None) -> str:
        draft = self.draft
        if draft.tile is None:
            return _("First choose a tile from your hand.")
        if address == draft.address:
            return ""
        if refusal := draft.why_not_address(address):
            return explain(refusal)
        self._become(draft.with_address(address))
        self._animate(self._dance(self._start).add(self.draft.events, dropped_at).beats)
        return ""

    def choose_crane(self, reward: Reward | None) -> str:
        before = self.shown
        self._become(self.draft.with_crane(reward))
        self._animate(self._dance(before).add(self.draft.events[1:]).beats)
        return ""

    def lift(self, slot: int) -> str:
        if self.draft.address is None:
            return _("Build first. Taking a tile comes last.")
        if refusal := self.draft.why_not_slot(slot):
            return explain(refusal)
        self._become(self.draft.lifting(slot))
        return ""

    def back(self) -> None:
        self._become(self.draft.back())
        if self.draft.tile is None:
            self.place = None

    def move(self) -> Move:
        assert self.draft.lifted is not None
        return self.draft.move(self.draft.lifted)

    def next_focus(self) -> Hashable:
        """Where the keyboard should be for the next step."""
        draft = self.draft
        match draft.step:
            case Step.TILE:
                return "hand", 0
            case Step.PLOT:
                return "plot", max(draft.builds, key=lambda address: draft.builds[address].points)
            case Step.CRANE:
                return "crane", None
        return "slot", draft.table.mayor if draft.lifted is None else draft.lifted

    def next_click(self, move: Move) -> Hashable:
        """The key of the piece that takes the turn one step nearer to that move."""
        draft, address = self.draft, (move.district, move.plot)
        if draft.tile != move.tile:
            return "hand", self._start.place_of(move.tile)
        if draft.address != address:
            return "plot", address
        return ("crane", move.crane) if draft.step == Step.CRANE else ("slot", move.take)

    def crane_controls(self, act: Callable[[Hashable], None]) -> list[Control]:
        if self.draft.step != Step.CRANE:
            return []
        return CraneOffer(self.draft).controls(lambda reward: act(("crane", reward)))

    def paint(self, canvas: Canvas, pointed: Hashable, cards: Sequence[Box]) -> None:
        draft, table = self.draft, self.draft.table
        match pointed:
            case ("slot", int(slot)) if table.disc[slot]:
                kept = None
                if draft.tile and draft.address:
                    kept = list(without(draft.view.hand, draft.tile))
                paint_slot_preview(canvas, self.shown, slot, kept, cards)
            case ("hand", int(place)) if draft.step == Step.TILE:
                held = self.shown.racks[self.shown.viewer][place]
                assert held and held.tile
                paint_plots(canvas, table, builds_for(table, held.tile), live=False)
            case _ if draft.step == Step.PLOT:
                paint_plots(canvas, table, draft.builds, live=True)
                for address, build in draft.builds.items():
                    if draft.tile and pointed == ("plot", address):
                        paint_itemised(canvas, table, draft.tile, address, build)
        if draft.address:
            at, angle = layout.plot(table.board, draft.address)
            canvas.sprite("focus", at, angle=angle)
        if draft.step == Step.CRANE:
            CraneOffer(draft).paint(canvas, self.shown.plaques[table.mover], pointed)

    def _become(self, draft: Draft) -> None:
        self.draft = draft
        self.shown = replace(self._dance(self._start).add(draft.events).now, caption="")

    def _dance(self, start: Shown) -> Choreography:
        return Choreography(start, self.place or 0)
