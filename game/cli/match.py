"""The `match` command, which plays levels against each other on all cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import partial
from statistics import fmean, stdev

from tqdm import tqdm

from game.ai.levels import choose
from game.cli.streams import print_error
from game.formats.board_file import frankfurt
from game.rules.board import Board
from game.rules.deal import numbered_deal, start
from game.rules.play import play
from game.rules.scoring import scores, winners

# Student's t at 95% for 1 to 10 degrees of freedom. Beyond them a short series is exact enough.
STUDENT_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23)
# The most processes that a pool can wait for on Windows.
MAX_WORKERS = 61
DealResult = list[tuple[float, float]]
# The board for each deal number; by default, Frankfurt.
BoardForDeal = Callable[[int], Board] | None


def play_deal(levels: Sequence[str], number: int, boards: BoardForDeal = None) -> DealResult:
    """Play a deal once for each rotation of the seats; return each entrant's win share and lead."""
    count, board = len(levels), boards(number) if boards else frankfurt()
    wins, leads = [0.0] * count, [0.0] * count
    for shift in range(count):
        position = start(board, count, numbered_deal(board, number))
        while not position.table.over:
            level = levels[(position.table.mover + shift) % count]
            position, _ = play(position, choose(level, position.view(), number * count + shift))
        points, best = scores(position), winners(position)
        for seat, score in enumerate(points):
            wins[(seat + shift) % count] += (seat in best) / len(best) / count
            leads[(seat + shift) % count] += (score - (sum(points) - score) / (count - 1)) / count
    return list(zip(wins, leads, strict=True))


def interval(values: Sequence[float]) -> tuple[float, float]:
    """Return the mean, and half the width of its 95% confidence interval."""
    freedom = len(values) - 1
    if not freedom:
        return values[0], float("inf")
    t = (
        STUDENT_T[freedom - 1]
        if freedom <= len(STUDENT_T)
        else 1.96 + 2.4 / freedom + 3 / freedom**2
    )
    return fmean(values), t * stdev(values) / len(values) ** 0.5


def _init_worker() -> None:
    """Set a worker up to leave Ctrl+C to its parent, and to exit when the parent does."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _on_all_cores(
    task: Callable[[int], DealResult], deals: int
) -> Generator[DealResult, None, None]:
    """Run the task for each deal in a process pool, and yield the results in order.

    Only a few deals are submitted ahead, however many there are.
    """
    workers = min(deals, os.cpu_count() or 1, MAX_WORKERS)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _init_worker)
    ahead: deque[Future[DealResult]] = deque()
    try:
        for number in range(1, deals + 1):
            ahead.append(pool.submit(task, number))
            if len(ahead) > 4 * workers:
                yield ahead.popleft().result()
        yield from (future.result() for future in ahead)
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def print_match(levels: Sequence[str], deals: int) -> int:
    """Play the match, print each level's wins and lead, and return the exit status."""
    played = _on_all_cores(partial(play_deal, levels), deals)
    try:
        with closing(played):
            results = list(tqdm(played, total=deals, unit="deal"))
    except BrokenProcessPool:
        return print_error("One of the match's processes was ended, so there is no result.")
    print(f"{deals} deals, {deals * len(levels)} games, with 95% intervals")
    for entrant, level in enumerate(levels):
        win, win_error = interval([100 * result[entrant][0] for result in results])
        lead, error = interval([result[entrant][1] for result in results])
        print(
            f"{level:<11} wins {win:5.1f}% +/- {win_error:4.1f}   lead {lead:+6.2f} +/- {error:.2f}"
        )
    return 0
