"""The lower levels: the network's judgement, with the mistakes that people make."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays import vacancies
from game.ai.arrays.batch import Batch, Moves
from game.ai.arrays.chance import Chance
from game.ai.arrays.vacancies import Floats
from game.ai.level_list import FIRST_WEIGHTS
from game.ai.network import features
from game.ai.network.model import shipped_network
from game.rules.scoring import CRANE_POINTS
from game.rules.table import CRANES, turns_in_game

ABSURD = -1000
# A crane that adds this many points is raised whenever it comes.
IRRESISTIBLE = 8


@dataclass(frozen=True)
class PlayingStyle:
    foresight: float  # how much later points count against points now
    sees_disc: bool  # whether it notices what the mayor leaves the next player
    coin: float  # points added for each coin kept; below 0 it undervalues them
    crane: float  # points added for spending a crane now
    whim: float  # up to this many points are added by lot
    patience: float = 0  # the share of the game that it lets pass for each crane raised
    forgets: float = 0  # the share of turns in which it overlooks the others' tiles

    def values(self, batch: Batch, moves: Moves, chance: Chance) -> Floats:
        """Shape (move,)."""
        values = moves.points + self.whim * chance.lots(len(moves.game))
        values += ABSURD * (absurd(batch, moves) | self._hasty(batch, moves))
        values += self.coin * moves.coins - self.crane * moves.cranes
        if self.foresight:
            noticed = _forgetting(batch, chance.lots(len(batch)) < self.forgets)
            network = shipped_network(batch.players, FIRST_WEIGHTS)
            values += self.foresight * network.prospects(noticed, moves, self.sees_disc)
        return np.asarray(values, np.float32)

    def _hasty(self, batch: Batch, moves: Moves) -> NDArray[np.bool_]:
        """Shape (move,): it raises a small crane too soon after the start."""
        option = moves.builds.option[moves.build]
        raised = CRANES - batch.cranes[moves.game, batch.mover]
        early = batch.turn < raised * self.patience * turns_in_game(batch.players)
        big = (vacancies.FACTOR[option] > 1) & (moves.points >= 2 * IRRESISTIBLE)
        return np.asarray((vacancies.USES_CRANE[option] > 0) & early & ~big)


STYLES = {
    "labourer": PlayingStyle(0, False, coin=0.3, crane=0, whim=0.25),
    "apprentice": PlayingStyle(0.08, False, coin=0.1, crane=0, whim=1, patience=0.2, forgets=0.5),
    "journeyman": PlayingStyle(0.46, False, coin=0, crane=0.5, whim=1, patience=0.2, forgets=0.25),
    "mason": PlayingStyle(0.56, True, coin=-0.2, crane=1, whim=1, patience=0.2, forgets=0.1),
    "foreman": PlayingStyle(0.8, True, coin=-0.3, crane=1, whim=1, patience=0.3),
}


def _forgetting(batch: Batch, games: NDArray[np.bool_]) -> Batch:
    """In those games, the tiles that the others were seen to take count as unseen."""
    others = np.arange(batch.players) != batch.mover
    forgotten = batch.seen * (games[:, None] & others)[:, :, None]
    return replace(batch, seen=batch.seen - forgotten, in_bag=batch.in_bag + forgotten.sum(axis=1))


def absurd(batch: Batch, moves: Moves) -> NDArray[np.bool_]:
    """Shape (move,): what an onlooker would call silly, even if a deep plan might excuse it."""
    game, option = moves.game, moves.builds.option[moves.build]
    last = batch.turns_left <= batch.players
    small_double = (vacancies.FACTOR[option] > 1) & (moves.points < 2 * CRANE_POINTS) & (not last)

    taken, gift = batch.disc[game, moves.take], batch.disc[game, batch.mayor[game]]
    worse = (features.tile_worth(batch, game, taken) < features.tile_worth(batch, game, gift)) & (
        not last
    )
    pays_for_worse = (moves.take != batch.mayor[game]) & (worse | (taken == gift))
    return np.asarray(small_double | pays_for_worse)
