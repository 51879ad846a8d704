"""Compares the network's best moves by a race: play-outs over guessed deals.

Each move is played on for some rounds, with every seat choosing by the network from its own view.
All moves meet the same deals, and one drops out once it is clearly behind.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from game.ai import stopping
from game.ai.arrays.batch import Batch, Moves
from game.ai.arrays.chance import Chance, redealt
from game.ai.arrays.vacancies import Doubles, Ints
from game.ai.final_worth import outcomes
from game.ai.level_list import LATEST_WEIGHTS
from game.ai.network.model import Leading, Network
from game.rules.table import PLAYER_COUNTS


@dataclass(frozen=True)
class Budget:
    """The limits and settings of one search."""

    candidates: int
    # By number of players: so many turns after the move, the network estimates how a play-out will
    # end, and these estimates are averaged. Only with two players may it be another seat's turn.
    judged_after: Mapping[int, tuple[int, ...]]
    work: int  # positions valued, so that a slow machine plays as well as a fast one
    keep: int = 1  # this many stay in the race to its end
    plays_for_win: bool = False
    # By number of players: how many standard errors behind a move must be to drop out. It falls to
    # 0 as work is spent.
    caution: Mapping[int, float] = field(default_factory=lambda: dict.fromkeys(PLAYER_COUNTS, 2.8))
    solves: int = 7  # from so many turns before the end, where the solver has time
    weights: int = LATEST_WEIGHTS


# Larger batches fall out of the processor's cache, and smaller ones pay more for each call.
GAMES_PER_BATCH = 80
# The network's own value counts as much as this many deals.
PRIOR_DEALS = 5
# With this few turns beyond the round that is judged last, games are played out.
PLAY_OUT_TURNS = 2


class Race:
    """A comparison of candidate moves that drops the weak ones as play-outs accumulate.

    Moves are indices into `moves`.
    """

    def __init__(
        self, network: Network, root: Batch, moves: Moves, budget: Budget, chance: Chance
    ) -> None:
        self.network, self.root, self.moves = network, root, moves
        self.budget, self.chance = budget, chance
        self.work = 0
        judged_after = budget.judged_after[root.players]
        rounds = -(-max(judged_after) // root.players)
        to_end = root.turns_left <= rounds * root.players + PLAY_OUT_TURNS
        self._judged_turns = [] if to_end else [root.turn + turns for turns in judged_after]
        self.finishers: list[int] = []

    def run(self, priors: dict[int, float], favoured: Collection[int] = ()) -> dict[int, float]:
        """Race the moves in `priors`, and return how far each ends behind the best.

        `priors` holds the network's value of each move. In the result, those that lasted to the end
        come first. The best of the `favoured` stays in to the end, however poor it is.
        """
        alive, prior = np.array(list(priors)), np.array(list(priors.values()))
        results = np.zeros((len(alive), 0))
        gaps = prior.max() - prior
        dropped: dict[int, float] = {}
        while len(alive) > 1 and self.work < self.budget.work:
            results = np.concatenate([results, self._play_batch(alive)], axis=1)
            deals = results.shape[1]
            means = (results.sum(axis=1) + PRIOR_DEALS * prior) / (deals + PRIOR_DEALS)
            gaps = np.round(means.max() - means, 3)
            errors = (results - results[gaps.argmin()]).std(axis=1) / np.sqrt(deals)
            # With few deals the measured error is itself in doubt.
            errors += 4 / deals
            if errors.max() < 0.03:
                break
            left = max(0, 1 - self.work / self.budget.work)
            allowed = np.round(self.budget.caution[self.root.players] * np.sqrt(left) * errors, 3)
            stays = gaps <= allowed
            if (among := np.isin(alive, list(favoured))).any():
                stays |= among & (gaps <= gaps[among].min() + allowed)
            stays[np.argsort(gaps, kind="stable")[: self.budget.keep]] = True
            dropped |= zip(alive[~stays].tolist(), gaps[~stays].tolist(), strict=True)
            alive, prior, results, gaps = alive[stays], prior[stays], results[stays], gaps[stays]
        self.finishers = alive.tolist()
        return dict(zip(self.finishers, gaps.tolist(), strict=True)) | dropped

    def _play_batch(self, alive: Ints) -> Doubles:
        """Play the moves out in fresh deals; return the mover's results, shape (move, deal)."""
        count = GAMES_PER_BATCH // len(alive)
        deals = redealt(self.root, count, self.chance)
        batch = deals.select(np.tile(np.arange(count), len(alive)))
        batch.play(self.moves.only(np.repeat(alive, count)))
        self.work += len(batch)
        return self._play_on(batch).reshape(len(alive), count)

    def _play_on(self, batch: Batch) -> Doubles:
        """Play until the last estimate or the end; return the mover's results, shape (game,)."""
        seat, estimates = self.root.mover, []
        while batch.turns_left:
            stopping.check()
            batch, leading = self._next_moves(batch)
            self.work += leading.work
            if batch.turn in self._judged_turns:
                lead = batch.leads()[:, batch.mover].astype(np.float64) + leading.values[:, 0]
                estimates.append(lead if batch.mover == seat else -lead)
                if len(estimates) == len(self._judged_turns):
                    return np.asarray(np.mean(estimates, axis=0))
            batch.play(leading.moves)
        return outcomes(batch.scores, seat, self.budget.plays_for_win)

    def _next_moves(self, batch: Batch) -> tuple[Batch, Leading]:
        """Return the games and the move to make in each. A subclass may first play them on."""
        return batch, self.network.leading(batch, 1)
