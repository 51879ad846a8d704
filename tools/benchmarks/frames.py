"""The work of a frame while a move is shown, of each screen's first, and memory over 20 games.

It opens a real window, so run it on a display of 3840 x 2200 or more.
"""

import argparse
import gc
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

import psutil

from game.cli.window import import_pygame
from game.play.player import Player
from game.progress.new_game import new_game
from game.rules.moves import legal_moves
from game.storage.home import Home
from game.storage.settings import SettingsFile
from game.thinker.client import Thinker

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
import_pygame()


from game.ui.kit.node import Route  # noqa: E402
from game.ui.navigation.starting import begin  # noqa: E402
from game.ui.shell.app import FRAME, App  # noqa: E402
from game.ui.shell.launch import launch  # noqa: E402
from game.ui.shell.robot import Robot  # noqa: E402
from tools.screens import tour  # noqa: E402

SIZES = ((1920, 1080), (3840, 2160))
FRAMES_OF_TURNING = 300
GAMES = 20
LOOK = 0.3


@contextmanager
def window(size: tuple[int, int], thinker: Thinker) -> Iterator[Robot]:
    with tempfile.TemporaryDirectory() as folder:
        SettingsFile(home := Home(Path(folder))).change(window=size)
        app = App(*launch(home), thinker)
        try:
            if app.window.surface.get_size() != size:
                raise SystemExit(f"The display has no room for {size}.")
            app.sound.start()
            app.sound.wait()
            # As the game does when it starts.
            gc.freeze()
            yield Robot(app)
        finally:
            app.close()


def frame_times(robot: Robot) -> tuple[list[float], list[float]]:
    """In milliseconds: every frame of some moves, and those in which the disc turns."""
    robot.app.go(
        begin(robot.app.games, new_game("frankfurt", (Player("Clara", "architect"),) * 4, 0, 1))
    )
    robot.step()
    director, every = robot.director, []
    turning: list[float] = []
    while len(turning) < FRAMES_OF_TURNING:
        start = time.perf_counter()
        robot.step()
        spent = time.perf_counter() - start
        every.append(1000 * spent)
        if director.shown.front % 1:
            turning.append(1000 * spent)
        time.sleep(max(0, FRAME - spent))
    return every, turning


def first_frames(robot: Robot) -> dict[str, float]:
    """In milliseconds, for each screen its slowest: from the route to it until it is drawn."""
    app, follow, draw = robot.app, robot.app.follow, robot.app.draw
    times: dict[str, float] = {}
    start: float | None = time.perf_counter()
    name = "Title, at the start"

    def timed_follow(route: Route | None) -> None:
        nonlocal start
        if route and start is None:
            # A person looks at a screen for a moment, in which the next one is prepared.
            while app.display.prepare(app.stage):
                time.sleep(FRAME)
            time.sleep(LOOK)
            start = time.perf_counter()
        follow(route)

    def timed_draw() -> None:
        nonlocal start, name
        draw()
        if start is not None:
            name = type(app.screen).__name__ if times else name
            times[name], start = max(times.get(name, 0), 1000 * (time.perf_counter() - start)), None

    with patch.object(app, "follow", timed_follow), patch.object(app, "draw", timed_draw):
        robot.step()
        for _stop in tour.tour(robot, 4, "Anna"):
            robot.step()
    return times


def memory_by_game(robot: Robot) -> list[float]:
    """In MiB, with the thinker, after each game."""
    players = (Player("Anna"), Player("Gustav", "master"), Player("Anton", "journeyman"))
    own, sizes = psutil.Process(), []
    for number in range(GAMES):
        robot.app.go(begin(robot.app.games, new_game("frankfurt", players, 0, number)))
        match = robot.table.match
        while robot.await_turn():
            robot.play(legal_moves(match.position.view())[-1])
        sizes.append(sum(each.memory_info().rss for each in (own, *own.children())) / 2**20)
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "first", "growth"))
    what = parser.parse_args().what
    if what == "first":
        with window(SIZES[-1], Thinker()) as robot:
            first = first_frames(robot)
        print(
            *(f"{name}: {first[name]:.0f} ms" for name in sorted(first, key=first.__getitem__)),
            sep="\n",
        )
        return
    if what == "growth":
        with window(SIZES[0], Thinker()) as robot:
            print("MiB after each game:", *(f"{size:.0f}" for size in memory_by_game(robot)))
        return
    for size in SIZES:
        with window(size, Thinker()) as robot:
            for name, times in zip(("all frames", "disc turning"), frame_times(robot), strict=True):
                worst = quantiles(times, n=100)[-1]
                figures = f"median {median(times):.1f} ms, 99th percentile {worst:.1f} ms"
                print(f"{size[0]} x {size[1]}, {name}: {figures}")


if __name__ == "__main__":
    main()
