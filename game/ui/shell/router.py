"""The screen for each route, and the services that it is handed."""

from dataclasses import dataclass

from game.session.storage.boards import Boards
from game.session.storage.games import Games
from game.session.storage.ledger import Ledger
from game.session.storage.settings import SettingsFile
from game.session.thinker import Thinker
from game.ui.kit.node import Route
from game.ui.kit.screen import Screen
from game.ui.screens import routes
from game.ui.screens.dialog import Dialog
from game.ui.screens.files import Files
from game.ui.screens.games import GamesScreen
from game.ui.screens.history import History
from game.ui.screens.keys import Keys
from game.ui.screens.pause import Pause
from game.ui.screens.play.game import GameScreen
from game.ui.screens.play.lesson import LessonScreen
from game.ui.screens.results import Results
from game.ui.screens.review.moves import ReviewedMove
from game.ui.screens.review.summary import ReviewSummary
from game.ui.screens.rules import Rules
from game.ui.screens.services import Desktop, Speaker
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.setup.setup import Setup
from game.ui.screens.setup.sheets import DealSheet, SeatSheet
from game.ui.screens.sharing import Sharing
from game.ui.screens.statistics import StatisticsScreen
from game.ui.screens.title import Title
from game.ui.screens.tracker import Tracker


@dataclass(frozen=True)
class Router:
    settings: SettingsFile
    games: Games
    boards: Boards
    ledger: Ledger
    thinker: Thinker
    sound: Speaker
    desktop: Desktop

    def screen_for(self, route: Route) -> Screen:
        settings, games, boards, ledger = self.settings, self.games, self.boards, self.ledger
        match route:
            case routes.Ask():
                return Dialog(route)
            case routes.ToTitle():
                return Title(games, settings)
            case routes.ToRules():
                return Rules(self.sound)
            case routes.ToSettings():
                return SettingsScreen(settings, self.sound)
            case routes.ToKeys():
                return Keys()
            case routes.ToGames():
                return GamesScreen(games, boards, ledger, self.thinker, self.desktop)
            case routes.ToFiles():
                return Files(games, boards)
            case routes.ToStatistics():
                return StatisticsScreen(games, ledger, self.thinker)
            case routes.ToSetup(board):
                return Setup(board, settings, games, boards, ledger, self.desktop)
            case routes.ToSeat(seating, seat):
                return SeatSheet(seating, seat)
            case routes.ToDeal(seating):
                return DealSheet(seating)
            case routes.ToLesson(number):
                return LessonScreen(number, self.thinker, settings, self.sound)
            case routes.ToTable(match):
                return GameScreen(match, self.thinker, settings, self.sound)
            case routes.ToPause(match):
                return Pause(match, games)
            case routes.ToSharing():
                return Sharing(route, games, self.desktop)
            case routes.ToHistory(match, turns):
                return History(match, turns)
            case routes.ToTracker(view):
                return Tracker(view)
            case routes.ToResults():
                return Results(route, games, ledger, settings, self.sound)
            case routes.ToReview():
                return ReviewSummary(route)
            case routes.ToReviewedMove():
                return ReviewedMove(route, games)
        raise LookupError(f"No screen has the route {route}.")
