import re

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


def test_it_can_be_left_and_is_offered_only_on_the_first_start(launch):
    robot = launch()
    robot.click("learn", "leave")
    assert scene_of(robot) == "Title"
    robot = launch()
    assert robot.has("tutorial") and not robot.has("learn")
