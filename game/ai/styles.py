"""The lower levels: the network's judgement, with the mistakes that people make."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.ai import features, vacancies
from game.ai.batch import COLOUR_OF, PICTURE_OF, VALUE_OF, Batch, Moves
from game.ai.network import shipped
from game.ai.vacancies import Floats, Ints
from game.rules.scoring import CRANE_POINTS

ABSURD = -1000


@dataclass(frozen=True)
class Style:
    foresight: float  # how much later points count against points now
    sees_disc: bool  # whether it notices what the mayor leaves the next player
    coin: float  # points added for each coin kept; below 0 it undervalues them
    crane: float  # points added for spending a crane now
    whim: float  # up to this many points are added by lot

    def values(self, batch: Batch, moves: Moves, lots: Floats) -> Floats:
        """Shape (move,), as is `lots`."""
        values = moves.points + self.whim * lots + ABSURD * absurd(batch, moves)
        values += self.coin * moves.coins - self.crane * moves.cranes
        if self.foresight:
            prospects = shipped(batch.players).prospects(batch, moves, self.sees_disc)
            values += self.foresight * prospects
        return np.asarray(values, np.float32)


STYLES = {
    "labourer": Style(foresight=0, sees_disc=False, coin=0.3, crane=0, whim=0.25),
    "apprentice": Style(foresight=0.06, sees_disc=False, coin=0.1, crane=0, whim=1),
    "journeyman": Style(foresight=0.36, sees_disc=False, coin=0, crane=0.5, whim=1),
    "mason": Style(foresight=0.5, sees_disc=True, coin=-0.2, crane=1, whim=1),
    "foreman": Style(foresight=0.8, sees_disc=True, coin=-0.3, crane=1, whim=1),
}


def absurd(batch: Batch, moves: Moves) -> NDArray[np.bool_]:
    """Shape (move,): what an onlooker would call silly, even if a deep plan might excuse it."""
    game, option = moves.game, moves.builds.option[moves.build]
    last = batch.turns_left <= batch.players
    small_double = (vacancies.FACTOR[option] > 1) & (moves.points < 2 * CRANE_POINTS) & (not last)

    taken, gift = batch.disc[game, moves.take], batch.disc[game, batch.mayor[game]]
    worse = (_worth(batch, game, taken) < _worth(batch, game, gift)) & (not last)
    pays_for_worse = (moves.take != batch.mayor[game]) & (worse | (taken == gift))
    return np.asarray(small_double | pays_for_worse)


def _worth(batch: Batch, game: Ints, tile: Ints) -> Ints:
    """Shape (move,), as are `game` and `tile`: the tile's value and its best match on the map."""
    has_room = features.MATCH_STEP[batch.vacancy[game, COLOUR_OF[tile]]] > 0
    matched = batch.matched[game, COLOUR_OF[tile], :, PICTURE_OF[tile]] * has_room
    return np.asarray(VALUE_OF[tile] + matched.max(axis=1))
