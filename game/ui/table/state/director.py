"""What the table shows from moment to moment: one seat's history, animated move by move."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Protocol

from game.play.draft import Draft
from game.play.highlights import Reaction, leaders, reactions
from game.play.history import Awaited, SeatHistory
from game.rules.moves import Move
from game.rules.table import Table
from game.storage.settings import SettingsFile
from game.ui.kit.geometry import Point
from game.ui.table.state.choreography import Choreography
from game.ui.table.state.shown import Shown, shown_at
from game.ui.table.state.timeline import Beat, Timeline
from game.ui.table.state.turn import Turn
from game.ui.table.words.characters import CHARACTERS


class Phase(Enum):
    """What the table is showing or waiting for."""

    TURN = auto()  # a person may act
    SHOWING = auto()  # a move has been made, and is being animated
    THINKING = auto()
    CURTAIN = auto()
    OVER = auto()


PHASES = {
    Awaited.OWN_MOVE: Phase.TURN,
    Awaited.CURTAIN: Phase.CURTAIN,
    Awaited.OTHERS_MOVE: Phase.THINKING,
    Awaited.NOTHING: Phase.OVER,
}


class Feed(Protocol):
    """Where the table gets its history from. game.play.viewpoint has the one that is used."""

    @property
    def moves_made(self) -> int: ...

    def history(self) -> SeatHistory: ...

    def pass_on(self) -> None:
        """Report that every move has been shown, so the screen may go to the next person."""

    def open_curtain(self) -> None: ...


class Director:
    """Animates each move that has been made, and then waits for what the history says is next.

    `turn` is set in the phase of that name. `allows` narrows a person's moves, for a challenge.
    With `remarks`, the computers say a word now and then.
    """

    def __init__(
        self,
        feed: Feed,
        settings: SettingsFile,
        play_sound: Callable[[str], None],
        allows: Callable[[Table, Move], bool] | None = None,
        remarks: bool = True,
    ) -> None:
        self._feed, self._settings, self._allows, self._remarks = feed, settings, allows, remarks
        self._play_sound, self.timeline = play_sound, Timeline(play_sound)
        self.turn: Turn | None = None
        self.phase: Phase
        self.history: SeatHistory
        self._moves_shown: int
        self._resting_picture: Shown
        self.restart()

    @property
    def shown(self) -> Shown:
        if self.timeline:
            return self.timeline.frame()
        return self.turn.shown if self.turn else self._resting_picture

    def restart(self) -> None:
        """Drop whatever was under way, and show the game as it now stands."""
        self.timeline.skip()
        self._settle()

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything has changed besides the motion of pieces."""
        before = self._caption_state()
        self.timeline.advance(seconds, self._settings.now.pace)
        return self.catch_up() or before != self._caption_state()

    def skip(self) -> bool:
        """Jump to the end of all that is still to be shown. Returns whether there was anything."""
        skipped = False
        while self.timeline or self._moves_shown < self._feed.moves_made:
            skipped = True
            self.timeline.skip()
            self.catch_up()
        return skipped

    def catch_up(self, dropped_at: Point | None = None) -> bool:
        """Unless a move is being shown, go on to the next. Returns whether anything changed.

        `dropped_at` is where a person let go of the tile that they took.
        """
        if self.phase == Phase.SHOWING and self.timeline:
            return False
        if self._moves_shown < self._feed.moves_made:
            self._show_next_move(dropped_at)
            self.catch_up()
        elif self.phase == Phase.SHOWING:
            self._settle()
        else:
            return False
        return True

    def begin_turn(self) -> None:
        """Let the person move. This also opens the curtain, and starts a half-made turn again."""
        self._feed.open_curtain()
        self.history = self._feed.history()
        self.phase, self._resting_picture = Phase.TURN, self._at_rest()
        draft = Draft(self.history.view(), allows=self._allows)
        self.turn = Turn(draft, self._resting_picture, self._animate)

    def _caption_state(self) -> object:
        return bool(self.timeline), self.shown.caption, self.shown.announcement

    def deal(self) -> None:
        """Show the tiles being dealt, at the start of a game."""
        staged = Choreography(self.shown, 0)
        staged.deal()
        self._animate(staged.beats)

    def celebrate(self, seat: int) -> None:
        """Set off fireworks for the winner of a game that is over."""
        staged = Choreography(self.shown, 0)
        staged.celebrate_win(seat)
        self._animate(staged.beats)

    def _show_next_move(self, dropped_at: Point | None) -> None:
        self.history = history = self._feed.history()
        number, self._moves_shown = self._moves_shown, self._moves_shown + 1
        events, table = history.events[number], history.tables[number + 1]
        if self.turn:
            # The person has watched their build and their crane already.
            choreography = Choreography(self.turn.shown, self.turn.place or 0)
            events = events[len(self.turn.draft.events) :]
        else:
            start = (
                shown_at(history, number) if self.phase == Phase.SHOWING else self._resting_picture
            )
            choreography = Choreography(start, history.gaps[number])
        choreography.add(events, dropped_at)
        led, leads = leaders(history.tables[: number + 2])[-2:]
        if leads is not None and led not in (None, leads):
            choreography.announce_lead(leads)
        if table.round == table.rounds and table.mover == 0 and not table.over:
            choreography.announce_last_round()
        self.phase, self.turn = Phase.SHOWING, None
        self._animate(choreography.beats)

    def _animate(self, beats: list[Beat]) -> None:
        self.timeline.play(beats, self._settings.now.pace)

    def _settle(self) -> None:
        """Enter the phase that the history awaits, once no move is left to show."""
        self._feed.pass_on()
        self.history, self.turn = self._feed.history(), None
        self._moves_shown, self._resting_picture = len(self.history.moves), self._at_rest()
        self.phase = PHASES[self.history.awaited]
        if self.phase in (Phase.TURN, Phase.CURTAIN):
            self._play_sound("turn")
        if self.phase == Phase.TURN:
            self.begin_turn()

    def _at_rest(self) -> Shown:
        return replace(shown_at(self.history), reaction=self._reaction())

    def _reaction(self) -> Reaction | None:
        """A computer's remark from the last round of turns, if any.

        It stays up for a whole round so that everyone can read it.
        """
        history, wanted = self.history, self._remarks and self._settings.now.reactions
        if not wanted or history.awaited == Awaited.NOTHING:
            return None
        players, turn = history.players, history.table.turn
        speakers = [seat for seat, player in enumerate(players) if player.level in CHARACTERS]
        found = reactions(history.tables, speakers)
        return next((found[n] for n in range(turn - len(players), turn) if n in found), None)
