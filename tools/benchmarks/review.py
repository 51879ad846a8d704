"""Reviews of the levels' own games: whom did they play like, and does the account add up?

The mean losses are the figures for LOSS_PER_MOVE in game/ai/level_list.py. Measure those on one
range of deals, and the share that is named rightly on another.
"""

import argparse
from functools import partial
from multiprocessing import Pool
from statistics import fmean

import tools.speedup  # noqa: F401
from game.ai.level_list import LEVELS
from game.learning.coach.game_story import level_for
from game.learning.whole_review import review_of
from game.play.player import Player
from game.progress.new_game import new_game
from game.rules.table import turns_in_game
from tools.samples import played


def figures(level: str, count: int, number: int) -> list[tuple[float, float, float]]:
    """Each seat's loss a move, unexplained rest, and luck."""
    begun = new_game("frankfurt", (Player(level, level),) * count, 0, number)
    found = review_of(played(begun, turns_in_game(count)))
    moves, accounts = turns_in_game(count) / count, map(found.account, range(count))
    return [(-each.given / moves, each.rest, each.luck) for each in accounts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=10, help="of each level")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    args, misses, rests = parser.parse_args(), list[int](), list[float]()
    with Pool(args.jobs) as pool:
        for rank, level in enumerate(LEVELS):
            deals = range(args.first + rank * args.games, args.first + (rank + 1) * args.games)
            games = pool.map(partial(figures, level, args.players), deals)
            losses, rest, _luck = zip(*(seat for game in games for seat in game), strict=True)
            misses += [abs(LEVELS.index(level_for(loss, args.players)) - rank) for loss in losses]
            rests += map(abs, rest)
            print(f"{level}: loss a move {fmean(losses):.2f}, rest {fmean(map(abs, rest)):.1f}")
    right, near = (fmean(miss <= most for miss in misses) for most in (0, 1))
    print(f"Of {len(misses)} seats: the right level {right:.0%}, or its neighbour {near:.0%}")
    print(f"The mean size of rest: {fmean(rests):.1f}")


if __name__ == "__main__":
    main()
