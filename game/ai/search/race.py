"""Compares the network's best moves by a race: play-outs over guessed deals.

Each move is played on for some rounds, with every seat choosing by the network from its own view.
All moves meet the same deals, and one drops out once it is clearly behind.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from game.ai import stopping
from game.ai.arrays.batch import Batch, Moves
from game.ai.arrays.chance import Chance, redealt
from game.ai.arrays.vacancies import Doubles, Ints
from game.ai.final_worth import outcomes
from game.ai.level_list import LATEST_WEIGHTS
from game.ai.network.model import Network
from game.ai.search.lookahead import search_tree


@dataclass(frozen=True)
class Budget:
    """The limits and settings of one search."""

    candidates: int
    turns: int  # how far ahead it plays, rounded to whole rounds
    work: int  # positions valued, so that a slow machine plays as well as a fast one
    keep: int = 1  # this many stay in the race to its end
    plays_for_win: bool = False
    # With two players, the turns after the move are searched in these trees, one after another.
    trees: tuple[tuple[int, ...], ...] = ()
    # How many standard errors behind a move must be to drop out. It falls to 0 as work is spent.
    caution: float = 2.8
    solves: int = 7  # from so many turns before the end, where the solver has time
    weights: int = LATEST_WEIGHTS


# Larger batches fall out of the processor's cache, and smaller ones pay more for each call.
GAMES_PER_BATCH = 80
# The network's own value counts as much as this many deals.
PRIOR_DEALS = 5
# With this few turns beyond the horizon, games are played out.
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
        self.turns = round(budget.turns / root.players) * root.players
        self.to_end = root.turns_left <= self.turns + PLAY_OUT_TURNS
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
            caution = self.budget.caution * np.sqrt(max(0, 1 - self.work / self.budget.work))
            allowed = np.round(caution * errors, 3)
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
        """Play to the horizon or the end, and return the mover's results, shape (game,)."""
        seat, horizon, expected_leads = self.root.mover, self.root.turn + self.turns, []
        searches = batch.players == 2 and batch.turns_left > sum(map(len, self.budget.trees))
        trees = self.budget.trees if searches else ()
        while batch.turns_left:
            stopping.check()
            widths = [*(tree[0] for tree in trees), 1]
            leading = self.network.leading(batch, widths[0])
            for tree, then in zip(trees, widths[1:], strict=True):
                self.work += leading.work
                batch, leading = search_tree(self.network, batch, leading, tree, then)
            self.work, trees = self.work + leading.work, ()
            if batch.mover == seat and not self.to_end:
                expected_leads.append(
                    batch.leads()[:, seat].astype(np.float64) + leading.values[:, 0]
                )
                if batch.turn == horizon:
                    # The last estimate is the truest, and the one before has less luck in it.
                    return np.asarray(np.mean(expected_leads[-2:], axis=0))
            batch.play(leading.moves)
        return outcomes(batch.scores, seat, self.budget.plays_for_win)
