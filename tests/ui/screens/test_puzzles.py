"""A puzzle has something at stake: nothing gives it away, and the first try counts."""

from functools import partial

import pygame
import pytest

from game.learning.practice.attempt import AttemptState
from game.learning.practice.exercises import PuzzleExercise
from game.learning.practice.puzzle_rating import START, puzzle_rating, rating_of
from game.learning.practice.puzzles import Theme, puzzles
from game.learning.practice.solved import Solved
from game.play.tile_names import tile_name
from game.rules.moves import legal_moves
from game.ui.navigation.routes import ToExercise
from game.ui.table import ids
from tests.games import ANNA
from tests.ui.ears import Ears
from tests.ui.hands import plot_of, texts, worst_move

FIRSTS = [next(each for each in puzzles() if each.theme == theme) for theme in Theme]


def progress(robot):
    return Solved(robot.app.home, robot.app.profiles.folders())


def opened(robot, puzzle):
    robot.app.go(ToExercise([partial(PuzzleExercise, puzzle, ANNA, progress(robot))]))
    return robot.table.attempt


@pytest.mark.parametrize("puzzle", FIRSTS[:3], ids=lambda each: each.theme)
def test_enter_alone_chooses_nothing_and_an_arrow_leads_to_each_steps_choices(launch, puzzle):
    opened(robot := launch(pace="off"), puzzle)
    for group in ("hand", "plot"):
        before = robot.director.turn.draft
        robot.press(pygame.K_RETURN, pygame.K_RETURN)
        assert robot.director.turn.draft == before and robot.app.stage.focus.startswith("prompt")
        robot.press(pygame.K_LEFT)
        assert robot.app.stage.focus.startswith(group)
        robot.press(pygame.K_RETURN)
    assert robot.director.turn.draft.address and robot.app.stage.focus.startswith("prompt")


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", FIRSTS, ids=lambda each: each.theme)
def test_a_wrong_try_is_punished_and_nothing_points_at_the_solution(launch, puzzle):
    attempt = opened(robot := launch(pace="off"), puzzle)
    ears, solution = Ears(robot), puzzle.solutions[0]
    robot.play(worst_move(robot.table.match.position))
    lights = robot.app.stage.tree.lights
    assert (
        attempt.state == AttemptState.WRONG
        and lights.forecast[0].seat != robot.director.shown.viewer
    )
    assert not (lights.notes or lights.spotlight or lights.ghost)
    said = f"{robot.table.dock_card(None).body.name} {ears.news[-1]}"
    assert tile_name(solution.tile) not in said and "Better" not in said
    assert progress(robot).first_tries == {puzzle.id: False}


def test_help_comes_in_three_steps_and_only_the_last_forfeits_the_puzzle(launch):
    robot, puzzle = launch(pace="off"), FIRSTS[0]
    solution = puzzle.solutions[0]
    for steps, solves in ((3, False), (2, True)):
        opened(robot, puzzle)
        held, seen = ids.hand(robot.director.shown.place_of(solution.tile)), []
        for _ in range(steps):
            robot.click("solution")
            seen.append(robot.app.stage.tree.lights.spotlight[:2])
        assert seen == [(), (held,), (held, plot_of(solution))][:steps]
        robot.play(solution)
        assert (puzzle.id in progress(robot).ids) == solves
        assert progress(robot).first_tries == {puzzle.id: False}


@pytest.mark.slow
def test_first_tries_raise_the_rating_and_that_picks_harder_puzzles(launch):
    robot, ratings = launch(pace="off"), []
    robot.click("puzzles", "theme.block", "next puzzle")
    for _ in range(8):
        ratings.append(rating_of(puzzle := robot.table.exercise.puzzle))
        robot.play(puzzle.solutions[0])
        assert "Solved at the first try!" in texts(robot)
        robot.click("next")
    assert ratings == sorted(ratings) and ratings[0] < ratings[-1]
    rating = puzzle_rating(progress(robot)).value
    assert rating > START.value + 500 and len(progress(robot).ids) == 8
    robot.play(worst_move(robot.table.match.position))
    assert puzzle_rating(progress(robot)).value < rating


def test_a_puzzle_that_was_solved_before_stays_solved_and_moves_no_rating(launch):
    progress(robot := launch(pace="off")).add(FIRSTS[0].id)
    opened(robot, FIRSTS[0])
    robot.play(worst_move(robot.table.match.position))
    assert (progress(robot).ids, puzzle_rating(progress(robot))) == ({FIRSTS[0].id}, START)


def test_after_solving_any_other_move_can_be_tried(launch):
    opened(robot := launch(pace="off"), puzzle := FIRSTS[0])
    robot.play(puzzle.solutions[0])
    robot.click("try")
    other = next(
        m for m in legal_moves(puzzle.record().position().view()) if m not in puzzle.solutions
    )
    robot.play(other)
    assert robot.table.attempt.comparison.better.move in puzzle.solutions and "Better" in texts(
        robot
    )
    assert progress(robot).first_tries == {puzzle.id: True}
