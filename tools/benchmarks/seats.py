"""What a seat is worth in rating points, and how much luck blurs strength, by table size.

It fits Glicko's expected score to who finished ahead of whom, among neighbouring levels.
"""

import argparse
from itertools import combinations
from math import log, pi, sqrt
from multiprocessing import Pool

import numpy as np

import tools.speedup  # noqa: F401
from game.ai.level_list import LEVELS, RATINGS
from game.play.player import Player
from game.progress.new_game import new_game
from game.rules.dice import Dice
from game.rules.scoring import scores
from game.rules.table import PLAYER_COUNTS, turns_in_game
from tools.samples import played

Q = log(10) / 400


def pairs(players: int, number: int) -> list[list[float]]:
    """For each pair: the gap in rating, a 1 and a -1 for their seats, and the first's score."""
    dice = Dice(-number)
    lowest = dice.below(len(LEVELS) - 3)
    levels = [LEVELS[lowest + dice.below(3)] for _ in range(players)]
    game = new_game("frankfurt", tuple(Player(level, level) for level in levels), 0, number)
    points = scores(played(game, turns_in_game(players)).position())
    return [
        [
            Q * (RATINGS[levels[one]] - RATINGS[levels[other]]),
            *((seat == one) - (seat == other) for seat in range(1, players)),
            (1 + np.sign(points[one] - points[other])) / 2,
        ]
        for one, other in combinations(range(players), 2)
    ]


def report(players: int, rows: list[list[float]]) -> None:
    given, score = np.array(rows)[:, :-1], np.array(rows)[:, -1]
    weights = np.zeros(players)
    for _ in range(20):
        expected = 1 / (1 + np.exp(-given @ weights))
        curvature = (given.T * expected * (1 - expected)) @ given
        weights += np.linalg.solve(curvature, given.T @ (score - expected))
    slope, seats = weights[0], np.array([0, *weights[1:]]) / (Q * weights[0])
    doubt = pi / Q * sqrt(max(0, slope**-2 - 1) / 3)
    edges = (seats - seats.mean()).round()
    print(f"{players} players: slope {slope:.2f}, as a deviation {doubt:.0f}; seats {edges}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    games = range(parser.parse_args().games)
    with Pool() as pool:
        for players in PLAYER_COUNTS:
            found = pool.starmap(pairs, [(players, number) for number in games])
            report(players, [row for game in found for row in game])


if __name__ == "__main__":
    main()
