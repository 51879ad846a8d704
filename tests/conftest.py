import os
from dataclasses import replace

from game.ai.threads import use_one_thread

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["BAUMEISTER_RELAYS"] = "none"
use_one_thread()

import pytest  # noqa: E402
from hypothesis import HealthCheck, settings  # noqa: E402

from game.ai.search.ranking import ADVICE, ARCHITECT  # noqa: E402
from game.text.translation import set_language  # noqa: E402
from tests import systems  # noqa: E402

common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=40, derandomize=True, **common)
settings.register_profile("long", max_examples=75_000, **common)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--pretend", choices=systems.OTHERS, help="the system that the game sees")


def pytest_configure(config):
    if system := config.getoption("--pretend"):
        systems.pretend(system)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a folder of its own for the player's files, and starts in English."""
    folder = tmp_path / "Jürgen 李"
    monkeypatch.setenv("BAUMEISTER_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    return folder


@pytest.fixture
def hasty(monkeypatch):
    """Searches in this process get a small share of their work."""
    monkeypatch.setattr("game.ai.levels.ARCHITECT", replace(ARCHITECT, work=1, solves=5))
    for module in ("game.thinker.handlers", "game.thinker.judging"):
        monkeypatch.setattr(f"{module}.ADVICE", replace(ADVICE, work=1, solves=5))
