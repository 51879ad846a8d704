"""How long the title and the statistics take with 3,000 games in the archive."""

import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from game.session.formats.record_file import write_record
from game.session.formats.text import to_bytes
from game.session.record import Origin
from game.session.storage.home import Home
from game.session.thinker import Thinker
from game.ui.shell.app import App
from game.ui.shell.launch import launch
from game.ui.shell.robot import Robot
from tools.samples import sample_game

GAMES = 3000


def timings(folder: Path) -> tuple[float, float, float]:
    """Seconds to the title, then to the statistics' first frame, and to their last figure."""
    start = time.perf_counter()
    robot = Robot(App(*launch(Home(folder)), Thinker()))
    robot.step()
    title = time.perf_counter()
    robot.click("statistics")
    shown = time.perf_counter()
    robot.wait(lambda: not robot.step())
    complete = time.perf_counter()
    robot.app.close()
    return title - start, shown - title, complete - title


def report(name: str, folder: Path, runs: int) -> None:
    title, shown, complete = map(median, zip(*(timings(folder) for _ in range(runs)), strict=True))
    print(f"{name}: title {title:.3f} s, statistics {shown:.2f} s, complete {complete:.2f} s")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    games = [
        replace(sample_game(2, "Anna", n), origin=Origin.FRESH, losses=(9.0, 9.0))
        for n in range(30)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        report("No games", folder := Path(scratch), 7)
        (folder / "archive").mkdir()
        for number in range(GAMES):
            data = to_bytes(write_record(games[number % len(games)]))
            (folder / "archive" / f"{number}.json").write_bytes(data)
        report(f"{GAMES} games, copied in, the first time", folder, 1)
        report(f"{GAMES} games", folder, 7)


if __name__ == "__main__":
    main()
