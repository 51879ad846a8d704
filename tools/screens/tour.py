"""A walk through every screen. It stops wherever there is something to look at."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from game.rules.moves import Move, legal_moves, move_points
from game.session.lessons import Do, lessons
from game.session.match import Match
from game.session.new_game import new_game
from game.session.record import Origin, Player, Record
from game.ui.robot import Robot
from game.ui.scenes.results import Results
from game.ui.scenes.review_summary import ReviewSummary
from game.ui.scenes.rules import PAGES
from game.ui.table.game_scene import GameScene
from game.ui.table.tutorial import Tutorial
from tools.samples import played, sample_game

LONG_NAME = "Wilhelmine Müller-Lüdenscheidt von Würzb"
Stops = Iterator[str]


def tour(robot: Robot, players: int, name: str) -> Stops:
    game = sample_game(players, name)
    yield from menus(robot, players, name)
    yield from table(robot, game)
    yield from ending(robot, game)
    yield from records(robot, game)


def menus(robot: Robot, players: int, name: str) -> Stops:
    yield "title"
    robot.click("new", *["add"] * (players - 2), ("name", 0))
    robot.type(name)
    yield "setup"
    for level in range(6):
        robot.click(("who", 1), "board")
        yield f"setup-level-{level}"
    robot.click("own")
    yield "own-board"
    robot.click(1, "back", "daily")
    yield "daily"
    robot.click(1, "rules")
    for page in range(len(PAGES)):
        yield f"rules-{page + 1}"
        robot.click("next")
    robot.click("back", "settings")
    yield "settings"
    robot.click("keys")
    yield "keys"
    robot.click("back", "back", "games")
    yield "games-empty"
    robot.click("back", "statistics")
    yield "statistics-empty"
    robot.app.go.open_file(Path(__file__))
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
    app.go.table(Match(game.up_to(turn)))
    scene = robot.table
    assert isinstance(scene, GameScene)
    yield "table"
    robot.hover(("slot", (scene.match.position.table.mayor + 2) % 5))
    yield "table-disc"
    robot.click("hint")
    robot.wait(lambda: scene.aids.hint)
    yield "table-hint"
    robot.click(("advice", 1), "close hint", ("log", turn - 1))
    yield "history"
    robot.click("back", "bag")
    yield "tracker"
    robot.click("back", "menu")
    yield "pause"
    robot.click("give up")
    yield "give-up"
    robot.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    robot.click(("hand", scene.flow.shown.place_of(move.tile)))
    robot.hover(("plot", (move.district, move.plot)))
    yield "table-plots"
    robot.click(("plot", ((move.district + 3) % 15, 0)))
    yield "table-refusal"
    robot.build(move)
    robot.hover(("crane", move.crane))
    yield "table-crane"
    robot.click(("crane", move.crane))
    robot.step(0.95)
    yield "table-rising"
    robot.click(("slot", move.take))
    yield "table-take"
    robot.click(("slot", move.take))
    robot.wait(lambda: scene.flow.shown.active == 1 and scene.flow.shown.tally, 0.05)
    yield "table-rival"
    people = tuple(replace(player, level=None) for player in game.players)
    app.go.table(Match(replace(game.up_to(turn), players=people)))
    yield "table-curtain"


def ending(robot: Robot, game: Record) -> Stops:
    app, players = robot.app, len(game.players)
    app.go.begin(game.up_to(len(game.moves) - players - 1))
    flow = robot.table.flow
    robot.wait(lambda: flow.shown.banner)
    yield "last-round"
    robot.await_turn()
    yield "last-turn"
    robot.play(legal_moves(flow.match.position.view())[0])
    robot.wait(lambda: isinstance(app.scene, Results))
    robot.step(2)
    yield "results"
    robot.click("review")
    yield "review-waiting"
    summary = app.scene
    assert isinstance(summary, ReviewSummary)
    robot.wait(lambda: summary.review)
    yield "review"
    assert summary.review
    robot.click(summary.review.costliest(0)[0])
    yield "review-move"


def records(robot: Robot, game: Record) -> Stops:
    app = robot.app
    for number in range(1, 9):
        duel = new_game("frankfurt", (game.players[0], Player("Lotte", "apprentice")), 0, number)
        losses = (70.0 - 4 * number + 9 * (number % 3), 60.0)
        duel = replace(
            played(duel, 54, "journeyman"),
            losses=losses,
            origin=Origin.FRESH,
        )
        app.games.begin(duel)
    app.games.begin(game.up_to(9))
    app.go.title()
    robot.click("games")
    robot.wait(lambda: not robot.step())
    yield "games-unfinished"
    robot.click(("list", True))
    yield "games-finished"
    robot.click("back", "statistics")
    yield "statistics"


def tutorial(robot: Robot) -> Stops:
    robot.app.go.lesson(0)
    for number, lesson in enumerate(lessons(), 1):
        for index, step in enumerate(lesson.steps, 1):
            scene = robot.table
            assert isinstance(scene, Tutorial)
            robot.wait(lambda: not robot.step(0.25))
            yield f"tutorial-{number}-{index}"
            robot.click(*[scene.wanted] * (2 if step.do == Do.TAKE else 1))
