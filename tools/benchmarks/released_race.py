"""Version 1.1's race, which searched the next turns of a two-player game as small trees."""

import numpy as np

from game.ai.arrays.batch import Batch
from game.ai.network.model import Leading, Network
from game.ai.search.race import Race

# Two trees, one after the other: how many moves are tried in each of their turns.
TREES = ((3, 3), (3, 2))
# A move that the network puts further behind than this is not looked into.
PRUNING_MARGIN = 1.0
# The weight of a move's searched value, against the network's own value of it. The tree knows
# its deal's next draws, and so is a little too sure.
SEARCH_WEIGHT = 0.75


class RaceWithTrees(Race):
    def _next_moves(self, batch: Batch) -> tuple[Batch, Leading]:
        is_first = batch.turn == self.root.turn + 1
        if not (is_first and batch.players == 2 and batch.turns_left > sum(map(len, TREES))):
            return super()._next_moves(batch)
        widths = [*(tree[0] for tree in TREES), 1]
        leading = self.network.leading(batch, widths[0])
        for tree, then in zip(TREES, widths[1:], strict=True):
            self.work += leading.work
            batch, leading = search_tree(self.network, batch, leading, tree, then)
        return batch, leading


def search_tree(
    network: Network, batch: Batch, leading: Leading, widths: tuple[int, ...], then: int
) -> tuple[Batch, Leading]:
    """Return each game after its best line, and the `then` leading moves in that position.

    The line has a turn for each of `widths`: how many moves are tried in it. `leading` holds the
    first turn's. The result's `work` is the whole tree's.
    """
    levels, work = [], 0
    for width in (*widths[1:], then):
        tried = np.flatnonzero(leading.values >= leading.values[:, :1] - PRUNING_MARGIN)
        moves = leading.moves.only(tried)
        levels.append((leading.values, tried, moves.points))
        batch = batch.after(moves)
        leading = network.leading(batch, width)
        work += leading.work

    below, ends = leading.values[:, 0].astype(np.float64), np.arange(len(batch))
    for values, tried, points in reversed(levels):
        searched = np.full(values.shape, -np.inf)
        searched.flat[tried] = (
            SEARCH_WEIGHT * (points - below) + (1 - SEARCH_WEIGHT) * values.flat[tried]
        )
        best = np.arange(len(values)) * values.shape[1] + searched.argmax(axis=1)
        below, ends = searched.flat[best], ends[np.searchsorted(tried, best)]
    moves = leading.moves.only((ends[:, None] * then + np.arange(then)).ravel())
    moves = moves._replace(game=np.repeat(np.arange(len(ends)), then))
    return batch.select(ends), Leading(moves, leading.values[ends], work)
