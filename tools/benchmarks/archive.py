"""How long the title and the statistics take with a large archive."""

import argparse
import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

from game.formats.parsing import to_bytes
from game.formats.record_file import write_record
from game.play.clock import now
from game.play.record import Origin, new_id
from game.storage.home import Home
from game.thinker.client import Thinker
from game.ui.shell.app import App
from game.ui.shell.launch import launch
from game.ui.shell.robot import Robot
from tools.samples import sample_game


def timings(folder: Path) -> tuple[float, float, float]:
    """Seconds to the title, then to the statistics' first frame, and to their last figure."""
    start = time.perf_counter()
    robot = Robot(App(*launch(Home(folder)), Thinker()))
    robot.step()
    title = time.perf_counter()
    robot.click("statistics")
    shown = time.perf_counter()
    while robot.step():
        pass
    complete = time.perf_counter()
    robot.app.close()
    return title - start, shown - title, complete - title


def report(name: str, folder: Path, runs: int) -> None:
    title, shown, complete = map(median, zip(*(timings(folder) for _ in range(runs)), strict=True))
    print(f"{name}: title {title:.3f} s, statistics {shown:.2f} s, complete {complete:.2f} s")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    count = parser.parse_args().games
    reviewed: dict[str, Any] = {"losses": (9.0, 9.0), "parts": ((3.0, 3.0, 3.0),) * 2}
    games = [
        replace(sample_game(2, "Anna", n), origin=Origin.FRESH, rated=True, **reviewed)
        for n in range(30)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        report("No games", folder := Path(scratch), 7)
        (folder / "archive").mkdir()
        for number in range(count):
            game = replace(games[number % len(games)], id=new_id(), ended=now())
            data = to_bytes(write_record(game))
            (folder / "archive" / f"{number}.json").write_bytes(data)
        report(f"{count} games, copied in, the first time", folder, 1)
        report(f"{count} games", folder, 7)


if __name__ == "__main__":
    main()
