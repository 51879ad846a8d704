"""The principles of good play, each with a measured figure and an example puzzle.

tools/puzzles/principles.py measures the figures and picks the positions.
"""

import json
from functools import cache
from typing import NamedTuple

from game.assets import asset
from game.learning.practice.puzzles import Puzzle, puzzles
from game.text.translation import translatable

PRINCIPLES_FILE = "puzzles/principles.json"


class Principle(NamedTuple):
    """One piece of advice on how to play well.

    `finding` has a placeholder for `figure`, which is measured in games of two strong players.
    """

    key: str
    heading: str
    text: str
    finding: str

    @property
    def figure(self) -> float:
        return float(_measurements()[self.key]["figure"])

    @property
    def puzzle(self) -> Puzzle:
        return next(each for each in puzzles() if each.id == _measurements()[self.key]["puzzle"])


PRINCIPLES = (
    Principle(
        "answer",
        translatable("Look at their hand first"),
        translatable(
            "Whatever you build, the others can match. You saw which tiles they took, so before "
            "you build, count their best answer.\n"
            "Taking the last plot of a district, or its bonus, can be worth more than your own "
            "points."
        ),
        translatable(
            "A strong player who never looks at the other hand loses {figure} points a game."
        ),
    ),
    Principle(
        "follow-up",
        translatable("Build for your next tile"),
        translatable(
            "Two tiles with the same colour and picture belong together: the first prepares the "
            "second.\n"
            "A big build that nobody else can use will wait. Make a small one first, and keep the "
            "big one for a crane."
        ),
        translatable("In {figure} of 100 turns, a strong player does not make the biggest build."),
    ),
    Principle(
        "coins",
        translatable("A coin is worth points"),
        translatable(
            "Coins pay for cranes, and let you choose your tile instead of taking what you are "
            "left.\n"
            "So do not spend one for a tile that is only a little better, and do not let a full "
            "purse spill."
        ),
        translatable("One coin more in an empty purse is worth {figure} points."),
    ),
    Principle(
        "cranes",
        translatable("Make a crane wait for its build"),
        translatable(
            "A crane that doubles is best on a district full of matches, and those come late.\n"
            "But each district takes only one crane, and a crane that is left at the end scores "
            "nothing."
        ),
        translatable(
            "A strong player's crane adds {figure} points on average. Measure yours by that."
        ),
    ),
    Principle(
        "gift",
        translatable("Mind the tile that you leave"),
        translatable(
            "The mayor walks on to the next tile, and the next player gets it free.\n"
            "If that tile would score a lot, buy it yourself, or fill the place where it would "
            "score."
        ),
        translatable(
            "Getting the disc's best tile free, and not its worst, is worth {figure} points."
        ),
    ),
    Principle(
        "final hand",
        translatable("Collect one colour for the end"),
        translatable(
            "Your last three tiles are never built, but those of one colour still score.\n"
            "In the last rounds, build the odd colours away, and take what goes with the rest."
        ),
        translatable("A strong player's final hand scores {figure} points on average."),
    ),
)


@cache
def _measurements() -> dict[str, dict[str, str]]:
    return dict(json.loads(asset(PRINCIPLES_FILE).read_bytes()))
