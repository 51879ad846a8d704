"""The ways into a game that are not set-up: a saved one, the daily deal, a lesson, a file."""

from datetime import date
from functools import partial
from pathlib import Path

from game.i18n import _
from game.session.formats.any_file import parse_any
from game.session.formats.text import FileError, read_bytes
from game.session.lessons import lessons
from game.session.new_game import DAILY_LEVEL, daily
from game.session.player import Player
from game.session.record import Record
from game.session.storage.boards import Boards
from game.session.storage.games import Games
from game.session.storage.settings import Settings
from game.ui.kit.node import Route
from game.ui.screens.dialog import cancel
from game.ui.screens.routes import Ask, Choice, Then, ToLesson, ToSetup, ToTable, ToTitle
from game.ui.table.characters import CHARACTERS, default_name


def person_of(settings: Settings) -> Player:
    people = (player for player in settings.players if not player.level)
    return next(people, Player(default_name(0), portrait=1))


def begin(games: Games, record: Record) -> Route:
    return ToTable(games.begin(record))


def resume(games: Games, path: Path) -> Route:
    if match := games.open(path):
        return ToTable(match)
    text = _("That game is no longer there. It may be open in another window.")
    return Then(ToTitle(), Ask(_("Game not found"), text))


def daily_deal(games: Games, settings: Settings) -> Route:
    name = CHARACTERS[DAILY_LEVEL].name
    record = daily(person_of(settings), name, date.today())
    if path := games.under_way(record):
        return resume(games, path)
    text = _(
        "Today everyone gets the same tiles, against {name}. "
        "Afterwards you see what Clara the architect scores from your seat."
    )
    play = Choice("play", _("Play"), partial(begin, games, record), primary=True)
    return Ask(_("Daily deal"), text.format(name=name), (play, cancel()))


def tutorial(settings: Settings) -> Route:
    if not 0 < settings.lesson < len(lessons()):
        return ToLesson(0)
    text = _("You left off at lesson {number} of {count}.")
    choices = (
        Choice("continue", _("Continue"), partial(ToLesson, settings.lesson), primary=True),
        Choice("again", _("Start again"), partial(ToLesson, 0)),
        cancel(),
    )
    return Ask(
        _("Tutorial"), text.format(number=settings.lesson + 1, count=len(lessons())), choices
    )


def open_file(games: Games, boards: Boards, path: Path) -> Route:
    try:
        return _bring_in(games, boards, read_bytes(path), path.name, path)
    except FileError as error:
        return bad_file(path, error)


def open_pasted(games: Games, boards: Boards, text: str) -> Route:
    if not text.strip():
        return Ask(_("Nothing to paste"), _("Copy a game's record first, from a mail or a chat."))
    try:
        return _bring_in(games, boards, text.encode(errors="replace"), "pasted.toml", None)
    except FileError as error:
        return Ask(_("That text cannot be used"), str(error))


def bad_file(path: Path, error: FileError) -> Route:
    return Ask(_("That file cannot be used"), f"{path.name}\n{error}")


def _bring_in(games: Games, boards: Boards, data: bytes, name: str, source: Path | None) -> Route:
    """A record opens where it stopped, and a board sets up a game."""
    content = parse_any(data)
    if isinstance(content, Record):
        return ToTable(games.bring_in(content))
    if board := boards.bring_in(data, name) or source:
        return Then(ToTitle(), ToSetup(board))
    return Ask(_("Not saved"), _("The board could not be saved."))
