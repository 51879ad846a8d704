"""Seeded random clicks, keys and resizes."""

import random

import pygame
import pytest

from game.formats.record_file import load_record
from game.ui.navigation.routes import ToPuzzles
from tests.games import ANNA, BERT, FRITZ, record
from tests.ui.hands import begun, screen_of

KEYS = [
    getattr(pygame, f"K_{name}")
    for name in (
        *("LEFT", "RIGHT", "UP", "DOWN", "TAB", "RETURN", "RETURN", "RETURN", "SPACE", "ESCAPE"),
        *(
            "1",
            "2",
            "3",
            "h",
            "t",
            "z",
            "y",
            "m",
            "l",
            "s",
            "n",
            "a",
            "v",
            "F1",
            "PAGEUP",
            "PAGEDOWN",
        ),
        *("BACKSPACE", "DELETE", "HOME", "END"),
    )
]
TYPED = ("ä", "李", "{0}", "%s", "\u0301", "\0", "😀", "7", " ", "W" * 50)
SIZES = ((1024, 600), (1280, 720), (700, 1000), (1500, 620), (64, 48))


def act(robot, dice):
    stage, window = robot.app.stage, robot.app.display.canvas.box
    controls = list(stage.nodes.values()) or [stage.tree]
    wanted = [each for each in controls if each.usable] or controls
    anywhere = dice.uniform(-20, window.w + 20), dice.uniform(-20, window.h + 20)
    roll = dice.random()
    # Pure chance would seldom finish a turn, so often it clicks where the focus suggests.
    if dice.random() < 0.3 and robot.has(stage.focus):
        robot.click(stage.focus)
    elif roll < 0.45:
        robot.click_at(dice.choice(wanted if roll < 0.35 else controls).box.centre)
    elif roll < 0.5:
        robot.click_at(anywhere, dice.choice((1, 1, 2, 3)))
    elif roll < 0.62:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        robot.mouse(dice.choice(kinds), dice.choice(wanted).box.centre, touch=roll < 0.53)
    elif roll < 0.94:
        robot.press(dice.choice(KEYS), mod=dice.choice((0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)))
    elif roll < 0.97:
        robot.type(dice.choice(TYPED))
    elif roll < 0.996:
        pygame.event.post(pygame.event.Event(pygame.MOUSEWHEEL, y=dice.randint(-3, 3)))
    else:
        robot.resize(dice.choice(SIZES))
    robot.step(dice.choice((0.01, 0.2, 3)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_nothing_raises_and_every_saved_move_is_legal(launch, home, monkeypatch, seed):
    monkeypatch.setattr(
        "game.ui.screens.saved.files.places", lambda _exports: {"Home folder": home}
    )
    dice, screens, moves = random.Random(seed), set(), 0
    robot = launch(coach=seed % 2 == 1, one_click=seed % 4 > 1, text_size=100 + 25 * seed)
    for count in range(600):
        if count % 100 == 0:
            players = dice.choice(((ANNA, FRITZ), (ANNA, BERT), (FRITZ, ANNA, BERT, FRITZ)))
            game = record(players, dice.choice((0, 20, 46)), count)
            match = begun(robot, game).match
        before = len(match.record.moves)
        robot.draws = count % 3 == 0
        act(robot, dice)
        screens.add(screen_of(robot))
        moves += len(match.record.moves) > before
    assert len(screens) >= 5 and moves >= 3
    # Loading plays every move through the rules.
    assert [load_record(path) for path in (home / "games").glob("*.json")]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_nothing_raises_in_a_review_or_a_puzzle(launch, seed):
    dice, screens, robot = random.Random(seed), set(), launch(one_click=bool(seed))
    for count in range(720):
        if count % 120 == 0:
            robot.resize(SIZES[1])
            begun(robot, record((ANNA, FRITZ, BERT)[: 2 + seed], 8, resigned=1))
            robot.wait(lambda: robot.has("review"))
            robot.click("review", "step")
        elif count % 40 == 0:
            robot.resize(SIZES[1])
            robot.app.go(ToPuzzles())
            robot.click("theme." + dice.choice(("block", "disc", "final_hand")))
        robot.draws = count % 3 == 0
        act(robot, dice)
        screens.add(screen_of(robot))
    assert {"ExerciseScreen", "ReviewedMove", "ForecastScreen"} <= screens
