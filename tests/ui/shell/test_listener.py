"""A whole game through AT-SPI, on a bus of its own, as tools/listener.py plays it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game.formats.record_file import load_record
from tools import listener

SYSTEM_PYTHON = "/usr/bin/python3"


def has_the_bus():
    if not (shutil.which("dbus-run-session") and Path(listener.LAUNCHER).exists()):
        return False
    found = [SYSTEM_PYTHON, "-c", "import pyatspi"]
    return Path(SYSTEM_PYTHON).exists() and subprocess.call(found, stderr=subprocess.DEVNULL) == 0


@pytest.mark.slow
def test_a_whole_game_is_played_and_told_through_at_spi_alone(home):
    if not (os.environ.get("BAUMEISTER_NEEDS_BUS") or has_the_bus()):
        pytest.skip("It needs dbus, at-spi2-core and python3-pyatspi.")
    home.mkdir()
    players = [{"name": "Zoë"}, {"name": "Fritz", "level": "labourer"}]
    settings = {"format": 1, "pace": "off", "players": players}
    (home / "settings.json").write_text(json.dumps(settings))
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS")
    env = {name: value for name, value in os.environ.items() if name not in desktop}
    command = ["dbus-run-session", SYSTEM_PYTHON, listener.__file__, sys.executable, "-m", "game"]
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as sockets:
        done = subprocess.run(
            command, env=env | {"XDG_RUNTIME_DIR": sockets}, capture_output=True, timeout=240
        )
    assert done.returncode == 0, done.stderr.decode()
    report, (path,) = json.loads(done.stdout), (home / "archive").glob("*.json")
    game, heard = load_record(path), "\n".join(report["heard"])
    assert game.position().table.over and len(game.players) == 4
    for turn, move in enumerate(game.moves):
        name, district = game.players[turn % 4].name, game.board.districts[move.district].name
        assert f"{name} builds {move.tile} in {district}: " in heard
    assert report["typed"] == "Zoë" and min(report["bounds"]) > 0
