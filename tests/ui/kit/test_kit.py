"""The kit by itself, on screens that are made for the test."""

from unittest.mock import Mock

import pytest

from game.ui.kit.content import Spoken
from game.ui.kit.devices.input import Input
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.node import Node, Spot
from game.ui.kit.outline import description_of
from game.ui.kit.screen import Room, Screen
from game.ui.kit.stage import REACTION_SECONDS, Stage


def showing(stage, *nodes, arrival=0.0):
    stage.screen.view = lambda _room: Node(*nodes)
    canvas = Canvas((1280, 720))
    stage.compose(canvas, Room(canvas.box, 1, listening=True), arrival)
    return stage


@pytest.mark.parametrize("key", ["enter", "h"])
@pytest.mark.parametrize(("after", "presses"), [(REACTION_SECONDS / 2, 0), (REACTION_SECONDS, 1)])
def test_a_key_does_not_press_what_has_only_just_appeared(key, after, presses):
    stage = showing(Stage(Screen()), Spot("hint", action := Mock(), keys=("h",)))
    stage.focus, input = "hint", Input(Mock(), Mock(), Mock())
    input.now = after
    input.key(stage, key)
    assert action.call_count == presses


@pytest.mark.parametrize(
    ("options", "heard"),
    [
        ({"tip": "It costs a coin."}, "It costs a coin."),
        ({"tip": "It costs a coin.", "description": lambda: "Scores 4."}, "Scores 4."),
        ({"tip": "Undo"}, ""),
        ({"tip": Node}, ""),
    ],
)
def test_a_description_is_heard_unless_the_name_has_said_it(options, heard):
    assert description_of(Spot("undo", None, name="Undo", **options)) == heard


def test_news_that_is_no_longer_true_is_not_spoken():
    stage = showing(Stage(Screen()), Spoken("Choose a tile."))
    assert showing(stage, Spoken("Choose a plot.")).announcements.take(0, True) == "Choose a plot."
