"""The tour's stops in a game with friends far away, which it plays by codes."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.remote.message import Cause
from game.rules.dice import Dice
from game.rules.moves import legal_moves
from game.ui.navigation import far_routes, routes
from game.ui.screens.far_away.table import FarTable
from game.ui.shell.robot import Robot
from tools.far_away.computers import Machine, friends


def far_away(robot: Robot, players: int, name: str) -> Iterator[str]:
    app = robot.app
    app.go(routes.Then(routes.ToTitle(), routes.ToRelays()))
    yield "relays"
    robot.click("back", "new", "invite")
    yield "setup-far"
    robot.click(next(id for id in reversed(app.stage.nodes) if id.startswith("seat.")))
    yield "seat-far"
    me = app.profiles.current.player
    app.go(
        far_routes.ToFarTable(
            app.post.games.begin((me, *friends(players - 1)), 0, "frankfurt", True)
        )
    )
    robot.table.skip()
    app.go(None)
    yield "table-far-invite"
    with tempfile.TemporaryDirectory() as folder:
        friend = Machine(name, Path(folder))
        app.go(routes.OpenLines(friend.invite(friends(players - 1), starter=1)[0]))
        yield "joining"
        robot.click("join")
        table = robot.table
        assert isinstance(table, FarTable)
        robot.await_turn()
        robot.play(legal_moves(table.match.position.view())[0])
        table.skip()
        friend.paste(table.game.code() or "")
        friend.game.greet(4)
        app.post.games.open_text(friend.game.code() or "")
        robot.step()
        yield "table-far-waiting"
        robot.click("remote.greet")
        yield "greetings"
        robot.click("back", "menu")
        yield "menu-far"
        friend.move(Dice(1))
        app.post.games.open_text(friend.game.code() or "")
        robot.click("title")
        yield "title-far"
        robot.click("games")
        yield "games-far"
        friend.game.end(Cause.LEFT, friend.game.seats[0])
        app.go(routes.OpenLines(friend.game.code() or ""))
        robot.step()
        robot.table.skip()
        app.go(None)
        yield "table-far-stopped"
