"""Where an action can lead. game/ui/shell/router.py knows the screen for each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.play.match import Match
from game.play.record import Record
from game.rules.board import Board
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
    """A route that closes every screen before its own opens. Other routes open on top."""


@dataclass(frozen=True)
class Then(Route):
    """Follows one route and then another."""

    first: Route
    second: Route | None


@dataclass(frozen=True)
class Quit(Route):
    """Quits the program. Unless `sure`, it asks first if a game could not be saved."""

    sure: bool = False


class Choice(NamedTuple):
    """A button in a dialog."""

    id: str
    label: str
    action: Action | None = None
    primary: bool = False


def cancel(primary: bool = False) -> Choice:
    """The choice that only closes its dialog."""
    return Choice("cancel", _("Cancel"), primary=primary)


@dataclass(frozen=True)
class Ask(Route):
    """Opens a dialog with a question, or with just a message if there are no choices.

    Escape makes the last choice, so that one must be safe.
    """

    heading: str
    text: str
    choices: Sequence[Choice] = ()


class AskBeforeQuitting(Ask):
    """Opens the dialog that asks whether to quit although something is not saved."""


class ToTitle(ClosesAll):
    """Opens the title screen."""


@dataclass(frozen=True)
class ToRules(Route):
    """Opens the rules. With `principles`, at the chapter on how to play well."""

    principles: bool = False


class ToPuzzles(Route):
    """Opens the list of puzzles."""


class ToSettings(Route):
    """Opens the settings."""


class ToLanguages(Route):
    """Opens the choice of language."""


class ToKeys(Route):
    """Opens the list of keyboard shortcuts."""


class ToGames(Route):
    """Opens the list of saved games."""


class ToFiles(Route):
    """Opens the browser for record and board files."""


class ToStatistics(Route):
    """Opens the current player's statistics."""


class ToPlayers(Route):
    """Opens the list of players' profiles."""


@dataclass(frozen=True)
class ToProfile(Route):
    """Opens a profile for editing. Without an id, it makes a new one."""

    id: str | None = None


class ToCalendar(Route):
    """Opens the calendar of daily deals."""


@dataclass(frozen=True)
class ToGuild(Route):
    """Opens the guild, at its ladder or its challenges.

    With neither named, it opens at the ladder until that has been climbed.
    """

    ladder: bool = False
    challenges: bool = False


@dataclass(frozen=True)
class ToChallenge(Route):
    """Opens a challenge's sheet. `grade` is the best so far, if it has been tried."""

    id: str
    grade: int | None


@dataclass(frozen=True)
class ToWatching(Route):
    """Opens a game to watch.

    The record goes on with these `moves`. With none, the architect plays it from the start.
    """

    record: Record
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class ToSetup(Route):
    """Opens the set-up of a new game, with `board` chosen if it is given."""

    board: Path | None = None


@dataclass(frozen=True)
class ToLesson(ClosesAll):
    """Opens a lesson of the tutorial, counted from 0."""

    number: int


@dataclass(frozen=True)
class ToTable(ClosesAll):
    """Opens the table to play a match."""

    match: Match


@dataclass(frozen=True)
class ToPause(Route):
    """Opens the pause menu."""

    match: Match


@dataclass(frozen=True)
class ToSharing(Route):
    """Opens the sheet for sharing a record.

    `open_match` is called only if the record is handed out, which changes the game.
    """

    record: Record
    open_match: Callable[[], Match | None]


@dataclass(frozen=True)
class ToMovesSoFar(Route):
    """Opens the list of a game's moves, up to `turns` of them."""

    history: SeatHistory
    turns: int


@dataclass(frozen=True)
class ToTracker(Route):
    """Opens the tracker of the tiles that are still unseen."""

    view: View


@dataclass(frozen=True)
class ToResults(Route):
    """Opens a finished game's results.

    `first` is set when the game has just ended, and the points are then counted up.
    """

    analysis: Analysis
    first: bool = False


@dataclass(frozen=True)
class ToReview(Route):
    """Opens the summary of a game's review.

    With `own`, nothing else waits for the analysis, and it ends with the review.
    """

    analysis: Analysis
    own: bool = False


@dataclass(frozen=True)
class ToReviewedMove(Route):
    """Opens the review of one move at the table."""

    match: Match
    review: Review
    turn: int
    seat: int


@dataclass(frozen=True)
class ToReviewedMoves(Route):
    """Opens the list of a review's moves. `go_to` is given the turn that is chosen."""

    match: Match
    review: Review
    turn: int
    go_to: Callable[[int], None]


@dataclass(frozen=True)
class ToForecast(Route):
    """Plays a move and what is likely to follow it. `start` is the table before the move."""

    history: SeatHistory
    start: Shown
    view: View
    move: Move


@dataclass(frozen=True)
class ToExercise(Route):
    """Opens exercise `index` of a series. Each is made only when its turn comes."""

    series: Sequence[Callable[[], Exercise]]
    index: int = 0
    # With this, the series' one function picks a new exercise each time.
    endless: bool = False


@dataclass(frozen=True)
class ToPuzzleList(Route):
    """Opens the list of one theme's puzzles."""

    theme: str


class ToLessons(Route):
    """Opens the list of the tutorial's lessons."""


@dataclass(frozen=True)
class OpenLines(Route):
    """Takes in the invitation or the code that a text holds, and goes where that leads."""

    text: str = field(repr=False)


class ToRelays(Route):
    """Opens the list of relays."""


class Paste(Route):
    """Opens whatever the clipboard holds: an invitation, a code, a record or a board."""


@dataclass(frozen=True)
class ToCityEditor(Route):
    """Opens the editor on a board. `choose` is told the file in which it is saved."""

    board: Board
    source: Path | None
    choose: Callable[[Path], None]
