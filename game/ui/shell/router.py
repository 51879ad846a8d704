"""Maps each route to its screen."""

from functools import partial

from game.learning.analysis import Analyse, Analysis
from game.learning.lessons import LESSON_ON_MATCHING
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.puzzles import Theme
from game.learning.practice.solved import Solved
from game.learning.review_cache import ReviewCache
from game.play.kinds import kind_of
from game.play.record import Record
from game.remote.post import Post
from game.storage.archive_index import ArchiveIndex
from game.storage.boards import Boards
from game.storage.city_draft import CityDraft
from game.storage.games import Games
from game.storage.home import Home
from game.storage.profiles import Profiles
from game.storage.settings import SettingsFile
from game.thinker.client import Thinker
from game.ui.kit.field import TypeInto
from game.ui.kit.node import Route
from game.ui.kit.screen import Screen
from game.ui.navigation import far_routes, routes, starting
from game.ui.navigation.services import Desktop, Speaker
from game.ui.screens.dialog import Dialog
from game.ui.screens.editor.editor import CityEditor
from game.ui.screens.editor.sheets import CityName, DistrictSheet, ToCityName, ToDistrict
from game.ui.screens.keyboard import Keyboard
from game.ui.screens.learn.exercise import ExerciseScreen
from game.ui.screens.learn.forecast import ForecastScreen
from game.ui.screens.learn.lesson import LessonScreen
from game.ui.screens.learn.lesson_list import LessonList
from game.ui.screens.learn.puzzle_list import PuzzleList
from game.ui.screens.learn.puzzles import PuzzlesScreen
from game.ui.screens.learn.rules import Rules
from game.ui.screens.options.keys import Keys
from game.ui.screens.options.languages import Languages
from game.ui.screens.options.relays import RelayList
from game.ui.screens.options.settings import SettingsScreen
from game.ui.screens.play.first_steps import FirstSteps
from game.ui.screens.play.game import GameScreen
from game.ui.screens.play.moves_so_far import MovesSoFar
from game.ui.screens.play.overlay import Overlay
from game.ui.screens.play.pause import Pause
from game.ui.screens.play.tracker import Tracker
from game.ui.screens.play.watching import Watching
from game.ui.screens.progress.calendar import CalendarScreen
from game.ui.screens.progress.challenge import ChallengeSheet
from game.ui.screens.progress.guild import Guild
from game.ui.screens.progress.players import Players, ProfileSheet
from game.ui.screens.progress.statistics import StatisticsScreen
from game.ui.screens.results.epilogues import Epilogue, epilogue_for
from game.ui.screens.results.results import Results
from game.ui.screens.review.move_list import ReviewedMoves
from game.ui.screens.review.moves import ReviewedMove
from game.ui.screens.review.summary import ReviewSummary
from game.ui.screens.saved.files import Files
from game.ui.screens.saved.games import GamesScreen
from game.ui.screens.saved.sharing import Sharing
from game.ui.screens.setup.seating import ToDeal, ToSeat
from game.ui.screens.setup.setup import Setup
from game.ui.screens.setup.sheets import DealSheet, SeatSheet
from game.ui.screens.title import Title


class Router:
    """Creates the screen for a route, and hands it the services that it needs."""

    def __init__(
        self,
        home: Home,
        settings: SettingsFile,
        games: Games,
        boards: Boards,
        profiles: Profiles,
        archive_index: ArchiveIndex,
        thinker: Thinker,
        sound: Speaker,
        desktop: Desktop,
        post: Post,
    ) -> None:
        self.post = post
        self.settings, self.games, self.boards = settings, games, boards
        self.thinker, self.sound, self.desktop = thinker, sound, desktop
        self.archive_index, self.review_cache = archive_index, ReviewCache(home)
        self.home, self.profiles = home, profiles

    @property
    def solved(self) -> Solved:
        return Solved(self.home, self.profiles.folders())

    def mistakes_of(self, person: str | None = None) -> Mistakes:
        return Mistakes(self.home, self.profiles.folders(person))

    def screen_for(self, route: Route) -> Screen:
        settings, games, boards, archive_index = (
            self.settings,
            self.games,
            self.boards,
            self.archive_index,
        )
        analyse = partial(Analysis, thinker=self.thinker, review_cache=self.review_cache)
        profiles = self.profiles
        at_table = self.thinker, settings, self.sound
        match route:
            case routes.Ask():
                return Dialog(route)
            case routes.ToTitle():
                return Title(games, profiles, archive_index, self.post)
            case routes.ToRules():
                return Rules(route, self.solved, profiles.current, self.sound)
            case routes.ToPuzzles():
                return PuzzlesScreen(
                    lambda: self.solved, self.mistakes_of(), profiles.current.player
                )
            case routes.ToPuzzleList(theme):
                return PuzzleList(Theme(theme), self.solved, profiles.current.player)
            case routes.ToExercise():
                return ExerciseScreen(route, *at_table)
            case routes.ToForecast():
                return ForecastScreen(route, *at_table)
            case routes.ToSettings():
                return SettingsScreen(settings, self.sound)
            case routes.ToLanguages():
                return Languages(settings)
            case routes.ToKeys():
                return Keys()
            case routes.ToGames():
                return GamesScreen(games, profiles, archive_index, analyse, self.post)
            case routes.ToFiles():
                return Files(games, boards)
            case routes.ToStatistics():
                return StatisticsScreen(games, profiles, archive_index, analyse)
            case routes.ToPlayers():
                return Players(profiles, archive_index)
            case routes.ToProfile(id):
                return ProfileSheet(id, profiles)
            case routes.ToCalendar():
                return CalendarScreen(games, profiles, archive_index, self.desktop)
            case routes.ToGuild():
                return Guild(route, games, profiles, archive_index)
            case routes.ToChallenge():
                return ChallengeSheet(route, games, profiles)
            case routes.ToWatching():
                return Watching(route, *at_table)
            case routes.ToSetup(board):
                stores = settings, games, boards, profiles, archive_index
                return Setup(board, *stores, self.post)
            case ToSeat(seating, seat):
                return SeatSheet(seating, seat)
            case ToDeal(seating):
                return DealSheet(seating)
            case routes.ToLesson(number):
                return LessonScreen(number, profiles, settings, self.sound, self._start_a_game)
            case routes.ToLessons():
                return LessonList(profiles.current)
            case routes.ToTable(match):
                screen = GameScreen(analyse(match, with_stand_in=True), *at_table)
                screen.overlays[:0] = self._first_steps(match.record)
                return screen
            case routes.ToPause(match):
                return Pause(match, games)
            case routes.ToSharing():
                return Sharing(route, games, self.desktop)
            case routes.ToMovesSoFar(history, turns):
                return MovesSoFar(history, turns, self.thinker)
            case routes.ToTracker(view):
                return Tracker(view)
            case routes.ToResults(analysis):
                return Results(route, self._epilogue(analysis), archive_index, settings, self.sound)
            case routes.ToReview():
                return ReviewSummary(route, self.mistakes_of)
            case routes.ToReviewedMove():
                return ReviewedMove(route, games)
            case routes.ToReviewedMoves():
                return ReviewedMoves(route)
            case routes.ToCityEditor(board, source, choose):
                draft = CityDraft(self.home, boards, board, source)
                return CityEditor(draft, choose, games, self.desktop)
            case ToCityName():
                return CityName(route)
            case ToDistrict():
                return DistrictSheet(route)
            case TypeInto():
                return Keyboard(route)
            case routes.ToRelays():
                return RelayList(settings)
        return self._far_screen_for(route, analyse)

    def _far_screen_for(self, route: Route, analyse: Analyse) -> Screen:
        """These screens load the cryptography, which nobody else should have to wait for."""
        from game.ui.screens.far_away.greetings import Greetings
        from game.ui.screens.far_away.joining import Joining
        from game.ui.screens.far_away.menu import FarMenu
        from game.ui.screens.far_away.table import FarTable

        match route:
            case far_routes.ToJoining(invitation):
                return Joining(invitation, self.post.games, self.profiles, self.settings.now)
            case far_routes.ToFarTable(game):
                at_table = self.thinker, self.settings, self.sound
                return FarTable(game, self.games, analyse, self.desktop, *at_table)
            case far_routes.ToFarMenu(game):
                return FarMenu(game, self.games, self.desktop)
            case far_routes.ToGreetings(game):
                return Greetings(game)
        raise LookupError(f"No screen has the route {route}.")

    def _epilogue(self, analysis: Analysis) -> Epilogue:
        record = analysis.match.record
        services = analysis, self.games, self.profiles, self.desktop, self.settings.now.wants_rating
        if kind_of(record).is_shared and (game := self.post.games.all.get(record.identity)):
            from game.ui.screens.far_away.epilogue import FarEpilogue

            return FarEpilogue(*services, game=game, far_games=self.post.games)
        return epilogue_for(analysis)(*services)

    def _first_steps(self, record: Record) -> list[Overlay]:
        """For someone's first game, unless the tutorial has taught them to match."""
        ids = [each.profile for each in record.players if each.is_person]
        profile = self.profiles.get(ids[0]) if len(ids) == 1 else None
        if not profile or profile.briefed or profile.lesson > LESSON_ON_MATCHING:
            return []
        if self.archive_index.refresh().career(profile.id).games:
            return []
        return [FirstSteps(partial(self.profiles.change, profile.id, briefed=True))]

    def _start_a_game(self) -> Route:
        career = self.archive_index.refresh().career()
        return starting.suggested_game(self.games, self.profiles, career, self.settings.now)
