import random
from datetime import date
from unittest.mock import Mock

import pygame
import pytest

from game.session.storage.home import Home
from game.ui.app import App
from game.ui.robot import Robot
from tools.inline_thinker import InlineThinker


@pytest.fixture
def launch(hasty, monkeypatch):
    """Starts the game, after closing the copy that was started before. Deals are seeded."""
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)
    monkeypatch.setattr("game.ui.navigator.date", Mock(today=lambda: date(2026, 12, 25)))
    apps = []

    def launch(thinker=None, draws=False, **settings):
        if apps:
            apps.pop().close()
        apps.append(App(Home(), thinker or InlineThinker()))
        pygame.event.clear()
        apps[0].change(**settings)
        return Robot(apps[0], draws)

    yield launch
    for app in apps:
        app.close()
