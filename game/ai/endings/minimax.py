"""Minimax search to the end, in games where every tile is known."""

import numpy as np

from game.ai import stopping
from game.ai.arrays.batch import EMPTY, Batch, Moves
from game.ai.arrays.vacancies import Floats, Ints
from game.ai.endings.last_turns import best_replies
from game.ai.network import features
from game.ai.network.model import Network

INFINITY = 1000
# Moves are searched in stages, up to these counts. Each game's first move goes alone, since it
# usually causes a cut-off. More stages would cost more in calls than they save.
STAGE_ENDS = (1, 4, INFINITY)
# This many games at once keep the arrays in the processor's cache, and the memory small.
GAMES_PER_CHUNK = 1500
# Nearer the end there are too many positions for the network to order their moves.
NETWORK_ORDERS_FROM = 5


def alpha_beta(network: Network, batch: Batch, floor: Ints, ceiling: Ints) -> Ints:
    """Return what the mover adds to their lead with best play, in two-player games.

    The result and both bounds have the shape (game,). A result at or below `floor` is an upper
    bound, and one at or above `ceiling` a lower bound.
    """
    stopping.check()
    moves = batch.moves(every=True)
    if batch.turns_left == 2:
        gains = moves.points - best_replies(batch, moves)
        return np.asarray(np.maximum.reduceat(gains, moves.starts()))
    ordering = network.values if batch.turns_left >= NETWORK_ORDERS_FROM else _rough_values
    rough_values, first = ordering(batch, moves), 0
    best = np.full(len(batch), -INFINITY)
    picks = moves.best(rough_values)
    for last in STAGE_ENDS:
        if first:
            open_ = np.flatnonzero((best < ceiling)[moves.game])
            if not len(open_):
                break
            order = open_[np.lexsort((-rough_values[open_], moves.game[open_]))]
            place = np.arange(len(order)) - np.searchsorted(moves.game[order], moves.game[order])
            picks = order[(first <= place) & (place < last)]
        for start in range(0, len(picks), GAMES_PER_CHUNK):
            some = moves.only(picks[start : start + GAMES_PER_CHUNK])
            some = some.only(np.flatnonzero((best < ceiling)[some.game]))
            if len(some.game):
                bounds = np.maximum(floor, best)[some.game], ceiling[some.game]
                np.maximum.at(best, some.game, gain_of(network, batch, some, *bounds))
        first = last
    return best


def gain_of(network: Network, batch: Batch, moves: Moves, floor: Ints, ceiling: Ints) -> Ints:
    """Return what each move adds to the mover's lead, shape (move,), bounded as in `alpha_beta`."""
    after = batch.after(moves)
    return moves.points - alpha_beta(network, after, moves.points - ceiling, moves.points - floor)


def _rough_values(batch: Batch, moves: Moves) -> Floats:
    """Return a quick guess at each move's worth, shape (move,).

    It only orders the moves, so only the search's speed depends on it.
    """
    games, tiles = np.arange(len(batch))[:, None], np.minimum(batch.disc, EMPTY - 1)
    worth = features.tile_worth(batch, games, tiles)[moves.game, moves.take]
    return np.asarray(moves.points + 0.5 * worth + 0.5 * moves.coins, np.float32)


def final_scores(batch: Batch, moves: Moves, seat: int) -> Ints:
    """Return the final scores after each move, shape (move, seat).

    Each later mover plays for their best lead, and between equal moves picks the worst for `seat`.
    Every move is tried, so this is for the last few turns only.
    """
    stopping.check()
    if batch.turns_left <= 2:
        scores = batch.scores[moves.game]
        scores[:, batch.mover] += moves.points
        if batch.turns_left == 2:
            scores[:, -1] += best_replies(batch, moves)
        return scores
    results = []
    for start in range(0, len(moves.game), GAMES_PER_CHUNK):
        after = batch.after(moves.only(np.arange(len(moves.game))[start : start + GAMES_PER_CHUNK]))
        replies = after.moves(every=True)
        ends = final_scores(after, replies, seat)
        total = ends @ np.ones(batch.players, np.int64)
        own, theirs = (ends[:, whose] * batch.players - total for whose in (after.mover, seat))
        results.append(ends[replies.best(own * 4.0 * INFINITY - theirs)])
    return np.concatenate(results)
