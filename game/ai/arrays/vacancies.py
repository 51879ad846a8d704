"""Look-up tables for building in a district, indexed by vacancy and option.

A vacancy is a district's free plots and crane offers as one small number. An option is a kind of
plot and a choice of crane: plots of one kind are the same move. The tables say what follows from an
option at a vacancy.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.rules.board import DISTRICT_SIZES, PRICES, Plot, Reward
from game.rules.scoring import CRANE_POINTS, PLOT_POINTS
from game.rules.table import Table

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

OPTIONS = tuple(product(Plot, (None, *Reward)))
# Free plots of each kind, then the cost of each reward, where 0 means that it cannot be had.
SHAPE = (max(DISTRICT_SIZES) + 1,) * len(Plot) + (max(PRICES) + 1,) * len(Reward)

# Each has the shape (option,).
GIVES_COIN = np.array([plot == Plot.COIN for plot, _ in OPTIONS], np.int64)
BONUS = np.array([PLOT_POINTS * (plot == Plot.POINTS) for plot, _ in OPTIONS])
USES_CRANE = np.array([crane is not None for _, crane in OPTIONS], np.int64)
CRANE_FACTOR = np.array([1 + (crane == Reward.DOUBLE) for _, crane in OPTIONS])
CRANE_BONUS = np.array([CRANE_POINTS * (crane == Reward.FOUR) for _, crane in OPTIONS])
IMPOSSIBLE = 9


def vacancy_of(table: Table, number: int) -> int:
    """Encode the free plots and crane offers of district `number` as a vacancy."""
    district = table.board.districts[number]
    free = [plot for plot, on in zip(district.plots, table.built[number], strict=True) if not on]
    costs = {o.reward: o.cost for o in district.cranes if table.raised[number] is None}
    digits = [*map(free.count, Plot), *(costs.get(reward, 0) for reward in Reward)]
    return int(np.ravel_multi_index(digits, SHAPE))


def digits_of_all() -> Ints:
    """Decode every vacancy into its digits, shape (place of SHAPE, vacancy)."""
    return np.indices(SHAPE, np.int64).reshape(len(SHAPE), -1)


def _vacancy_after_and_cost(plot: Plot, crane: Reward | None) -> tuple[Ints, Ints]:
    digits = digits_of_all()
    kind = list(Plot).index(plot)
    digits[kind] -= 1
    possible = digits[kind] >= 0
    cost = np.zeros_like(digits[0])
    if crane:
        cost += digits[len(Plot) + list(Reward).index(crane)]
        possible &= cost > 0
        digits[len(Plot) :] = 0
    after = np.ravel_multi_index(tuple(digits), SHAPE, mode="clip")
    return np.asarray(after, np.int64), np.where(possible, cost, IMPOSSIBLE)


# Both have the shape (vacancy, option).
VACANCY_AFTER, COST = (
    np.stack(column, axis=1)
    for column in zip(*(_vacancy_after_and_cost(*option) for option in OPTIONS), strict=True)
)


def _wasteful(purse_full: bool) -> NDArray[np.bool_]:
    """Return whether the plot gives nothing where another in the district would give something.

    The shape is (vacancy, option).
    """
    free = dict(zip(Plot, digits_of_all() > 0, strict=False))
    better = free[Plot.POINTS] | (free[Plot.COIN] & (not purse_full))
    return np.asarray(better[:, None] & (BONUS == 0) & (purse_full | (GIVES_COIN == 0)))


# Shape (purse is full, vacancy, option). Wasteful plots are a third of all moves, and are
# the network's choice so rarely that leaving them out costs 0.002 points a move.
SENSIBLE_COST = np.stack([np.where(_wasteful(full), IMPOSSIBLE, COST) for full in (False, True)])
