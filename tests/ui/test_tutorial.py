import re

import pygame
import pytest

from game.i18n import LANGUAGES, _
from game.session.lessons import Do, lessons
from tests.ui.hands import scene_of, texts
from tools.screens.audit import misfits


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_with_wrong_clicks_on_the_way(launch, home, language):
    robot = launch(language=language)
    robot.click("learn")
    for lesson in lessons():
        for step in lesson.steps:
            robot.wait(lambda: not robot.step(0.25))
            scene = robot.table
            assert (scene.lesson, scene.step) == (lesson, step)
            assert _(step.text) in texts(robot)
            assert misfits(robot.app.window.canvas) == []
            assert len(re.findall(r"[.!?](?: |$)", _(step.text))) <= 2
            for kind in ("hand", "slot"):
                robot.click(next((kind, n) for n in range(3) if (kind, n) != scene.wanted))
                assert scene.step == step and scene.refusal in texts(robot) and scene.refusal
            robot.click(*[scene.wanted] * (2 if step.do == Do.TAKE else 1))
    assert scene_of(robot) == "Setup"
    assert not (home / "games").exists() and not (home / "archive").exists()


def test_every_step_can_be_taken_back_and_made_again(launch):
    robot = launch(pace="off")
    robot.click("learn")
    for step in (step for lesson in lessons() for step in lesson.steps):
        scene = robot.table
        robot.wait(lambda: not robot.step())
        robot.press(pygame.K_ESCAPE)
        if scene_of(robot) == "Dialog":
            robot.press(pygame.K_ESCAPE)
        else:
            assert scene.step != step
            robot.click(scene.wanted)
        assert (robot.app.scene, scene.step) == (scene, step)
        robot.click(*[scene.wanted] * (2 if step.do == Do.TAKE else 1))
    robot = launch()
    assert robot.has("tutorial") and not robot.has("learn")


def test_it_can_be_left_and_taken_up_again(launch):
    robot = launch()
    robot.app.go.lesson(4)
    robot.click("leave")
    assert scene_of(robot) == "Title"
    robot = launch()
    robot.click("learn", 0)
    assert robot.table.lesson == lessons()[4]
