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

# Method 1 is the approximation. A profile notes which method's rating its player has seen.
GLICKO_METHOD, RATING_METHOD = 1, 2
LOG_ODDS_PER_POINT = log(10) / 400
# What each game adds to the deviation, so that a settled rating still follows a learner.
DRIFT_PER_GAME = 15
SETTLED_DEVIATION = 110
# Beyond these, the levels could not tell one rating from another.
LOWEST_RATING, HIGHEST_RATING = 500, 3200
# How alike one game's results against two opponents are: they share the player's own score.
RESULT_CORRELATION = 1 / 3
# The integral reaches so many deviations each way, in steps of at most so many points.
# For curves this smooth, a finer one gives the same rating to a hundredth of a point.
INTEGRAL_DEVIATIONS, INTEGRAL_MAX_STEP = 6, 200


# By number of players, from tools/benchmarks/seats.py. A game keeps its terms, so these may change.
TERMS = {
    2: RatingTerms((-24, 24), 50),
    3: RatingTerms((-66, 0, 66), 470),
    4: RatingTerms((-112, -58, 46, 124), 1070),
}
# The terms of a record that stores none.
FIRST_TERMS = RatingTerms((0, 63), 50)


class Result(NamedTuple):
    """A game's result against one opponent. `score` is 1 for finishing ahead, 0.5 for a tie."""

    rating: float
    deviation: float
    score: float

    @property
    def slope(self) -> float:
        """How much the log-odds of winning rise for each rating point. Luck lowers it."""
        return LOG_ODDS_PER_POINT / sqrt(1 + 3 * (LOG_ODDS_PER_POINT * self.deviation / pi) ** 2)


class Rating(NamedTuple):
    """An estimate of a player's strength, and its standard deviation.

    The starting values are tuned by tools/benchmarks/rating.py.
    """

    value: float = 1500
    deviation: float = 550

    @property
    def provisional(self) -> bool:
        """Whether the rating is still too uncertain to count as settled."""
        return self.deviation > SETTLED_DEVIATION

    def after(self, game: Sequence[Result], method: int = RATING_METHOD) -> "Rating":
        """The rating after one game, given its result against each opponent."""
        before = Rating(self.value, hypot(self.deviation, DRIFT_PER_GAME))
        update = before.updated if method == RATING_METHOD else before.approximated
        value, deviation = update(game, 1 / (1 + RESULT_CORRELATION * (len(game) - 1)))
        return Rating(min(HIGHEST_RATING, max(LOWEST_RATING, value)), deviation)

    def updated(self, results: Iterable[Result], weight: float = 1) -> "Rating":
        """Update the rating by the results: the mean and deviation of the exact posterior."""
        step = min(self.deviation, INTEGRAL_MAX_STEP)
        count = ceil(INTEGRAL_DEVIATIONS * self.deviation / step)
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
        """Update the rating by Glicko's own approximation, as version 1.1 did.

        It serves to tell a player what their rating was.
        """
        surprise = information = 0.0
        for result in results:
            expected = 1 / (1 + exp(result.slope * (result.rating - self.value)))
            surprise += weight * result.slope * (result.score - expected)
            information += weight * result.slope**2 * expected * (1 - expected)
        variance = 1 / (self.deviation**-2 + information)
        return Rating(self.value + variance * surprise, sqrt(variance))


def suggested_level(rating: Rating | None) -> str:
    """The computer level that is nearest to the rating.

    A newcomer gets the weakest, whatever the rating starts at.
    """
    if rating is None:
        return LEVELS[0]
    return min(LEVELS, key=lambda level: abs(RATINGS[level] - rating.value))
