"""Time a move, a hint and a review on one core, and the thinker's memory, through its process."""

import argparse
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from game.learning.analysis import Analysis, architect_standing_in
from game.learning.review_cache import ReviewCache
from game.play.match import Match
from game.play.record import Record
from game.rules.table import PLAYER_COUNTS, View
from game.storage.home import Home
from game.thinker.client import Thinker
from game.thinker.jobs import Advise, Choose, Job
from tools.benchmarks import released
from tools.samples import sample_game

FRAME = 1 / 60
# A quick person's pace, with the animations.
SECONDS_A_MOVE = 1.5


def wait(thinker: Thinker, until: Callable[[], object]) -> float:
    """It looks once a frame, as the window does."""
    start = time.perf_counter()
    thinker.poll()
    while not until():
        time.sleep(FRAME)
        thinker.poll()
    return time.perf_counter() - start


def seconds_for(thinker: Thinker, job: Job, behind: Job | None = None) -> float:
    """With `behind`, it must first push that job aside."""
    other = thinker.start(behind, background=True) if behind else None
    thinker.poll()
    task = thinker.start(job)
    seconds = wait(thinker, lambda: task.done)
    thinker.cancel(other)
    return seconds


def review_after(thinker: Thinker, game: Record, home: Home) -> tuple[float, float]:
    """From the last move until the review is ready, and then to open it again from the cache."""
    match = Match(game.up_to(0))
    analysis, played = Analysis(match, thinker, ReviewCache(home)), time.perf_counter()
    for move in game.moves:
        played += SECONDS_A_MOVE
        wait(thinker, lambda: analysis.update() or time.perf_counter() > played)  # noqa: B023
        match.play(move)
    first, start = wait(thinker, lambda: analysis.update()), time.perf_counter()
    assert Analysis(Match(match.record), thinker, ReviewCache(home)).review
    return first, time.perf_counter() - start


def spread(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, 95th percentile {quantiles(seconds, n=20)[-1]:.2f} s"


def beside_version_1_1(views: list[View]) -> str:
    """The architect's time for a move, as a share of that version's. They take turns."""

    def seconds(level: str, view: View) -> float:
        start = time.process_time()
        released.choose(level, view, 0)
        return time.process_time() - start

    pairs = [(seconds("architect", view), seconds("architect-1.1", view)) for view in views]
    new, old = zip(*pairs, strict=True)
    slow = quantiles(new, n=20)[-1] / quantiles(old, n=20)[-1]
    return f"mean {sum(new) / sum(old):.2f}, 95th percentile {slow:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=PLAYER_COUNTS)
    with closing(Thinker()) as thinker, tempfile.TemporaryDirectory() as folder:
        for players in parser.parse_args().players:
            game = sample_game(players, "Anna")
            views = [position.view() for position in game.replay()[0][:-1]]
            seconds_for(thinker, Advise(views[0]))
            moves = [seconds_for(thinker, Choose("architect", view)) for view in views]
            print(f"{players} players, the architect's move: {spread(moves)}")
            print(f"{players} players, beside version 1.1: {beside_version_1_1(views)}")
            long_job = architect_standing_in(game)
            hints = [seconds_for(thinker, Advise(v, quick=True), long_job) for v in views]
            print(f"{players} players, a hint that was not prepared: {spread(hints)}")
            first, again = review_after(thinker, game, Home(Path(folder)))
            print(
                f"{players} players, the review: {first:.2f} s, reopened {again:.2f} s", flush=True
            )
        peak = Path(f"/proc/{thinker.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        print(f"The thinker's memory at its peak: {int(peak) * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
