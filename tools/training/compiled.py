"""The network with its loops in C: the same moves and values to the last bit, but sooner."""

from ctypes import c_int64

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays import vacancies
from game.ai.arrays.batch import SIZES, Batch, Builds, Moves
from game.ai.arrays.vacancies import Floats
from game.ai.network import features, next_builds
from game.ai.network.model import WEIGHT_STEPS, Leading, Network, Weights
from tools.training.kernel import MOST_MOVES, address, addresses, aligned, kernel_for


class CompiledNetwork(Network):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self._kernel = kernel_for(weights)
        each, units = features.DISTRICT_INPUTS.shape[1], len(self._head)
        purse, best = np.split(self._own, [features.PURSE_INPUTS.shape[2]])
        ahead = next_builds.lane_input_count(len(best) // 2) * self.looks_ahead
        districts, held = np.split(self._colours[ahead:], [SIZES * each])
        # In the order of the struct Tables.
        tables = [
            *(vacancies.SENSIBLE_COST, vacancies.VACANCY_AFTER),
            *(features.VACANCY_LOOK, features.MATCH_STEP, vacancies.GIVES_COIN, vacancies.BONUS),
            *(vacancies.USES_CRANE, vacancies.CRANE_FACTOR, vacancies.CRANE_BONUS),
            features.DISTRICT_INPUTS @ districts.reshape(SIZES, each, -1),
            *(held, self._slots, self._lane_context, self._colour_bias, self._out),
            *(self._head_context, features.PURSE_INPUTS @ purse),
            *(_in_pairs(self._colour), _in_pairs(self._head[:, :units])),
        ]
        if self.looks_ahead:
            points, claims = np.split(self._colours[:ahead], [len(best) - 1])
            tables += [
                *(_in_pairs(self._head[:, units:]), next_builds.reach_table()),
                *(next_builds.CLAIM_STEP, points / next_builds.POINTS_PER_INPUT),
                next_builds.CLAIM_INPUTS @ claims.reshape(SIZES, -1, units),
                best / next_builds.POINTS_PER_INPUT,
            ]
        self._arrays = [aligned(table) for table in tables]
        self._tables = addresses(self._arrays)

    def leading(self, batch: Batch, count: int) -> Leading:
        moves, values, valued = self._call(batch, count)
        return Leading(moves, values.reshape(-1, count), self.work_for(batch, valued))

    def moves_and_values(self, batch: Batch) -> tuple[Moves, Floats]:
        return self._call(batch, 0)[:2]

    def _call(self, batch: Batch, count: int) -> tuple[Moves, Floats, int]:
        # In the order of the struct Games.
        parts = [
            *(batch.vacancy, batch.matched, batch.disc, batch.prices, batch.mayor),
            *(batch.coins[:, batch.mover], batch.cranes[:, batch.mover]),
            *(features.slots(batch), next_builds.others_purses(batch), features.held(batch)),
            (next_builds if self.looks_ahead else features).context(batch),
        ]
        games = [np.ascontiguousarray(part) for part in parts]
        rows = np.empty((len(batch) * (count or MOST_MOVES), 8), np.int64)
        values = np.empty(len(rows), np.float32)
        figures = len(batch), batch.turns_left <= batch.players, batch.turns_left == 1, count
        valued = self._kernel.leading(
            self._tables, addresses(games), *map(c_int64, figures), address(rows), address(values)
        )
        found = len(rows) if count else valued
        game, tile, size, option, *rest = rows[:found].T
        builds = Builds(game, tile, size, option)
        return Moves(builds, game, np.arange(found), *rest), values[:found], valued


def _in_pairs(weights: Floats) -> NDArray[np.int16]:
    steps = (weights * WEIGHT_STEPS).astype(np.int16)
    return steps.reshape(-1, 2, weights.shape[1]).swapaxes(1, 2)
