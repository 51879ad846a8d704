"""Every text fits its box and can be read."""

from itertools import chain

import pytest

from game.text.translation import LANGUAGES
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Placed
from game.ui.kit.node import Spot
from game.ui.kit.screen import Back, Screen
from game.ui.kit.stage import Stage
from tools.inline_thinker import InlineThinker
from tools.screens import audit, tour


# Each language where it is tightest, and some other shapes. `python -m tools.screens` tries all.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "players", "size", "text"),
    [
        *((code, 4, (1024, 600), 200) for code in LANGUAGES if code != "en"),
        ("en", 4, (1280, 720), 100),
        ("de", 2, (1250, 1000), 100),
        ("en", 4, (1030, 1440), 200),
        ("ru", 4, (1680, 720), 100),
        ("ko", 4, (1280, 720), 100),
    ],
)
def test_on_every_screen_all_can_be_read_and_nothing_is_covered(
    launch, answers, language, players, size, text
):
    robot = launch(InlineThinker(memory=answers), size=size, language=language, text_size=text)
    faults, stops = [], 0
    for stop in chain(tour.tour(robot, players, tour.LONG_NAME), tour.tutorial(robot)):
        robot.app.draw()
        faint = audit.faint_texts(robot.app.display.canvas) if size == (1280, 720) else []
        faults += [(stop, fault) for fault in audit.faults(robot.app) + faint]
        stops += 1
    assert (faults, robot.app.display.canvas.size) == ([], size) and stops > 90


def test_the_checks_notice_each_kind_of_fault(launch):
    class Faulty(Screen):
        def view(self, room):
            return Placed(
                (Text("Far too long for this box"), Box(0, 0, 60, 20)),
                (Text("One"), Box(200, 0, 60, 30)),
                (Text("Two"), Box(200, 0, 60, 30)),
                (Text("Tiny", theme.BODY.sized(12)), Box(300, 0, 60, 30)),
                (Text("Faint", theme.BODY.tinted(theme.BROWN)), Box(400, 0, 60, 30)),
                (Spot("nameless", Back), Box(0, 100, 60, 30)),
                (Spot("far", Back, name="Far"), Box(1270, 100, 60, 30)),
            )

    app = launch().app
    app.stages.append(Stage(Faulty()))
    app.go(None)
    app.draw()
    assert set(audit.faults(app)) >= {
        "clipped: 'long for'",
        "clipped: 'Tiny'",
        "overlapping: ('One', 'Two')",
        "no name: nameless",
        "outside its place: Far",
    }
    faint = dict(audit.faint_texts(app.display.canvas))
    assert "Faint" in faint and "Tiny" not in faint
