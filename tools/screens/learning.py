"""The tour's stops in a review, among its mistakes, and in the puzzles."""

from collections.abc import Iterator
from datetime import date

from game.learning.practice.exercises import PuzzleExercise, worst_moves
from game.learning.practice.mistakes import Mistakes
from game.rules.moves import legal_moves, move_points
from game.ui.navigation import routes
from game.ui.screens.learn.exercise import ExerciseScreen
from game.ui.screens.review.summary import ReviewSummary
from game.ui.shell.robot import Robot


def learning(robot: Robot) -> Iterator[str]:
    """It starts at a review that may not be ready yet."""
    app, summary, match = robot.app, robot.app.screen, robot.table.match
    assert isinstance(summary, ReviewSummary)
    robot.wait(lambda: summary.review)
    yield "review"
    assert summary.review
    robot.click(f"move.{summary.review.costliest(0)[0]}")
    yield "table-review"
    robot.click("played")
    yield "table-review-played"
    robot.hover("figure.worse.0")
    yield "table-review-figure"
    robot.click("moves")
    yield "review-moves"
    robot.click("back", "summary", "retry")
    yield "table-retry"
    _play_badly(robot)
    yield "table-retry-wrong"
    for game in worst_moves(match.record, summary.review, 0):
        Mistakes(app.home, app.profiles.folders()).note(game, False, date(2020, 1, 1))
    app.go(routes.Then(routes.ToTitle(), routes.ToPuzzles()))
    yield "puzzles"
    robot.click("theme.block")
    yield "puzzle-list"
    robot.click("puzzle.0")
    yield "table-puzzle"
    _play_badly(robot)
    yield "table-puzzle-wrong"
    robot.click("solution")
    yield "table-puzzle-idea"
    robot.click("solution")
    yield "table-puzzle-tile"
    robot.click("solution")
    yield "table-puzzle-solution"
    screen = app.screen
    assert isinstance(screen, ExerciseScreen) and isinstance(screen.exercise, PuzzleExercise)
    robot.play(screen.exercise.solution())
    yield "table-puzzle-solved"


def _play_badly(robot: Robot) -> None:
    now = robot.table.match.position
    robot.play(min(reversed(legal_moves(now.view())), key=lambda m: move_points(now.table, m)))
    robot.wait(lambda: robot.has("retry") and not robot.step())
