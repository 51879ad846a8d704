"""How many points one level's choices gain on another's, judged position by position.

Where the two choose differently, both moves are played to the end in the same guessed deals, with
every seat choosing by the latest network. For two levels that mostly agree, this is far more exact
than a match of the same length. It leaves out the last turns, in which they play for the win.
"""

import argparse
from functools import partial
from multiprocessing import Pool

from game.ai.arrays.batch import indices_of
from game.ai.arrays.chance import Chance, batch_from_view
from game.ai.level_list import LEVELS
from game.ai.search.race import Budget, Race
from game.cli.match import interval
from game.formats.board_file import frankfurt
from game.rules.deal import numbered_deal, start
from game.rules.moves import Move
from game.rules.play import play
from game.rules.table import View, turns_in_game
from tools.benchmarks import released
from tools.speedup import compiled

LAST_TURNS = 11
TO_THE_END = Budget(candidates=2, turns=99, work=3_000_000, keep=2)


def gain(view: View, move: Move, other: Move, seed: int) -> float:
    """The final lead that `move` is expected to bring, less that of `other`."""
    root = batch_from_view(view)
    moves = root.moves(every=True)
    first, second = (int(indices_of(view.table, moves, each)[0]) for each in (move, other))
    race = Race(compiled(root.players), root, moves, TO_THE_END, Chance(seed, root.turn))
    behind = race.run({first: 0, second: 0})
    return behind[second] - behind[first]


def gain_in_deal(levels: list[str], players: int, number: int) -> float:
    """In one position of a game between masters. The deals go through the turns in order."""
    position = start(frankfurt(), players, numbered_deal(frankfurt(), number))
    for _ in range(number % (turns_in_game(players) - LAST_TURNS)):
        position, _events = play(position, released.choose("master", position.view(), 0))
    view = position.view()
    move, other = (released.choose(level, view, number) for level in levels)
    # With the levels' own seed, the judge would meet the deals that they chose by.
    return gain(view, move, other, ~number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=LEVELS + released.NAMES)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--deals", type=int, required=True)
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    args, gains = parser.parse_args(), []
    moves = (turns_in_game(args.players) - LAST_TURNS) / args.players
    with Pool(args.jobs) as pool:
        job = partial(gain_in_deal, args.levels, args.players)
        for each in pool.imap(job, range(1, args.deals + 1)):
            gains.append(each * moves)
            print("{} deals: {:+.2f} +/- {:.2f} a game".format(len(gains), *interval(gains)))


if __name__ == "__main__":
    main()
