"""Time a move and a review on one core, and the thinker's memory, through its own process."""

import time
from contextlib import closing
from statistics import median, quantiles

import psutil

from game.ai.levels import choose
from game.rules.position import PLAYER_COUNTS
from game.session.jobs import Choose, Job, ReviewGame
from game.session.thinker import Thinker
from tools.samples import sample_game


def seconds_for(thinker: Thinker, job: Job) -> float:
    start, task = time.perf_counter(), thinker.start(job)
    while not task.done:
        thinker.poll()
        time.sleep(0.002)
    return time.perf_counter() - start


def spread(seconds: list[float]) -> str:
    worst = quantiles(seconds, n=20)[-1]
    return f"median {1000 * median(seconds):.1f} ms, 95th percentile {1000 * worst:.1f} ms"


def main() -> None:
    with closing(Thinker()) as thinker:
        for players in PLAYER_COUNTS:
            game = sample_game(players, "Anna")
            views = [position.view() for position in game.replay()[0][:-1]]
            master = []
            for view in views:
                start = time.perf_counter()
                choose("master", view, 0)
                master.append(time.perf_counter() - start)
            seconds_for(thinker, Choose("master", views[0]))
            architect = [seconds_for(thinker, Choose("architect", view)) for view in views]
            print(f"{players} players, master: {spread(master)}")
            print(f"{players} players, architect: {spread(architect)}")
            print(f"{players} players, review: {seconds_for(thinker, ReviewGame(game)):.1f} s")
        print(f"The thinker's memory: {psutil.Process(thinker.pid).memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
