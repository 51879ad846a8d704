"""What tests do at the table, and what they read off the screen."""

import pygame

from game.ai.levels import choose
from game.session.match import Match


def seated(robot, game):
    robot.app.go.table(Match(game))
    return robot.table


def next_move(robot):
    return choose("master", robot.table.flow.match.position.view(), 0)


def play_on(robot, turns=99):
    while robot.await_turn() and len(robot.table.flow.match.record.moves) < turns:
        robot.play(next_move(robot))


def texts(robot):
    robot.app.draw()
    return " | ".join(each.text for each in robot.app.window.canvas.written)


def pixels(robot):
    robot.app.draw()
    return pygame.image.tobytes(robot.app.window.surface, "RGB")


def scene_of(robot):
    return type(robot.app.scene).__name__


def tab_to(robot, key):
    """Move the focus there with Tab, and press Enter."""
    for _ in range(60):
        if robot.app.scene.focus == key:
            robot.press(pygame.K_RETURN)
            return
        robot.press(pygame.K_TAB)
    raise AssertionError(f"The keyboard cannot reach {key}.")
