"""Seeded random numbers and guessed deals for batches.

Only PCG64's raw bits are used, which NumPy promises to keep the same.
"""

from functools import reduce
from itertools import combinations, permutations

import numpy as np

from game.ai.arrays.batch import Batch
from game.ai.arrays.vacancies import Floats, Ints
from game.rules.deal import guess
from game.rules.dice import Dice
from game.rules.position import Position
from game.rules.table import HAND, View
from game.rules.tiles import KINDS, without


class Chance:
    """A source of random arrays, fixed by a seed and a turn."""

    def __init__(self, seed: int, turn: int) -> None:
        self._bits = np.random.PCG64([Dice(seed).roll(), turn])

    def lots(self, count: int) -> Floats:
        """Return random numbers from 0 up to 1, shape (count,)."""
        return np.asarray((self._bits.random_raw(count) >> 48) / (1 << 16), np.float32)

    def orders(self, items: Ints, count: int) -> Ints:
        """Return random orders of the items, shape (count, item).

        Each shuffle comes in all its rotations, which evens out the luck.
        """
        size = len(items)
        keys = self._bits.random_raw((-(-count // size), size))
        shuffles = items[np.argsort(keys, axis=1, kind="stable")]
        rotations = (np.arange(size)[:, None] + np.arange(size)) % size
        return np.asarray(shuffles[:, rotations].reshape(-1, size)[:count])


def batch_from_view(view: View) -> Batch:
    """Return a batch of one game that fits the view, with the unseen tiles guessed.

    It is all that a level ever works from.
    """
    return Batch.of([guess(view, Dice(0))])


def every_deal(view: View) -> list[Position]:
    """Return a position for each way that the unseen tiles can lie, all equally likely.

    This is for endings, where there are few.
    """
    others = [seat for seat in range(len(view.table.seats)) if seat != view.seat]
    deals = [({view.seat: view.hidden}, tuple(sorted(view.unseen().elements())))]
    for seat in others:
        count = HAND - len(view.table.seats[seat].seen)
        deals = [
            (hands | {seat: hand}, reduce(without, hand, rest))
            for hands, rest in deals
            for hand in combinations(rest, count)
        ]
    return [
        Position(view.table, tuple(hands[seat] for seat in sorted(hands)), bag)
        for hands, rest in deals
        for bag in permutations(rest)
    ]


def redealt(root: Batch, count: int, chance: Chance) -> Batch:
    """Return copies of one game, each with the tiles that the mover cannot see dealt afresh."""
    batch = root.select(np.zeros(count, np.int64))
    others = [seat for seat in range(root.players) if seat != root.mover]
    unseen = root.in_bag[0] + root.hidden[0, others].sum(axis=0)
    if not unseen.any():
        return batch
    tiles = chance.orders(np.repeat(np.arange(len(KINDS)), unseen.astype(np.int64)), count)
    one_hot = np.eye(len(KINDS), dtype=np.float32)
    for seat in others:
        held = int(root.hidden[0, seat].sum())
        batch.hidden[:, seat] = one_hot[tiles[:, :held]].sum(axis=1)
        tiles = tiles[:, held:]
    batch.bag[:, root.turn : root.turn + tiles.shape[1]] = tiles
    batch.in_bag = unseen - batch.hidden[:, others].sum(axis=1)
    return batch
