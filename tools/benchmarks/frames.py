"""The work of a frame while a move is shown and the architect thinks, and memory over 20 games.

It opens a real window, so run it on a display of 3840 x 2160 or more.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil

from game.cli.window import import_pygame
from game.rules.moves import legal_moves
from game.session.new_game import new_game
from game.session.record import Player
from game.session.storage.home import Home
from game.session.storage.settings import SettingsFile
from game.session.thinker import Thinker

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
import_pygame()

from game.ui.app import FRAME, App  # noqa: E402
from game.ui.robot import Robot  # noqa: E402

SIZES = ((1920, 1080), (3840, 2160))
FRAMES_OF_TURNING = 300
GAMES = 20


@contextmanager
def window(size: tuple[int, int]) -> Iterator[Robot]:
    with tempfile.TemporaryDirectory() as folder:
        SettingsFile(home := Home(Path(folder))).change(window=size)
        app = App(home, Thinker())
        try:
            if app.window.surface.get_size() != size:
                raise SystemExit(f"The display has no room for {size}.")
            app.sound.start()
            yield Robot(app)
        finally:
            app.close()


def frame_times(robot: Robot) -> tuple[list[float], list[float]]:
    """In milliseconds: every frame of some moves, and those in which the disc turns."""
    robot.app.go.begin(new_game("frankfurt", (Player("Clara", "architect"),) * 4, 0, 1))
    robot.step()
    flow, every = robot.table.flow, []
    turning: list[float] = []
    while len(turning) < FRAMES_OF_TURNING:
        start = time.perf_counter()
        robot.step()
        spent = time.perf_counter() - start
        every.append(1000 * spent)
        if flow.shown.front % 1:
            turning.append(1000 * spent)
        time.sleep(max(0, FRAME - spent))
    return every, turning


def memory_by_game(robot: Robot) -> list[float]:
    """In MiB, with the thinker, after each game."""
    players = (Player("Anna"), Player("Gustav", "master"), Player("Anton", "journeyman"))
    own, sizes = psutil.Process(), []
    for number in range(GAMES):
        robot.app.go.begin(new_game("frankfurt", players, 0, number))
        match = robot.table.flow.match
        while robot.await_turn():
            robot.play(legal_moves(match.position.view())[-1])
        sizes.append(sum(each.memory_info().rss for each in (own, *own.children())) / 2**20)
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "growth"))
    if parser.parse_args().what == "growth":
        with window(SIZES[0]) as robot:
            print("MiB after each game:", *(f"{size:.0f}" for size in memory_by_game(robot)))
        return
    for size in SIZES:
        with window(size) as robot:
            for name, times in zip(("all frames", "disc turning"), frame_times(robot), strict=True):
                worst = quantiles(times, n=100)[-1]
                figures = f"median {median(times):.1f} ms, 99th percentile {worst:.1f} ms"
                print(f"{size[0]} x {size[1]}, {name}: {figures}")


if __name__ == "__main__":
    main()
