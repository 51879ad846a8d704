"""Mine puzzles from seeded games, into game/data/puzzles.

Those in the file stay, and each theme is filled up to its count from the deals that follow theirs.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count

from tqdm import tqdm

from game.assets import asset
from game.learning.practice.puzzles import PUZZLES_FILE, Puzzle, Theme, puzzles
from tools.puzzles.mining import Turn, Wanted, puzzles_of, self_play

COUNTS = {
    Theme.BLOCK: 50,
    Theme.SET_UP: 50,
    Theme.CRANE_TIMING: 40,
    Theme.DISC: 50,
    Theme.FINAL_HAND: 30,
    Theme.ENDING: 80,
}
# No match or test plays these deals.
FIRST_DEAL = 500_000_000
# Easy ones are the commonest, so the last third of the raced ones must be at least this hard.
HARD = 4
GAMES_AT_ONCE = 64


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    found: list[Puzzle] = list(puzzles())
    games = _games(max((each.deal + 1 for each in found), default=FIRST_DEAL))
    with tqdm(total=sum(COUNTS.values()), initial=len(found), unit="puzzle", mininterval=5) as bar:
        while wanted := _wanted(found):
            if new := list(puzzles_of(*next(games), wanted)):
                found += new
                _write(found)
                bar.set_postfix(Counter(each.theme.name for each in found), refresh=False)
                bar.update(len(new))
    print("By difficulty:", sorted(Counter(each.difficulty for each in found).items()))


def _games(first: int) -> Iterator[tuple[int, list[Turn], int]]:
    for start in count(first, GAMES_AT_ONCE):
        deals = range(start, start + GAMES_AT_ONCE)
        turns = self_play(deals)
        yield from ((deal, turns, game) for game, deal in enumerate(deals))


def _wanted(found: list[Puzzle]) -> Wanted:
    have = Counter(each.theme for each in found)
    short = {theme: have[theme] / most for theme, most in COUNTS.items() if have[theme] < most}
    return {theme: HARD * (share > 2 / 3) for theme, share in short.items()}


def _write(found: list[Puzzle]) -> None:
    ordered = sorted(found, key=lambda each: (each.difficulty, each.id))
    asset(PUZZLES_FILE).write_text(
        "".join(json.dumps(asdict(each)) + "\n" for each in ordered), "utf-8"
    )


if __name__ == "__main__":
    main()
