"""Turns final scores into the one value that a search maximises."""

import numpy as np

from game.ai.arrays.vacancies import Doubles, Ints

# In points. It is so large that the lead only breaks ties.
WIN_BONUS = 200


def outcomes(scores: Ints, seat: int, plays_for_win: bool) -> Doubles:
    """Return what final scores are worth to `seat`, from shape (…, seat) to (…).

    This is its lead over the others' mean, plus its share of the win if `plays_for_win`.
    """
    others = (scores.sum(axis=-1) - scores[..., seat]) / (scores.shape[-1] - 1)
    worth = scores[..., seat] - others
    if plays_for_win:
        tops = scores == scores.max(axis=-1, keepdims=True)
        worth += WIN_BONUS * tops[..., seat] / tops.sum(axis=-1)
    return np.asarray(worth)
