"""Where an action can lead. game/ui/shell/router.py knows the screen for each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.play.match import Match
from game.play.record import Record
from game.rules.moves import Move
from game.rules.table import View
from game.text.translation import _
from game.ui.kit.node import Action, Route

# The title needs none of these, and loading them would delay it.
if TYPE_CHECKING:
    from game.learning.analysis import Analysis
    from game.learning.practice.exercises import Exercise
    from game.learning.review import Review
    from game.play.history import SeatHistory
    from game.ui.table.state.shown import Shown


class ClosesAll(Route):
    """Closes every screen before its own opens. Other routes open on top."""


@dataclass(frozen=True)
class Then(Route):
    first: Route
    second: Route | None


@dataclass(frozen=True)
class Quit(Route):
    """Unless it is `sure`, a game that could not be saved raises a question first."""

    sure: bool = False


class Choice(NamedTuple):
    id: str
    label: str
    action: Action | None = None
    primary: bool = False


def cancel(primary: bool = False) -> Choice:
    return Choice("cancel", _("Cancel"), primary=primary)


@dataclass(frozen=True)
class Ask(Route):
    """Escape makes the last choice, so that one must be safe. With none, it only tells."""

    heading: str
    text: str
    choices: Sequence[Choice] = ()


class AskBeforeQuitting(Ask): ...


class ToTitle(ClosesAll): ...


@dataclass(frozen=True)
class ToRules(Route):
    """With `principles`, at the chapter on how to play well."""

    principles: bool = False


class ToPuzzles(Route): ...


class ToSettings(Route): ...


class ToLanguages(Route): ...


class ToKeys(Route): ...


class ToGames(Route): ...


class ToFiles(Route): ...


class ToStatistics(Route): ...


class ToPlayers(Route): ...


@dataclass(frozen=True)
class ToProfile(Route):
    """Without an id, a new one."""

    id: str | None = None


class ToCalendar(Route): ...


@dataclass(frozen=True)
class ToGuild(Route):
    """With neither chapter named, the ladder until it has been climbed."""

    ladder: bool = False
    challenges: bool = False


@dataclass(frozen=True)
class ToChallenge(Route):
    """`grade` is the best so far, if it has been tried."""

    id: str
    grade: int | None


@dataclass(frozen=True)
class ToWatching(Route):
    """The record goes on with these `moves`. With none, the architect plays it from the start."""

    record: Record
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class ToSetup(Route):
    board: Path | None = None


@dataclass(frozen=True)
class ToLesson(ClosesAll):
    number: int


@dataclass(frozen=True)
class ToTable(ClosesAll):
    match: Match


@dataclass(frozen=True)
class ToPause(Route):
    match: Match


@dataclass(frozen=True)
class ToSharing(Route):
    """`open_match` is called only if the record is handed out, which changes the game."""

    record: Record
    open_match: Callable[[], Match | None]


@dataclass(frozen=True)
class ToMovesSoFar(Route):
    history: SeatHistory
    turns: int


@dataclass(frozen=True)
class ToTracker(Route):
    view: View


@dataclass(frozen=True)
class ToResults(Route):
    """`first` is when the game has just ended, and the points are counted."""

    analysis: Analysis
    first: bool = False


@dataclass(frozen=True)
class ToReview(Route):
    """With `own`, nothing else waits for the analysis, and it ends with the review."""

    analysis: Analysis
    own: bool = False


@dataclass(frozen=True)
class ToReviewedMove(Route):
    match: Match
    review: Review
    turn: int
    seat: int


@dataclass(frozen=True)
class ToReviewedMoves(Route):
    match: Match
    review: Review
    turn: int
    go_to: Callable[[int], None]


@dataclass(frozen=True)
class ToForecast(Route):
    """`start` is the table before the move."""

    history: SeatHistory
    start: Shown
    view: View
    move: Move


@dataclass(frozen=True)
class ToExercise(Route):
    """Each of the series is made only when its turn comes."""

    series: Sequence[Callable[[], Exercise]]
    index: int = 0
