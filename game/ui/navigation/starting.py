"""The ways into a game that are not set-up: a saved one, the daily deal, a lesson, a file."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.formats.built_in_boards import BUILT_IN
from game.formats.parsing import FileError, read_bytes
from game.play.clock import local_now
from game.play.player import Player
from game.play.record import Record
from game.progress.career import Career
from game.progress.new_game import new_game
from game.progress.profile import Profile
from game.progress.rating import GLICKO_METHOD, RATING_METHOD, suggested_level
from game.remote.arrival import parse_arrival
from game.storage.archive_index import ArchiveIndex
from game.storage.boards import Boards
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.text.translation import _
from game.ui.kit.node import Route
from game.ui.navigation.routes import (
    Ask,
    Choice,
    OpenLines,
    Then,
    ToLesson,
    ToLessons,
    ToSetup,
    ToTable,
    ToTitle,
)
from game.ui.table.words.characters import CHARACTERS


def begin(games: Games, record: Record) -> Route:
    """Begin a game from its record, and return the route to its table."""
    return ToTable(games.begin(record))


def resume(games: Games, path: Path) -> Route:
    """Return the route to a saved game's table, or to a message if the game has gone."""
    games.finished.refresh()
    # A sync client may have brought the game's end since the button was drawn.
    if path in games.unfinished() and (match := games.open(path)):
        return ToTable(match)
    text = _("That game is no longer there. It may be open in another window.")
    return Then(ToTitle(), Ask(_("Game not found"), text))


def begin_or_continue(games: Games, profiles: Profiles, record: Record) -> Route:
    """Begin a game, or go on with the one under way if its kind allows only one."""
    path = games.under_way(record, profiles.resolve_id)
    profiles.change(profiles.current.id, welcomed=True)
    return resume(games, path) if path else begin(games, replace(record, started=local_now()))


def begin_ladder_game(games: Games, profiles: Profiles, level: str) -> Route:
    """Begin or continue a game against a level, to count for the guild's ladder."""
    players = profiles.current.player, Player(CHARACTERS[level].name, level)
    return begin_or_continue(games, profiles, new_game(BUILT_IN[0], players))


def suggested_game(games: Games, profiles: Profiles, career: Career, settings: Settings) -> Route:
    """Begin a game against the suggested opponent. Nobody's first game is rated."""
    level = suggested_level(career.rating)
    players = profiles.current.player, Player(CHARACTERS[level].name, level)
    rated = settings.wants_rating and career.games > 0
    return begin(games, new_game(BUILT_IN[0], players, rated=rated))


def tutorial(profile: Profile) -> Route:
    """Return the route to the first lesson or, for someone who has begun, to the list of them."""
    return ToLessons() if profile.lesson else ToLesson(0)


def about_the_rating(profiles: Profiles) -> Route:
    """Return the dialog that explains why each player now has a rating of their own.

    It comes back until the player has closed it.
    """
    text = _(
        "All your games are still here, and each player now has a rating of their own. It is "
        "worked out anew, by a method that finds your strength within a few games, so it will "
        "differ from the one that you knew. Your name at the top left leads to the players."
    )
    done = Choice(
        "close", _("Close"), partial(profiles.choose, None, must_explain_rating=False), True
    )
    return Ask(_("Your rating has moved"), text, [done])


def about_the_new_method(profiles: Profiles, archive_index: ArchiveIndex) -> Route | None:
    """Return the dialog that explains a changed rating, or None if none is needed.

    The current player gets it, until they have closed it, if version 1.1 rated them otherwise.
    """
    profile = profiles.current
    if profile.rating_method >= RATING_METHOD:
        return None
    old, new = (
        archive_index.career(method=method).rating for method in (GLICKO_METHOD, RATING_METHOD)
    )
    mark_as_told = partial(profiles.change, profile.id, rating_method=RATING_METHOD)
    if not (old and new) or round(old.value) == round(new.value):
        mark_as_told()
        return None

    def close() -> None:
        mark_as_told()

    text = _(
        "Your rating is now {new}. It was {old}. The old formula moved a rating too far after the "
        "first games, so all your games have been counted again with a better one."
    ).format(new=round(new.value), old=round(old.value))
    return Ask(_("Your rating has moved"), text, [Choice("close", _("Close"), close, True)])


def open_file(games: Games, boards: Boards, path: Path) -> Route:
    """Open a record or a board file. Returns the route to it, or to an error message."""
    try:
        return _import_file(games, boards, read_bytes(path), path.name, path)
    except FileError as error:
        return bad_file(path, error)


def open_pasted(games: Games, boards: Boards, text: str) -> Route:
    """Open a pasted record or board. Returns the route to it, or to an error message."""
    if not text.strip():
        return Ask(
            _("Nothing to paste"),
            _("Copy an invitation, a code or a game's record first, from a mail or a chat."),
        )
    try:
        return _import_file(games, boards, text.encode(errors="replace"), "pasted.toml", None)
    except FileError as error:
        return Ask(_("That text cannot be used"), str(error))


def not_saved_yet(reason: str) -> Route:
    text = _("It could not be saved yet: {reason}. The game keeps trying.")
    return Ask(_("Not saved"), text.format(reason=reason))


def bad_file(path: Path, error: FileError) -> Route:
    return Ask(_("That file cannot be used"), f"{path.name}\n{error}")


def _import_file(
    games: Games, boards: Boards, data: bytes, name: str, source: Path | None
) -> Route:
    """Import a file's content, and return the route to it.

    A record opens where it stopped, a board sets up a game, and an invitation or a code leads to
    its game.
    """
    content = parse_arrival(data)
    if isinstance(content, str):
        return OpenLines(content)
    if isinstance(content, Record):
        return ToTable(games.import_game(content))
    if board := boards.import_board(data, name) or source:
        return Then(ToTitle(), ToSetup(board))
    return not_saved_yet(games.failure)
