"""Whose turn it is and what the table shows: the match, played out at a person's pace."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.events import Event
from game.rules.moves import Move
from game.session.draft import Draft
from game.session.jobs import Choose
from game.session.match import Match
from game.session.thinker import Task
from game.ui.geometry import Point
from game.ui.table.choreography import Choreography
from game.ui.table.shown import Shown, place_in, racks_at, shown_at
from game.ui.table.timeline import Beat, Timeline
from game.ui.table.turn import Turn

if TYPE_CHECKING:
    from game.ui.app import App


class Flow:
    """`turn` is set while a person may act. `covered` is the curtain between people.

    With a `script`, computers play its moves instead of thinking.
    """

    def __init__(
        self, app: "App", match: Match, script: Callable[[], Move | None] | None = None
    ) -> None:
        self._app, self.match, self._script = app, match, script
        self.timeline = Timeline(app.sound.play)
        self.turn: Turn | None = None
        self._thought: Task | None = None
        self._viewer = next(iter(match.record.people), 0)
        self.restart()

    @property
    def shown(self) -> Shown:
        if self.timeline:
            return self.timeline.frame()
        return self.turn.shown if self.turn else self._still

    @property
    def awaits_curtain(self) -> bool:
        return self.covered and not (self.timeline or self.match.over or self.match.mover.level)

    def restart(self) -> None:
        """Drop whatever was under way, and go on from the match as it now stands."""
        self.stop()
        self.timeline.skip()
        self.turn = None
        self._settle()

    def stop(self) -> None:
        self._app.thinker.cancel(self._thought)
        self._thought = None

    def update(self, seconds: float) -> bool:
        moving = bool(self.timeline)
        self.timeline.advance(seconds, self._app.settings.pace)
        if moving and not self.timeline and not self.turn:
            self._settle()
        return self._let_computer_move() or moving

    def hurry(self) -> bool:
        """Skip what is moving, and any computer's move that is ready. Whether there was any."""
        hurried = False
        while self.timeline or self._let_computer_move():
            hurried = True
            if self.timeline:
                self.timeline.skip()
                if not self.turn:
                    self._settle()
        return hurried

    def open_curtain(self) -> None:
        self.covered = False
        self._still = self._picture(self._viewer)
        self.begin_turn()

    def begin_turn(self) -> None:
        self.turn = Turn(Draft(self.match.position.view()), self._still, self._animate)

    def finish_turn(self, dropped_at: Point | None = None) -> None:
        """Play the person's move, and show the part of it that the draft has not."""
        turn, self.turn = self.turn, None
        assert turn
        events = self.match.play(turn.move())[len(turn.draft.events) :]
        self._perform(Choreography(turn.shown, turn.place or 0), events, dropped_at)

    def _let_computer_move(self) -> bool:
        level = None if self.match.over else self.match.mover.level
        if not level:
            return False
        if self._script:
            move = self._script()
        else:
            view = self.match.position.view()
            self._thought = self._thought or self._app.thinker.start(Choose(level, view))
            move = self._thought.result
        if self.timeline or move is None:
            return False
        self._thought, table = None, self.match.position.table
        events = self.match.play(move)
        gap = place_in(racks_at(self.match, table.turn)[table.mover], move.tile)
        self._perform(Choreography(self._still, gap), events, None)
        return True

    def _perform(self, dance: Choreography, events: tuple[Event, ...], at: Point | None) -> None:
        dance.add(events, at)
        table = self.match.position.table
        if table.round == table.rounds and table.mover == 0 and not table.over:
            dance.announce_last_round()
        self._animate(dance.beats)
        if not self.timeline:
            self._settle()

    def _animate(self, beats: list[Beat]) -> None:
        self.timeline.play(beats, self._app.settings.pace)

    def _settle(self) -> None:
        """Between two moves: pass the table to whoever is next."""
        match = self.match
        person = not (match.over or match.mover.level)
        if person:
            self._viewer = match.position.table.mover
            self._app.sound.play("turn")
        self.covered = len(match.record.people) > 1 and not match.over
        self._still = self._picture(self._viewer)
        if person and not self.covered:
            self.begin_turn()

    def _picture(self, viewer: int) -> Shown:
        table, people = self.match.position.table, self.match.record.people
        own = [viewer] if viewer in people and not self.covered else []
        return shown_at(
            self.match, table.turn, viewer, range(len(table.seats)) if table.over else own
        )
