"""A walk through every screen. It stops wherever there is something to look at."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.ai.level_list import LEVELS
from game.formats.built_in_boards import built_in_board
from game.learning.lessons import StepKind, lessons
from game.learning.practice.principles import PRINCIPLES
from game.play.clock import now
from game.play.highlights import reactions
from game.play.match import Match
from game.play.player import Player
from game.play.record import Origin, Record, new_id
from game.progress.new_game import new_game
from game.rules.board import Reward
from game.rules.moves import Move, coins_after, legal_moves, move_points
from game.ui.navigation import routes
from game.ui.navigation.starting import begin
from game.ui.screens.learn.lesson import LessonScreen
from game.ui.screens.learn.rule_pages import RULE_PAGES
from game.ui.screens.play.game import GameScreen
from game.ui.screens.results.results import Results
from game.ui.shell.robot import Robot
from game.ui.table import ids
from tools.samples import played, sample_game
from tools.screens.far_away import far_away
from tools.screens.household import household
from tools.screens.learning import learning

LONG_NAME = "Wilhelmine Müller-Lüdenscheidt von Würzb"
Stops = Iterator[str]


def tour(robot: Robot, players: int, name: str) -> Stops:
    game = sample_game(players, name)
    yield from menus(robot, players, name)
    yield from table(robot, game)
    yield from asides(robot, game)
    yield from ending(robot, game)
    yield from learning(robot)
    yield from records(robot, game)
    yield from household(robot, name)
    yield from far_away(robot, players, name)


def menus(robot: Robot, players: int, name: str) -> Stops:
    yield "title"
    robot.click("new", *["add"] * (players - 2), "seat.0", "name")
    robot.type(name)
    yield "seat-person"
    robot.click("back", "seat.1")
    yield "seat-computer"
    robot.click("back")
    yield "setup"
    for number, level in enumerate(LEVELS[1:]):
        robot.click(f"board.{number % 3}", f"level.{level}")
        yield f"setup-{level}"
    robot.click("more", "starter")
    yield "start-and-deal"
    robot.click("back", "own")
    yield "editor"
    robot.click("district.3")
    robot.type("Westend")
    robot.click("offer.double")
    yield "editor-district"
    robot.tap_at(robot.place_of("name"))
    yield "keyboard"
    robot.click("back", "back")
    yield "editor-problems"
    robot.click("city.name")
    yield "editor-name"
    robot.click("back", "cancel", "back", "back", "daily")
    yield "daily"
    robot.click("back", "guild")
    yield "guild"
    robot.click("back", "rules")
    for page in range(len(RULE_PAGES)):
        yield f"rules-{page + 1}"
        robot.click("next")
    robot.click("tutorial")
    yield "lessons"
    robot.click("cancel", "principles")
    for page in range(len(PRINCIPLES)):
        yield f"principle-{page + 1}"
        robot.click("next")
    robot.click("back", "settings")
    yield "settings"
    robot.click("language")
    yield "languages"
    robot.click("back", "keys")
    yield "keys"
    robot.click("back", "back", "games")
    yield "games-empty"
    robot.click("open")
    yield "files"
    robot.click("back", "back", "statistics")
    yield "statistics-empty"
    robot.app.open_file(Path(__file__))
    yield "bad-file"


def crane_moment(game: Record) -> tuple[int, Move]:
    positions, _ = game.replay()
    options = [
        (turn, move)
        for turn in range(len(game.moves) // 5, len(game.moves) - 8)
        if not turn % len(game.players)
        for move in legal_moves(positions[turn].view())
        if move.crane
    ]
    return max(options, key=lambda option: move_points(positions[option[0]].table, option[1]))


def table(robot: Robot, game: Record) -> Stops:
    app, (turn, move) = robot.app, crane_moment(game)
    app.go(routes.ToTable(Match(game.up_to(turn))))
    screen, plot = robot.table, ids.plot(move.address)
    assert isinstance(screen, GameScreen)
    yield "table"
    robot.hover(ids.disc((screen.match.position.table.mayor + 2) % 5))
    yield "table-disc"
    seen = [place for place, tile in enumerate(screen.director.shown.tiles_of(1)) if tile]
    robot.hover(ids.held(1, seen[0], 0))
    yield "table-seen"
    robot.click("hint")
    robot.wait(lambda: screen.hint.cards)
    yield "table-hint"
    robot.click("show me")
    robot.wait(lambda: not robot.step() and app.stage.nodes["again"].usable)
    yield "table-show-me"
    robot.click("back", "advice", "close hint", "moves")
    robot.click(next(id for id in app.stage.nodes if id.startswith("why")))
    robot.wait(lambda: robot.has("close"))
    yield "history-why"
    robot.press(pygame.K_ESCAPE)
    yield "history"
    robot.click("back", ids.BAG)
    yield "tracker"
    robot.click("back", "menu")
    yield "pause"
    robot.click("share")
    yield "share"
    robot.click("back", "give up")
    yield "give-up"
    robot.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    robot.click(ids.hand(screen.director.shown.place_of(move.tile)))
    robot.hover(plot)
    yield "table-plots"
    robot.push(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    yield "table-gamepad"
    robot.click(ids.plot(((move.district + 3) % 15, 0)))
    yield "table-refusal"
    robot.click(plot)
    robot.wait(lambda: not screen.director.timeline)
    robot.hover(ids.crane(move.crane))
    yield "table-crane"
    robot.click("hint")
    robot.wait(lambda: screen.hint.cards)
    yield "table-hint-midway"
    robot.click("close hint")
    robot.click(ids.crane(move.crane))
    robot.wait(lambda: len(screen.director.shown.flying) > 4 or not screen.director.timeline, 0.05)
    robot.step(0.35)
    yield "table-flourish"
    robot.click(ids.disc(move.take))
    yield "table-take"
    robot.click(ids.disc(move.take))
    robot.wait(lambda: screen.director.shown.active == 1 and screen.director.shown.tally, 0.05)
    yield "table-rival"


def _doubles(move: Move) -> bool:
    return move.crane == Reward.DOUBLE


def asides(robot: Robot, game: Record) -> Stops:
    """What the dock says only now and then."""
    app, count = robot.app, len(game.players)
    tables = [position.table for position in game.replay()[0]]
    app.go(routes.ToTable(Match(game.up_to(min(reactions(tables, range(1, count))) + 1))))
    robot.await_turn()
    yield "table-remark"
    people = tuple(replace(player, level=None) for player in game.players)
    app.go(routes.ToTable(Match(replace(game.up_to(count), players=people))))
    yield "table-curtain"
    app.go(routes.ToTable(match := Match(game.up_to(0))))
    robot.build(legal_moves(match.position.view())[-1])
    robot.wait(lambda: not robot.director.timeline)
    yield "table-no-crane"
    app.notices.add(f"{LONG_NAME}. " * 2)
    robot.step()
    yield "table-notice"
    robot.click("notice")
    match = Match(replace(game, board=built_in_board("both offers", 0), moves=()))
    while match.position.table.mover or not any(map(_doubles, legal_moves(match.position.view()))):
        match.play(
            max(legal_moves(match.position.view()), key=partial(coins_after, match.position.table))
        )
    move = next(filter(_doubles, legal_moves(match.position.view())))
    app.go(routes.ToTable(match))
    robot.build(move)
    robot.wait(lambda: not robot.director.timeline)
    yield "table-two-offers"
    app.settings.change(coach=True)
    app.go(routes.ToTable(match := Match(game.up_to(crane_moment(game)[0]))))
    at = match.position
    robot.play(min(legal_moves(at.view()), key=lambda move: move_points(at.table, move)))
    robot.wait(lambda: robot.has("retry"))
    yield "table-coach"
    app.settings.change(coach=False)


def ending(robot: Robot, game: Record) -> Stops:
    app, players = robot.app, len(game.players)
    app.go(begin(app.games, game.up_to(len(game.moves) - players - 1)))
    director = robot.director
    robot.wait(lambda: director.shown.announcement)
    yield "table-last-round"
    robot.await_turn()
    yield "table-last-turn"
    robot.play(legal_moves(robot.table.match.position.view())[0])
    robot.wait(lambda: isinstance(app.screen, Results))
    robot.step(0.9)
    yield "results-counting"
    robot.wait(lambda: robot.has("review"))
    yield "results"
    robot.click("table")
    yield "table-over"
    robot.click("results", "review")
    yield "review-waiting"


def records(robot: Robot, game: Record) -> Stops:
    app = robot.app
    for number in range(1, 9):
        rival = Player("Lotte", "apprentice") if number > 1 else Player("Fritz", "labourer")
        duel = new_game("frankfurt", (app.profiles.current.player, rival), 0, number)
        duel = replace(duel, rated=True, ended=now())
        losses = (70.0 - 4 * number + 9 * (number % 3), 60.0)
        app.games.begin(replace(played(duel, 54, "journeyman"), losses=losses, origin=Origin.FRESH))
    app.games.begin(replace(game.up_to(21), id=new_id()))
    app.notices.add(f"{LONG_NAME}. " * 3)
    app.go(routes.ToTitle())
    yield "title-notice"
    robot.click("games")
    robot.wait(lambda: not robot.step())
    yield "games-unfinished"
    robot.click("notice", "finished")
    robot.wait(lambda: not robot.step())
    yield "games-finished"
    robot.click("back", "statistics")
    yield "statistics"
    robot.click("back", "new")
    yield "setup-known"


def tutorial(robot: Robot) -> Stops:
    robot.app.go(routes.ToLesson(0))
    for number, lesson in enumerate(lessons(), 1):
        for index, step in enumerate(lesson.steps, 1):
            screen = robot.table
            assert isinstance(screen, LessonScreen)
            robot.wait(lambda: not robot.step(0.25))
            yield f"tutorial-{number}-{index}"
            robot.click(*[screen.wanted] * (2 if step.do == StepKind.TAKE else 1))
