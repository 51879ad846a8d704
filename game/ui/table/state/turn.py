"""A person's turn: choices of tile, plot, crane and slot become steps of a draft."""

from collections.abc import Callable
from dataclasses import replace

from game.play.draft import Draft, Step
from game.rules.board import Reward
from game.rules.moves import Address, Move
from game.ui.kit.geometry import Point
from game.ui.table import ids
from game.ui.table.state.choreography import Choreography
from game.ui.table.state.shown import Shown
from game.ui.table.state.timeline import Beat


class Turn:
    """A person's turn in progress: the draft of the move, and the picture that goes with it.

    `place` is the chosen tile's place in the rack, and `start` the table before the turn.
    """

    def __init__(self, draft: Draft, start: Shown, animate: Callable[[list[Beat]], None]) -> None:
        self.draft, self.start, self._animate = draft, start, animate
        self.place: int | None = None
        self.shown = start

    def choose_tile(self, place: int) -> None:
        tile, self.place = self.start.tiles_of(self.start.viewer)[place], place
        assert tile
        self._set_draft(self.draft.with_tile(tile))

    def choose_plot(self, address: Address, dropped_at: Point | None = None) -> None:
        if address != self.draft.address:
            self._set_draft(self.draft.with_address(address))
            self._animate(self._choreography(self.start).add(self.draft.events, dropped_at).beats)

    def choose_crane(self, reward: Reward | None) -> None:
        before = self.shown
        self._set_draft(self.draft.with_crane(reward))
        self._animate(self._choreography(before).add(self.draft.events[1:]).beats)

    def lift(self, slot: int) -> None:
        """Pick a slot's tile up from the disc, without yet making the move."""
        self._set_draft(self.draft.lifting(slot))

    def back(self) -> None:
        """Take back the last choice."""
        self._set_draft(self.draft.back())
        if self.draft.tile is None:
            self.place = None

    def back_to(self, step: str) -> None:
        """Go back to just before a step, named as in a verdict's parts. The tile stays built."""
        draft = replace(self.draft, lifted=None)
        self._set_draft(replace(draft, answered=False, crane=None) if step == "crane" else draft)

    def move(self) -> Move:
        """The finished move, which takes the lifted tile."""
        assert self.draft.lifted is not None
        return self.draft.move(self.draft.lifted)

    def focus(self) -> str:
        """The id that should have the keyboard's focus for the next step."""
        draft = self.draft
        match draft.step:
            case Step.TILE:
                return ids.hand(0)
            case Step.PLOT:
                return ids.plot(max(draft.builds, key=lambda address: draft.builds[address].points))
            case Step.CRANE:
                return ids.crane(None)
        return ids.disc(draft.table.mayor if draft.lifted is None else draft.lifted)

    def next_click(self, move: Move) -> str:
        """The id of the part to press to bring the turn one step nearer to `move`."""
        draft, address = self.draft, move.address
        if draft.tile != move.tile:
            return ids.hand(self.start.place_of(move.tile))
        if draft.address != address:
            return ids.plot(address)
        return ids.crane(move.crane) if draft.step == Step.CRANE else ids.disc(move.take)

    def _set_draft(self, draft: Draft) -> None:
        self.draft = draft
        self.shown = replace(self._choreography(self.start).add(draft.events).now, caption="")

    def _choreography(self, start: Shown) -> Choreography:
        return Choreography(start, self.place or 0)
