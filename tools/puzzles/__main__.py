"""Mine puzzles from seeded games, into game/puzzles.

The shipped ones stay, and each theme is filled up to its count from the deals that follow theirs.
"""

import argparse
import json
from collections import Counter
from dataclasses import asdict
from itertools import count

from tqdm import tqdm

from game.assets import asset
from game.session.practice.puzzles import FILE, Puzzle, Theme, puzzles
from tools.puzzles.mining import puzzles_of

COUNTS = {
    Theme.BLOCK: 50,
    Theme.SET_UP: 50,
    Theme.CRANE_TIMING: 45,
    Theme.DISC: 45,
    Theme.FINAL_HAND: 30,
    Theme.ENDING: 80,
}
# No match or test plays these deals.
FIRST_DEAL = 500_000_000
# Easy ones are the commonest, so the last third of the raced ones must be at least this hard.
HARD = 4


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    found: list[Puzzle] = list(puzzles()) if asset(FILE).exists() else []
    with tqdm(total=sum(COUNTS.values()), initial=len(found), unit="puzzle", mininterval=5) as bar:
        for deal in count(max((each.deal + 1 for each in found), default=FIRST_DEAL)):
            have = Counter(each.theme for each in found)
            if not (wanted := [theme for theme in Theme if have[theme] < COUNTS[theme]]):
                break
            least = {theme: HARD * (have[theme] > 2 / 3 * COUNTS[theme]) for theme in wanted}
            if new := list(puzzles_of(deal, least)):
                found += new
                _write(found)
                bar.set_postfix({theme.name: have[theme] for theme in Theme}, refresh=False)
                bar.update(len(new))
    print(sorted(Counter(each.difficulty for each in found).items()))


def _write(found: list[Puzzle]) -> None:
    ordered = sorted(found, key=lambda each: (each.difficulty, each.id))
    asset(FILE).write_text("".join(json.dumps(asdict(each)) + "\n" for each in ordered), "utf-8")


if __name__ == "__main__":
    main()
