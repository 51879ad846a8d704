import random
from datetime import datetime
from functools import lru_cache
from unittest.mock import Mock

import pygame
import pytest

from game.storage.home import Home
from game.ui.kit.drawing import sheets
from game.ui.shell.app import App
from game.ui.shell.launch import launch as open_window
from game.ui.shell.robot import Robot
from tools.inline_thinker import InlineThinker


@pytest.fixture(scope="session", autouse=True)
def pictures_are_decoded_once():
    """Each start would decode them again, which is a tenth of these tests' time."""
    with pytest.MonkeyPatch.context() as patch:
        for loader in ("_sheet", "_backdrop"):
            patch.setattr(sheets, loader, lru_cache(64)(getattr(sheets, loader)))
        yield


@pytest.fixture(scope="session")
def answers():
    """For the thinkers of tours, which all ask about the same positions."""
    return {}


@pytest.fixture
def launch(hasty, monkeypatch, time_machine):
    """Starts the game, after closing the copy that was started before. Deals are seeded."""
    time_machine.move_to(datetime(2026, 12, 25, 12).timestamp())
    monkeypatch.setattr("game.ui.shell.platform.desktop.subprocess", Mock())
    dice, apps = random.Random(0), []
    monkeypatch.setattr("secrets.randbelow", dice.randrange)

    def close():
        if apps:
            apps.pop().close()

    def launch(thinker=None, draws=False, size=(1280, 720), seed=None, **settings):
        close()
        if seed is not None:
            dice.seed(seed)
        apps.append(App(*open_window(Home()), thinker or InlineThinker()))
        apps[0].settings.change(**settings)
        if size:
            apps[0].window.resize(size)
        pygame.event.clear()
        apps[0].go(None)
        return Robot(apps[0], draws)

    launch.close = close
    yield launch
    close()
