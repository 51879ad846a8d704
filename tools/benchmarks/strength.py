"""`baumeister match` for long runs, with the compiled network, released levels and other boards.

It gives the first entrant's figures, after every deal. The luck of the draws averages zero, so
the lead without it estimates the same thing more closely.
"""

import argparse
from functools import partial
from multiprocessing import Pool
from statistics import fmean

import tools.speedup  # noqa: F401
from game.ai.level_list import BASELINES, LEVELS
from game.ai.luck import luck_of_draw
from game.cli.match import interval
from game.formats.board_file import frankfurt
from game.rules.deal import any_board, numbered_deal, start
from game.rules.dice import Dice
from game.rules.play import play
from game.rules.scoring import scores, winners
from tools.benchmarks import released


def play_deal(args: argparse.Namespace, number: int) -> list[float]:
    """The share of wins, the lead, and the lead without luck, over a game from every seat."""
    # Training draws its boards from other seeds.
    board = any_board(frankfurt(), Dice(number)) if args.unseen_boards else frankfurt()
    count, games = len(args.levels), []
    for shift in range(count):
        position, seat, luck = (
            start(board, count, numbered_deal(board, number)),
            -shift % count,
            0.0,
        )
        while not position.table.over:
            level, draws = args.levels[(position.table.mover + shift) % count], position.bag
            move = released.choose(level, position.view(), number * count + shift)
            position, _ = play(position, move)
            if draws and args.without_luck:
                luck += luck_of_draw(position, move.take, shuffles=1)[seat]
        points, best = scores(position), winners(position)
        lead = points[seat] - (sum(points) - points[seat]) / (count - 1)
        games.append((100 * (seat in best) / len(best), lead, lead - luck))
    return [fmean(column) for column in zip(*games, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=LEVELS + BASELINES + released.NAMES)
    parser.add_argument("--deals", type=int, required=True)
    parser.add_argument("--unseen-boards", action="store_true", help="a new board for each deal")
    parser.add_argument("--without-luck", action="store_true", help="takes 0.5 s more a game")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    args, results = parser.parse_args(), []
    with Pool(args.jobs) as pool:
        for result in pool.imap(partial(play_deal, args), range(1, args.deals + 1)):
            results.append(result)
            wins, lead, fair = map(interval, zip(*results, strict=True))
            line = "{} deals: wins {:.1f}% +/- {:.1f}, lead {:+.2f} +/- {:.2f}"
            more = ", without luck {:+.2f} +/- {:.2f}".format(*fair) * args.without_luck
            print(line.format(len(results), *wins, *lead) + more, flush=True)


if __name__ == "__main__":
    main()
