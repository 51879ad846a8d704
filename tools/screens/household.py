"""The tour's stops among the profiles, in the guild and in the calendar."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from game.play import clock
from game.play.player import Player
from game.play.record import Origin, Record
from game.progress.challenges import challenges
from game.progress.new_game import daily, new_game
from game.rules.table import turns_in_game
from game.ui.navigation import routes, starting
from game.ui.shell.robot import Robot
from tools.samples import played

TURNS = turns_in_game(2)


def household(robot: Robot, name: str) -> Iterator[str]:
    yield from _guild(robot)
    yield from _calendar(robot)
    yield from _players(robot, name)


def _finish(robot: Robot, game: Record) -> None:
    """Its last moves are made at the table."""
    last = max(turn for turn in range(len(game.moves)) if turn % len(game.players) in game.people)
    robot.app.go(starting.begin(robot.app.games, game.up_to(last)))
    robot.play(game.moves[last])
    robot.wait(lambda: robot.has("review"))


def _guild(robot: Robot) -> Iterator[str]:
    person = robot.app.profiles.current.player
    game = new_game("frankfurt", (Player("Anton", "journeyman"), person), 0, 3)
    _finish(robot, replace(played(game, TURNS), origin=Origin.FRESH, rated=True))
    yield "results-step"
    robot.click("guild")
    yield "guild-ladder"
    robot.click("challenges", "challenge.both-offers")
    yield "challenge"
    robot.click("play")
    robot.await_turn()
    yield "table-challenge"
    robot.click("menu")
    yield "pause-challenge"
    game = challenges()["no-crane"].game(person)
    _finish(robot, replace(game, moves=challenges()["no-crane"].model_game.moves))
    yield "results-challenge"
    robot.click("challenges")
    yield "guild-challenges"


def _calendar(robot: Robot) -> Iterator[str]:
    app, today = robot.app, clock.today()
    person = app.profiles.current.player
    for ago, level in ((1, "master"), (2, "apprentice"), (4, "foreman")):
        day = today - timedelta(ago)
        game = played(daily(person, "Hedwig", day), TURNS, level)
        app.games.begin(replace(game, started=f"{day}T12:00:00"))
    _finish(robot, played(daily(person, "Hedwig", today), TURNS))
    yield "results-daily"
    robot.click("copy")
    yield "daily-line"
    robot.click("close", "calendar")
    yield "calendar"
    robot.click("back")
    robot.wait(lambda: not robot.step() and robot.app.stage.nodes["daily"].tip)
    yield "title-streak"
    robot.click("daily")
    robot.click("watch", "step")
    robot.wait(lambda: not robot.step())
    yield "table-watching"


def _players(robot: Robot, name: str) -> Iterator[str]:
    app = robot.app
    app.go(routes.ToTitle())
    robot.click("players", "add")
    robot.type(f"Ben{name[4:]}")  # about as long as the first name
    yield "profile-new"
    robot.click("done")
    people = tuple(each.player for each in app.profiles.all)
    app.games.begin(played(new_game("frankfurt", people, 0, 5), turns_in_game(len(people))))
    robot.click("back", "statistics")
    yield "statistics-household"
    robot.click("back", "new", "seat.0")
    yield "seat-household"
    robot.click("back", "back", "players")
    yield "players"
    robot.click("player.1.edit", "merge", "into.0")
    yield "merge"
    robot.click("cancel", "remove")
    yield "profile-remove"
    app.go(routes.Then(routes.ToTitle(), starting.about_the_rating(app.profiles)))
    yield "rating-moved"
