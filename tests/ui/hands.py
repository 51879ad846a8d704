"""What tests do at the table, and what they read off the screen."""

import sys

import pygame

from game.ai.arrays.batch import to_move
from game.ai.arrays.chance import batch_from_view
from game.ai.levels import choose
from game.ai.network.model import shipped_network
from game.play.match import Match
from game.rules.moves import legal_moves
from game.ui.kit.drawing.canvas import Life
from game.ui.navigation.routes import ToTable
from game.ui.table import ids
from tests.games import ANNA, FRITZ, record

COMMAND = pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL


def seated(robot, game):
    """At a game that is not saved."""
    return _past_the_deal(robot, Match(game))


def begun(robot, game):
    return _past_the_deal(robot, robot.app.games.begin(game))


def _past_the_deal(robot, match):
    robot.app.follow(ToTable(match))
    robot.director.timeline.skip()
    robot.app.go(None)
    return robot.table


def next_move(robot):
    return choose("master", robot.table.match.position.view(), 0)


def worst_move(now):
    """By the network, of those that take the free tile."""
    moves, values = shipped_network(len(now.table.seats)).moves_and_values(
        batch_from_view(now.view())
    )
    return to_move(now.table, moves, int((values + 99 * (moves.take != now.table.mayor)).argmin()))


def play_on(robot, turns=99):
    while robot.await_turn() and len(robot.table.match.record.moves) < turns:
        robot.play(next_move(robot))


def finish(robot):
    play_on(robot)
    robot.wait(lambda: robot.has("review"))


def with_a_crane(players=(ANNA, FRITZ), first=0):
    """A game in which the first seat is to move, and a move of theirs that raises a crane."""
    for turns in range(first, 40, len(players)):
        game = record(players, turns)
        if cranes := [move for move in legal_moves(game.position().view()) if move.crane]:
            return game, cranes[0]
    raise AssertionError("No crane can be had.")


def plot_of(move):
    return ids.plot((move.district, move.plot))


def texts(robot):
    """All that is written, with the lines of a paragraph joined again."""
    robot.app.draw()
    return " ".join(each.text for each in robot.app.display.canvas.written)


def tip(robot):
    """The tip on show, afloat or in the dock."""
    robot.app.draw()
    shown = robot.app.stage.tip or getattr(robot.app.stage.tree, "docked_tip", None)
    return " ".join(node.name for node in shown.walk() if node.name) if shown else ""


def pixels(robot, scenery=False):
    """The window's picture. Unless the `scenery` is wanted, that is at its start."""
    app = robot.app
    app.display.draw(app.stage, app.input, app.scenery.life if scenery else Life())
    return pygame.image.tobytes(robot.app.window.surface, "RGB")


def screen_of(robot):
    return type(robot.app.screen).__name__


def post(robot, kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))
    robot.step()


def tab_to(robot, id):
    """Move the focus there with Tab, and press Enter."""
    for _ in range(80):
        if robot.app.stage.focus == id:
            robot.press(pygame.K_RETURN)
            return
        robot.press(pygame.K_TAB)
    raise AssertionError(f"The keyboard cannot reach {id}.")
