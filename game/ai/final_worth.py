"""What final scores are worth to a seat."""

import numpy as np

from game.ai.arrays.vacancies import Doubles, Ints

# Against a win a point of lead is so small that it only breaks ties.
WIN = 200


def outcomes(scores: Ints, seat: int, plays_for_win: bool) -> Doubles:
    """From (…, seat) to (…): the lead over the others' mean, and perhaps the share of the win."""
    others = (scores.sum(axis=-1) - scores[..., seat]) / (scores.shape[-1] - 1)
    worth = scores[..., seat] - others
    if plays_for_win:
        tops = scores == scores.max(axis=-1, keepdims=True)
        worth += WIN * tops[..., seat] / tops.sum(axis=-1)
    return np.asarray(worth)
