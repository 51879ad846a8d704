"""A player's rating: a bell curve of how strong they may be, updated by Bayes' rule.

The model is that of Mark Glickman's "The Glicko system". His formula for the update is an
approximation that overshoots while a rating is unsure, so we integrate instead.
"""

from collections.abc import Iterable, Sequence
from math import ceil, exp, hypot, log, log1p, pi, sqrt
from statistics import fmean
from typing import NamedTuple

from game.ai.level_list import LEVELS, RATINGS
from game.play.record import RatingTerms

# Method 1 is the approximation. A profile notes the one whose rating its player knows.
OLD_METHOD, METHOD = 1, 2
Q = log(10) / 400
# What each game adds to the deviation, so that a settled rating still follows a learner.
DRIFT = 15
SETTLED = 110
# Beyond these, the levels could not tell one rating from another.
LOWEST, HIGHEST = 500, 3200
# How alike one game's results against two opponents are: they share the player's own score.
CORRELATION = 1 / 3
# The integral reaches so many deviations each way, in steps of at most so many points.
# For curves this smooth, a finer one gives the same rating to a hundredth of a point.
REACH, WIDEST_STEP = 6, 200


# By players, from tools/benchmarks/seats.py. A game keeps its terms, so these may change.
TERMS = {
    2: RatingTerms((-24, 24), 50),
    3: RatingTerms((-66, 0, 66), 470),
    4: RatingTerms((-112, -58, 46, 124), 1070),
}
# Of a record that names none.
FIRST_TERMS = RatingTerms((0, 63), 50)


class Result(NamedTuple):
    """Against one opponent. `score` is 1 for finishing ahead, and a half for a tie."""

    rating: float
    deviation: float
    score: float

    @property
    def slope(self) -> float:
        """The odds' logarithm rises by this for each rating point. Luck flattens it."""
        return Q / sqrt(1 + 3 * (Q * self.deviation / pi) ** 2)


class Rating(NamedTuple):
    """The start is tuned by tools/benchmarks/rating.py."""

    value: float = 1500
    deviation: float = 550

    @property
    def provisional(self) -> bool:
        return self.deviation > SETTLED

    def after(self, game: Sequence[Result], method: int = METHOD) -> "Rating":
        before = Rating(self.value, hypot(self.deviation, DRIFT))
        update = before.updated if method == METHOD else before.approximated
        value, deviation = update(game, 1 / (1 + CORRELATION * (len(game) - 1)))
        return Rating(min(HIGHEST, max(LOWEST, value)), deviation)

    def updated(self, results: Iterable[Result], weight: float = 1) -> "Rating":
        """The mean and the deviation of the exact posterior."""
        step = min(self.deviation, WIDEST_STEP)
        count = ceil(REACH * self.deviation / step)
        shifts = [step * n for n in range(-count, count + 1)]
        logs = [-((shift / self.deviation) ** 2) / 2 for shift in shifts]
        for result in results:
            slope, lead, score = result.slope, self.value - result.rating, result.score
            odds = (slope * (lead + shift) for shift in shifts)
            logs = [
                so_far + weight * (score * z - log1p(exp(z)))
                for so_far, z in zip(logs, odds, strict=True)
            ]
        chances = list(map(exp, logs))
        mean = fmean(shifts, chances)
        return Rating(self.value + mean, sqrt(fmean([(s - mean) ** 2 for s in shifts], chances)))

    def approximated(self, results: Iterable[Result], weight: float = 1) -> "Rating":
        """Glicko's own step, as version 1.1 made it: to tell a player what their rating was."""
        surprise = information = 0.0
        for result in results:
            expected = 1 / (1 + exp(result.slope * (result.rating - self.value)))
            surprise += weight * result.slope * (result.score - expected)
            information += weight * result.slope**2 * expected * (1 - expected)
        variance = 1 / (self.deviation**-2 + information)
        return Rating(self.value + variance * surprise, sqrt(variance))


def suggested_level(rating: Rating | None) -> str:
    """The nearest. A newcomer gets the weakest, whatever the rating starts at."""
    if rating is None:
        return LEVELS[0]
    return min(LEVELS, key=lambda level: abs(RATINGS[level] - rating.value))
