"""How near ten games bring the rating to a simulated player's strength.

The player always takes the suggested opponent, from a seat drawn by lot, and wins as Elo expects.
"""

import random
from statistics import fmean

from game.ai.level_list import RATINGS
from game.progress.rating import TERMS, Rating, Result, suggested_level

STRENGTHS = range(800, 2401, 200)
GAMES, NEAR = 10, 200
# What the second seat is worth among equal, strong players. It is more than the rating allows.
SECOND_SEAT = 63


def rated(strength: int, dice: random.Random) -> float:
    rating, (seats, deviation) = None, TERMS[2]
    for _ in range(GAMES):
        rival, seat = RATINGS[suggested_level(rating)], dice.randrange(2)
        edge = strength - rival + (SECOND_SEAT if seat else -SECOND_SEAT)
        won = dice.random() < 1 / (1 + 10 ** (-edge / 400))
        result = Result(rival + seats[1 - seat] - seats[seat], deviation, won)
        rating = (rating or Rating()).after([result])
    assert rating
    return rating.value


def near_the_truth(runs: int) -> dict[int, float]:
    """By strength, the share of runs."""
    dice = random.Random(1)
    return {n: fmean(abs(rated(n, dice) - n) <= NEAR for _ in range(runs)) for n in STRENGTHS}


if __name__ == "__main__":
    shares = near_the_truth(10_000)
    print(*(f"{strength}: {share:.0%}" for strength, share in shares.items()), sep=", ")
    print(f"All together: {fmean(shares.values()):.1%}")
