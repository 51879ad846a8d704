"""The ways from one screen to another, so that scenes need not know each other.

A scene is imported when it is first needed, so that the title is up sooner.
"""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.i18n import _
from game.session.analysis import Analysis
from game.session.formats.any_file import load_any
from game.session.formats.record_file import write_record
from game.session.formats.text import FileError, to_bytes
from game.session.lessons import lessons
from game.session.match import Match
from game.session.new_game import DAILY_LEVEL, daily
from game.session.record import Player, Record
from game.ui.characters import CHARACTERS
from game.ui.desktop import show_folder
from game.ui.scenes.dialog import Choice, Dialog
from game.ui.scenes.title import Title

if TYPE_CHECKING:
    from game.ui.app import App

# After this many errors in a row the game gives up, instead of showing one for ever.
MOST_ERRORS = 3


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._errors = 0

    def title(self) -> None:
        self._app.show(Title(self._app))

    def setup(self) -> None:
        from game.ui.scenes.setup import Setup

        self._app.push(Setup(self._app))

    def rules(self) -> None:
        from game.ui.scenes.rules import Rules

        self._app.push(Rules(self._app))

    def settings(self) -> None:
        from game.ui.scenes.settings import SettingsScene

        self._app.push(SettingsScene(self._app))

    def keys(self) -> None:
        from game.ui.scenes.keys import Keys

        if not isinstance(self._app.scene, Keys):
            self._app.push(Keys(self._app))

    def games(self) -> None:
        from game.ui.scenes.games_list import GamesList

        self._app.push(GamesList(self._app))

    def statistics(self) -> None:
        from game.ui.scenes.statistics import StatisticsScene

        self._app.push(StatisticsScene(self._app))

    def tutorial(self) -> None:
        reached = self._app.settings.lesson
        if not 0 < reached < len(lessons()):
            self.lesson(0)
            return
        text = _("You left off at lesson {number} of {count}.")
        choices = (
            Choice(_("Continue"), partial(self.lesson, reached), primary=True),
            Choice(_("Start again"), partial(self.lesson, 0)),
            Choice(_("Cancel")),
        )
        text = text.format(number=reached + 1, count=len(lessons()))
        self._app.push(Dialog(self._app, _("Tutorial"), text, choices))

    def lesson(self, number: int) -> None:
        """After the last lesson comes a real game's set-up."""
        from game.ui.table.tutorial import Tutorial

        self._app.change(lesson=number)
        if number < len(lessons()):
            self._app.show(Tutorial(self._app, self._person(), number))
        else:
            self._app.change(welcomed=True)
            self.title()
            self.setup()

    def daily(self) -> None:
        record = daily(self._person(), CHARACTERS[DAILY_LEVEL].name, date.today())
        for path in self._app.games.unfinished():
            other = self._app.games.load(path)
            if other and (other.origin, other.number) == (record.origin, record.number):
                self.resume(path)
                return
        text = _(
            "Today everyone gets the same tiles, against {name}. "
            "Afterwards you see what Clara the architect scores from your seat."
        ).format(name=CHARACTERS[DAILY_LEVEL].name)
        choices = Choice(_("Play"), partial(self.begin, record), primary=True), Choice(_("Cancel"))
        self._app.push(Dialog(self._app, _("Daily deal"), text, choices))

    def begin(self, record: Record) -> None:
        self.table(self._app.games.begin(record))

    def resume(self, path: Path) -> None:
        if match := self._app.games.open(path):
            self.table(match)
        else:
            self._app.notices.add(
                _("That game is no longer there. It may be open in another window.")
            )
            self.title()

    def table(self, match: Match) -> None:
        from game.ui.table.game_scene import GameScene

        self._errors = 0
        self._app.show(GameScene(self._app, match))

    def review(self, analysis: Analysis) -> None:
        from game.ui.scenes.review_summary import ReviewSummary

        self._app.push(ReviewSummary(self._app, analysis))

    def review_file(self, path: Path) -> None:
        from game.ui.scenes.review_summary import ReviewSummary

        if match := self._app.games.open(path):
            analysis = Analysis(match, self._app.thinker, with_rival=False)
            self._app.push(ReviewSummary(self._app, analysis, own=True))

    def export(self, record: Record) -> None:
        if path := self._app.games.export(to_bytes(write_record(record))):
            show_folder(path.parent)

    def open_file(self, path: Path) -> None:
        """A record opens where it stopped, and a board sets up a game."""
        from game.ui.scenes.setup import Setup

        try:
            content = load_any(path)
            if isinstance(content, Record):
                self.table(self._app.games.bring_in(content))
            else:
                board = self._app.boards.bring_in(path.read_bytes(), path.name)
                self.title()
                self._app.push(Setup(self._app, board))
        except FileError as error:
            self.report(path, error)

    def report(self, path: Path, error: FileError) -> None:
        self.tell(_("That file cannot be used"), f"{path.name}\n{error}")

    def recover_from(self, error: Exception) -> None:
        """After an unexpected error: save, write a log, and say where it is."""
        from game.session.storage.crashes import write_log
        from game.ui.table.game_scene import GameScene

        app = self._app
        matches = [scene.match for scene in app.scenes if isinstance(scene, GameScene)]
        app.games.flush()
        log = write_log(app.home, error, matches[0].record if matches else None)
        self._errors += 1
        if self._errors > MOST_ERRORS:
            raise error
        app.thinker.close()
        self.title()
        text = _(
            "Your game is saved, and you can continue it. The details are in this file:\n{path}"
        )
        self.tell(_("Something went wrong"), text.format(path=log) if log else str(error))

    def tell(self, heading: str, text: str) -> None:
        self._app.push(Dialog(self._app, heading, text, [Choice(_("Close"), primary=True)]))

    def _person(self) -> Player:
        from game.ui.scenes.seat_card import default_name

        people = (player for player in self._app.settings.players if not player.level)
        return next(people, Player(default_name(0), portrait=1))
