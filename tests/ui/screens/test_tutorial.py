import re

import pygame
import pytest

from game.learning.lessons import StepKind, lessons
from game.text.translation import _
from game.ui.navigation.routes import ToLesson
from tests.ui.hands import screen_of, texts


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_lesson_with_wrong_clicks_on_the_way(launch, home, language):
    robot = launch(language=language)
    robot.click("learn")
    for lesson in lessons():
        for step in lesson.steps:
            robot.wait(lambda: not robot.step(0.25))
            screen = robot.table
            assert (screen.lesson, screen.step) == (lesson, step)
            assert _(step.text) in texts(robot)
            assert len(re.findall(r"[.!?](?: |$)", _(step.text))) <= 2
            lit = bool(robot.app.stage.tree.targets)
            assert lit == (
                step.do in (StepKind.TILE, StepKind.PLOT, StepKind.TAKE) or bool(step.shows)
            )
            for kind in ("hand", "disc"):
                robot.click(next(id for n in range(3) if (id := f"{kind}.{n}") != screen.wanted))
                assert screen.step == step and screen.refusal in texts(robot) and screen.refusal
            robot.click(*[screen.wanted] * (2 if step.do == StepKind.TAKE else 1))
    assert screen_of(robot) == "GameScreen" and not robot.table.match.record.rated
    assert len(list((home / "games").glob("*.json"))) == 1 and not (home / "archive").exists()


@pytest.mark.slow
def test_the_counter_moves_with_every_step_and_no_turn_is_skipped_without_a_word(launch):
    robot, counters, turn = launch(pace="off"), [], 0
    robot.click("learn")
    for step in (steps := [step for lesson in lessons() for step in lesson.steps]):
        robot.wait(lambda: not robot.step())
        screen = robot.table
        counters += re.findall(r"lesson \d+ of 9 Step \d+", texts(robot))
        if step is screen.lesson.steps[0]:
            assert ("we skip ahead" in texts(robot)) == (screen.lesson.turn != turn)
        turn = screen.match.position.table.turn
        robot.click(*[screen.wanted] * (2 if step.do == StepKind.TAKE else 1))
    assert len(set(counters)) == len(steps)


@pytest.mark.slow
def test_every_step_can_be_taken_back_and_made_again(launch):
    robot = launch(pace="off")
    robot.click("learn")
    for step in (step for lesson in lessons() for step in lesson.steps):
        screen = robot.table
        robot.wait(lambda: not robot.step())
        robot.press(pygame.K_ESCAPE)
        if screen_of(robot) == "Dialog":
            robot.press(pygame.K_ESCAPE)
        else:
            assert screen.step != step
            robot.click(screen.wanted)
        assert (robot.app.screen, screen.step) == (screen, step)
        robot.click(*[screen.wanted] * (2 if step.do == StepKind.TAKE else 1))
    robot = launch()
    assert robot.has("new") and not robot.has("learn")


def test_it_can_be_left_and_taken_up_again(launch):
    robot = launch()
    robot.app.go(ToLesson(4))
    robot.click("leave")
    assert screen_of(robot) == "Title"
    robot = launch()
    robot.click("learn", "continue")
    assert robot.table.lesson == lessons()[4]
