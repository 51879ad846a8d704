"""Search: the network's best moves race each other over guessed deals.

Each move is played on for some rounds, with every seat choosing by the network from its own
view. All moves meet the same deals, and one drops out once it is clearly behind.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.ai.batch import COLOURS, VALUE_OF, Batch, Moves, to_move
from game.ai.chance import Chance, imagine, redealt
from game.ai.estimate import Estimate
from game.ai.network import Network, shipped
from game.ai.vacancies import Ints
from game.rules.moves import Move
from game.rules.position import View

Doubles = NDArray[np.float64]


@dataclass(frozen=True)
class Budget:
    candidates: int
    turns: int  # how far ahead it plays, rounded to whole rounds
    work: int  # positions valued, so that a slow machine plays as well as a fast one
    keep: int = 1  # this many stay in the race to its end
    plays_for_win: bool = False


# Under a second a move. Eight turns uncover nearly all that the network misjudges.
ARCHITECT = Budget(candidates=20, turns=8, work=800_000, plays_for_win=True)
# A review of 54 moves in under 20 seconds. A hint shows three moves.
ADVICE = Budget(candidates=10, turns=4, work=170_000, keep=3)

# Larger batches fall out of the processor's cache, and smaller ones pay more for each call.
GAMES_A_HEAT = 80
# A move that the network puts further behind than this is almost never the best.
MARGIN = 4.0
# The network's own value counts as much as this many deals.
PRIOR_DEALS = 5
# How many standard errors behind a move must be to drop out at the start. It falls to none.
CAUTION = 2.8
# With this few turns beyond the horizon, games are played out.
END_IN_SIGHT = 2
# Against a win a point of lead is so small that it only breaks ties.
WIN = 200


def weigh(view: View, seed: int, budget: Budget, played: Move | None = None) -> list[Estimate]:
    """The leading moves, best first. `played` is among them, however poor it is."""
    root = imagine(view)
    network, moves = shipped(root.players), root.moves()
    pinned = _index_of(view, moves, played) if played else None
    if played and pinned is None:
        moves = root.moves(every=True)
        pinned = _index_of(view, moves, played)
    values = network.values(root, moves).astype(np.float64)
    order = np.argsort(-values, kind="stable")[: budget.candidates]
    entrants = [
        int(i) for n, i in enumerate(order) if n < budget.keep or values[i] >= values.max() - MARGIN
    ]
    if pinned is not None and pinned not in entrants:
        entrants.append(pinned)
    race = Race(network, root, moves, budget, Chance(seed, root.turn))
    behind = race.run({index: float(values[index]) for index in entrants}, pinned)
    return [
        Estimate(played if played and index == pinned else to_move(view.table, moves, index), gap)
        for index, gap in sorted(behind.items(), key=lambda item: item[1])
    ]


def _index_of(view: View, moves: Moves, move: Move) -> int | None:
    plots = view.table.board.districts[move.district].plots
    free = list(zip(plots, view.table.built[move.district], strict=True))
    alike = move._replace(plot=free.index((plots[move.plot], None)))
    indices = range(len(moves.game))
    return next((i for i in indices if to_move(view.table, moves, i) == alike), None)


class Race:
    def __init__(
        self, network: Network, root: Batch, moves: Moves, budget: Budget, chance: Chance
    ) -> None:
        self.network, self.root, self.moves = network, root, moves
        self.budget, self.chance = budget, chance
        self.work = 0
        self.turns = round(budget.turns / root.players) * root.players
        self.to_end = root.turns_left <= self.turns + END_IN_SIGHT

    def run(self, priors: dict[int, float], pinned: int | None) -> dict[int, float]:
        """How far behind each move ends. Those that lasted longest come first."""
        alive, prior = np.array(list(priors)), np.array(list(priors.values()))
        outcomes = np.zeros((len(alive), 0))
        gaps = prior.max() - prior
        dropped: dict[int, float] = {}
        while len(alive) > 1 and self.work < self.budget.work:
            outcomes = np.concatenate([outcomes, self._heat(alive)], axis=1)
            deals = outcomes.shape[1]
            means = (outcomes.sum(axis=1) + PRIOR_DEALS * prior) / (deals + PRIOR_DEALS)
            gaps = np.round(means.max() - means, 3)
            errors = (outcomes - outcomes[gaps.argmin()]).std(axis=1) / np.sqrt(deals)
            # With few deals the measured error is itself in doubt.
            errors += 4 / deals
            if errors.max() < 0.03:
                break
            caution = CAUTION * np.sqrt(max(0, 1 - self.work / self.budget.work))
            stays = (gaps <= np.round(caution * errors, 3)) | (alive == pinned)
            stays[np.argsort(gaps, kind="stable")[: self.budget.keep]] = True
            dropped |= zip(alive[~stays].tolist(), gaps[~stays].tolist(), strict=True)
            alive, prior, outcomes, gaps = alive[stays], prior[stays], outcomes[stays], gaps[stays]
        return dict(zip(alive.tolist(), gaps.tolist(), strict=True)) | dropped

    def _heat(self, alive: Ints) -> Doubles:
        """Shape (move, deal): how it turned out for the mover."""
        count, seat = GAMES_A_HEAT // len(alive), self.root.mover
        deals = redealt(self.root, count, self.chance)
        batch = deals.select(np.tile(np.arange(count), len(alive)))
        batch.play(self.moves.only(np.repeat(alive, count)))
        horizon, outlooks = self.root.turn + self.turns, []
        self.work += len(batch)
        while batch.turns_left:
            moves = batch.moves()
            values = self.network.values(batch, moves)
            picks = moves.best(values)
            # Each game also costs about as much as 25 moves for what its moves share.
            self.work += len(values) + 25 * len(batch)
            if batch.mover == seat and not self.to_end:
                outlooks.append(batch.leads()[:, seat].astype(np.float64) + values[picks])
                if batch.turn == horizon:
                    # The last outlook is the truest, and the one before has less luck in it.
                    return np.asarray(np.mean(outlooks[-2:], axis=0).reshape(len(alive), count))
            batch.play(moves.only(picks))
        return self._final(batch).reshape(len(alive), count)

    def _final(self, batch: Batch) -> Doubles:
        """Shape (game,): the outcome of finished games for the mover."""
        seat = self.root.mover
        add_finished_hands(batch, self.root.turns_left)
        outcome = batch.leads()[:, seat].astype(np.float64)
        if self.budget.plays_for_win:
            tops = batch.scores == batch.scores.max(axis=1, keepdims=True)
            outcome += WIN * tops[:, seat] / tops.sum(axis=1)
        return outcome


def add_finished_hands(batch: Batch, turns_left: int) -> None:
    """Score the hands of the seats that had no move left when the batch was made."""
    done = max(0, batch.players - turns_left)
    values = (batch.seen + batch.hidden)[:, :done] * VALUE_OF
    totals = values.reshape(len(batch), done, COLOURS, len(VALUE_OF) // COLOURS).sum(axis=3)
    batch.scores[:, :done] += totals.max(axis=2).astype(np.int64)
