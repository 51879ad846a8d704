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
    """`place` is the chosen tile's place in the rack, and `start` the table before the turn."""

    def __init__(self, draft: Draft, start: Shown, animate: Callable[[list[Beat]], None]) -> None:
        self.draft, self.start, self._animate = draft, start, animate
        self.place: int | None = None
        self.shown = start

    def choose_tile(self, place: int) -> None:
        tile, self.place = self.start.tiles_of(self.start.viewer)[place], place
        assert tile
        self._become(self.draft.with_tile(tile))

    def choose_plot(self, address: Address, dropped_at: Point | None = None) -> None:
        if address != self.draft.address:
            self._become(self.draft.with_address(address))
            self._animate(self._staged(self.start).add(self.draft.events, dropped_at).beats)

    def choose_crane(self, reward: Reward | None) -> None:
        before = self.shown
        self._become(self.draft.with_crane(reward))
        self._animate(self._staged(before).add(self.draft.events[1:]).beats)

    def lift(self, slot: int) -> None:
        self._become(self.draft.lifting(slot))

    def back(self) -> None:
        self._become(self.draft.back())
        if self.draft.tile is None:
            self.place = None

    def back_to(self, step: str) -> None:
        """To just before a step, as a verdict's parts name it. The tile stays built."""
        draft = replace(self.draft, lifted=None)
        self._become(replace(draft, answered=False, crane=None) if step == "crane" else draft)

    def move(self) -> Move:
        assert self.draft.lifted is not None
        return self.draft.move(self.draft.lifted)

    def focus(self) -> str:
        """Where the keyboard should be for the next step."""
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
        """The id of what takes the turn one step nearer to that move."""
        draft, address = self.draft, move.address
        if draft.tile != move.tile:
            return ids.hand(self.start.place_of(move.tile))
        if draft.address != address:
            return ids.plot(address)
        return ids.crane(move.crane) if draft.step == Step.CRANE else ids.disc(move.take)

    def _become(self, draft: Draft) -> None:
        self.draft = draft
        self.shown = replace(self._staged(self.start).add(draft.events).now, caption="")

    def _staged(self, start: Shown) -> Choreography:
        return Choreography(start, self.place or 0)
