"""Whose turn it is and what the table shows: the match, played out at a person's pace."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from math import inf

from game.ai.level_list import LEVELS
from game.play.draft import Draft
from game.play.highlights import Reaction, leaders, reactions
from game.play.match import Match
from game.progress.challenges import challenge_of
from game.rules.events import Built, Event
from game.rules.moves import Move
from game.storage.settings import SettingsFile
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Choose
from game.ui.kit.geometry import Point
from game.ui.table.state.choreography import Choreography
from game.ui.table.state.shown import Shown, gap_of, racks_at, shown_at
from game.ui.table.state.timeline import Beat, Timeline
from game.ui.table.state.turn import Turn
from game.ui.table.words.characters import CHARACTERS


class Phase(Enum):
    TURN = auto()  # a person may act
    SHOWING = auto()  # a move has been made, and is being animated
    THINKING = auto()
    CURTAIN = auto()
    OVER = auto()


class Director:
    """`turn` is set in the phase of that name. With a `script`, computers play its moves.

    With a `seat`, the person plays that one and computers the rest, whatever the record says.
    With a `watched` seat, no person plays, and each move waits until it is allowed.
    """

    def __init__(
        self,
        match: Match,
        thinker: Thinker,
        settings: SettingsFile,
        play_sound: Callable[[str], None],
        script: Callable[[], Move] | None = None,
        seat: int | None = None,
        watched: int | None = None,
    ) -> None:
        self.match, self._thinker, self._settings, self._script = match, thinker, settings, script
        self._play_sound, self.timeline = play_sound, Timeline(play_sound)
        self.turn: Turn | None = None
        self._thought: Task | None = None
        self._people = match.record.people if seat is None else [seat]
        self._viewer, self._is_a_game = next(iter(self._people), 0), not script and seat is None
        self._open, self.moves_allowed = self._people, inf
        if watched is not None:
            self._people, self._open, self._viewer, self.moves_allowed = [], [watched], watched, 0
        challenge = challenge_of(match.record)
        self._allows = challenge.allows if challenge else None
        self.restart()

    @property
    def shown(self) -> Shown:
        if self.timeline:
            return self.timeline.frame()
        return self.turn.shown if self.turn else self._still

    def restart(self) -> None:
        """Drop whatever was under way, and go on from the match as it now stands."""
        self.stop()
        self.timeline.skip()
        self._settle()

    def stop(self) -> None:
        self._thinker.cancel(self._thought)
        self._thought = None

    def update(self, seconds: float) -> bool:
        """Whether anything has changed besides the motion of pieces."""
        before = self._gist()
        self.timeline.advance(seconds, self._settings.now.pace)
        if self.phase == Phase.SHOWING and not self.timeline:
            self._settle()
        return self._let_computer_move() or before != self._gist()

    def skip(self) -> bool:
        """Skip what is moving, and any computer's move that is ready. Whether there was any."""
        skipped = False
        while self.timeline or self._let_computer_move():
            skipped = True
            self.timeline.skip()
            if self.phase == Phase.SHOWING:
                self._settle()
        return skipped

    def begin_turn(self) -> None:
        """Also opens the curtain, and starts a half-made turn again."""
        self.phase, self._still = Phase.TURN, self._picture(own_hand=True)
        draft = Draft(self.match.position.view(), allows=self._allows)
        self.turn = Turn(draft, self._still, self._animate)

    def finish_turn(self, dropped_at: Point | None = None) -> None:
        """Play the person's move, and show the part of it that the draft has not."""
        turn = self.turn
        assert turn
        events = self.match.play(turn.move())[len(turn.draft.events) :]
        self._perform(Choreography(turn.shown, turn.place or 0), events, dropped_at)

    def _gist(self) -> object:
        return bool(self.timeline), self.shown.caption, self.shown.announcement

    def _level(self) -> str | None:
        """Of the computer that is to move."""
        if self.match.over or self.match.position.table.mover in self._people:
            return None
        return self.match.mover.level or LEVELS[-1]

    def _let_computer_move(self) -> bool:
        """It begins to think while the last move is still being shown."""
        if not (level := self._level()):
            return False
        if self._script:
            move = self._script()
        else:
            view = self.match.position.view()
            self._thought = self._thought or self._thinker.start(Choose(level, view))
            move = self._thought.result
        if self.phase != Phase.THINKING or move is None or not self.moves_allowed:
            return False
        self.moves_allowed -= 1
        self._thought, table = None, self.match.position.table
        events = self.match.play(move)
        assert isinstance(events[0], Built)
        gap = gap_of(racks_at(self.match, table.turn)[table.mover], events[0])
        self._perform(Choreography(self._still, gap), events, None)
        return True

    def _perform(self, staged: Choreography, events: tuple[Event, ...], at: Point | None) -> None:
        table = self.match.position.table
        staged.add(events, at)
        staged.pass_crown(leaders([each.table for each in self.match.positions])[-1])
        if table.round == table.rounds and table.mover == 0 and not table.over:
            staged.announce_last_round()
        self.phase, self.turn = Phase.SHOWING, None
        self._animate(staged.beats)
        if not self.timeline:
            self._settle()

    def _animate(self, beats: list[Beat]) -> None:
        self.timeline.play(beats, self._settings.now.pace)

    def _settle(self) -> None:
        """Between two moves: pass the table to whoever is next."""
        match, self.turn = self.match, None
        secret = len(self._people) > 1 and self._settings.now.curtain
        if match.over or self._level():
            self.phase = Phase.OVER if match.over else Phase.THINKING
            self._still = self._picture(own_hand=not secret)
            return
        self._viewer = match.position.table.mover
        self._play_sound("turn")
        if secret and match.position.hidden[self._viewer]:
            self.phase, self._still = Phase.CURTAIN, self._picture(own_hand=False)
        else:
            self.begin_turn()

    def _picture(self, own_hand: bool) -> Shown:
        table, viewer = self.match.position.table, self._viewer
        own = [viewer] if own_hand and viewer in self._open else []
        open_seats = range(len(table.seats)) if table.over else own
        shown = shown_at(self.match, table.turn, viewer, open_seats)
        return replace(shown, reaction=self._reaction())

    def _reaction(self) -> Reaction | None:
        """A remark stands for a round, so that every person gets to read it."""
        if not self._is_a_game or self.match.over or not self._settings.now.reactions:
            return None
        players, turn = self.match.record.players, self.match.position.table.turn
        speakers = [seat for seat, player in enumerate(players) if player.level in CHARACTERS]
        found = reactions([each.table for each in self.match.positions], speakers)
        return next((found[n] for n in range(turn - len(players), turn) if n in found), None)
