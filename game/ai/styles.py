"""The playing styles of the lower levels: the network's judgement, with human mistakes added."""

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

SILLY_MOVE_PENALTY = -1000
# A crane that adds this many points is raised whenever it comes.
BIG_CRANE_POINTS = 8


@dataclass(frozen=True)
class PlayingStyle:
    """The biases and lapses with which one of the lower levels values its moves."""

    foresight: float  # how much later points count against points now
    sees_disc: bool  # whether it notices what the mayor leaves the next player
    coin: float  # points added for each coin kept; below 0 it undervalues them
    crane: float  # points added for spending a crane now
    whim: float  # up to this many points are added at random
    patience: float = 0  # the share of the game that it lets pass for each crane raised
    forgets: float = 0  # the share of turns in which it overlooks the others' tiles

    def values(self, batch: Batch, moves: Moves, chance: Chance) -> Floats:
        """Return what each move is worth to this style, shape (move,)."""
        values = moves.points + self.whim * chance.lots(len(moves.game))
        values += SILLY_MOVE_PENALTY * (
            absurd(batch, moves) | self._raises_crane_early(batch, moves)
        )
        values += self.coin * moves.coins - self.crane * moves.cranes
        if self.foresight:
            noticed = _with_tiles_forgotten(batch, chance.lots(len(batch)) < self.forgets)
            network = shipped_network(batch.players, FIRST_WEIGHTS)
            values += self.foresight * network.prospects(noticed, moves, self.sees_disc)
        return np.asarray(values, np.float32)

    def _raises_crane_early(self, batch: Batch, moves: Moves) -> NDArray[np.bool_]:
        """Return whether each move raises a small crane too early in the game, shape (move,)."""
        option = moves.builds.option[moves.build]
        raised = CRANES - batch.cranes[moves.game, batch.mover]
        early = batch.turn < raised * self.patience * turns_in_game(batch.players)
        big = (vacancies.CRANE_FACTOR[option] > 1) & (moves.points >= 2 * BIG_CRANE_POINTS)
        return np.asarray((vacancies.USES_CRANE[option] > 0) & early & ~big)


STYLES = {
    "labourer": PlayingStyle(0, False, coin=0.3, crane=0, whim=0.25),
    "apprentice": PlayingStyle(0.08, False, coin=0.1, crane=0, whim=1, patience=0.2, forgets=0.5),
    "journeyman": PlayingStyle(0.46, False, coin=0, crane=0.5, whim=1, patience=0.2, forgets=0.25),
    "mason": PlayingStyle(0.56, True, coin=-0.2, crane=1, whim=1, patience=0.2, forgets=0.1),
    "foreman": PlayingStyle(0.8, True, coin=-0.3, crane=1, whim=1, patience=0.3),
}


def _with_tiles_forgotten(batch: Batch, games: NDArray[np.bool_]) -> Batch:
    """Return a copy in which, for `games`, the others' seen tiles count as unseen."""
    others = np.arange(batch.players) != batch.mover
    forgotten = batch.seen * (games[:, None] & others)[:, :, None]
    return replace(batch, seen=batch.seen - forgotten, in_bag=batch.in_bag + forgotten.sum(axis=1))


def absurd(batch: Batch, moves: Moves) -> NDArray[np.bool_]:
    """Return whether each move would look silly to an onlooker, shape (move,).

    Such a move doubles too few points, or pays for a tile that is worse than the free one or
    identical to it. It counts even if a deep plan might excuse it.
    """
    game, option = moves.game, moves.builds.option[moves.build]
    last = batch.turns_left <= batch.players
    small_double = (
        (vacancies.CRANE_FACTOR[option] > 1) & (moves.points < 2 * CRANE_POINTS) & (not last)
    )

    taken, free_tile = batch.disc[game, moves.take], batch.disc[game, batch.mayor[game]]
    worse = (
        features.tile_worth(batch, game, taken) < features.tile_worth(batch, game, free_tile)
    ) & (not last)
    pays_for_worse = (moves.take != batch.mayor[game]) & (worse | (taken == free_tile))
    return np.asarray(small_double | pays_for_worse)
