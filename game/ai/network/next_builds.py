"""Computes the inputs that look one build ahead: what each seat could score next, and with what.

A network could work them out from the inputs of `features`, but learns that only roughly. Weights
from version 4 on have them. All are multiples of 1/8.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays import vacancies
from game.ai.arrays.batch import COLOUR_OF, COLOURS, EMPTY, PICTURES, SIZES, Batch, Builds, Moves
from game.ai.arrays.vacancies import Floats, Ints
from game.ai.network import features
from game.ai.network.features import ColourStates
from game.rules.board import SLOTS
from game.rules.table import PURSE
from game.rules.tiles import VALUES

Points = NDArray[np.int8]
POINTS_PER_INPUT = np.float32(4)
# A purse is a number: twice the coins, and one more with a crane. Purse 0 buys no crane's reward.
PURSES = 2 * (PURSE + 1)
MATCHES = features.DISTRICT_CODE_SHAPE[0]
TILES_PER_COLOUR = PICTURES * len(VALUES)
# The claim that a lane's two rival pictures have on a district: the better of their matches, in
# four steps, and whether the mover and whether another seat holds a tile that matches there.
CLAIM_STEP = np.searchsorted([0, 3, 6], np.arange(MATCHES))
CLAIM_INPUTS = np.array(
    [[step > 0, step / 2, mine, theirs] for step, mine, theirs in np.ndindex(4, 2, 2)], np.float32
)
# Shape (filled slots as bits, mayor's slot, slot taken, refill, place in the mayor's path): a slot.
MAYOR_PATH = np.argsort(features.MAYOR_ORDER, kind="stable")


class NextBuilds(NamedTuple):
    """The inputs of each colour state's lanes, and what `best_after` needs."""

    lanes: Floats  # (state, picture, input): these, and then the ones of `features.lanes`
    reach: Points  # (state, tile of the colour, purse): the most that the tile scores
    best: Points  # (state, column): each other seat's best, without a crane and with; the mover's


def lane_input_count(players: int) -> int:
    """Return how many inputs a lane has from here: first points, and then claims."""
    return 2 * players - 1 + SIZES * len(CLAIM_INPUTS[0])


def purse_number(coins: Ints, cranes: Ints) -> Ints:
    return 2 * coins + (cranes > 0)


def others_purses(batch: Batch) -> Ints:
    """Return the other seats' purses, shape (game, seat), in the order in which they move."""
    return purse_number(batch.coins, batch.cranes)[:, features.other_seats(batch)]


@cache
def reach_table() -> Points:
    """Return the most that one build scores, shape (vacancy × matched, value, purse)."""
    coins, has_crane = np.divmod(np.arange(PURSES), 2)
    base = np.arange(MATCHES)[:, None] + VALUES
    best = np.zeros((len(vacancies.COST), *base.shape, PURSES), np.int8)
    for option, cost in enumerate(vacancies.COST.T):
        allowed = cost[:, None] <= np.minimum(coins + vacancies.GIVES_COIN[option], PURSE)
        allowed &= has_crane >= vacancies.USES_CRANE[option]
        points = (base + vacancies.BONUS[option]) * vacancies.CRANE_FACTOR[option]
        points += vacancies.CRANE_BONUS[option]
        np.maximum(best, allowed[:, None, None] * points[..., None].astype(np.int8), out=best)
    return best.reshape(-1, len(VALUES), PURSES)


def of_states(batch: Batch, states: ColourStates) -> NextBuilds:
    """Look one build ahead in each colour state."""
    count = len(states.game)
    # The state is the last axis here, where NumPy is quick: (size, picture, state) and so on.
    vacancy = np.ascontiguousarray(states.vacancy.T)[:, None]
    matched = np.ascontiguousarray(states.matched.transpose(1, 2, 0))
    held = np.ascontiguousarray((states.tiles > 0).T).reshape(-1, len(VALUES), PICTURES, count)
    theirs, mine = held[:-2], held[-1]  # (seat, value, picture, state), and without the seat

    by_picture = reach_table().take(vacancy * MATCHES + matched, axis=0).max(axis=0)
    reach = np.ascontiguousarray(by_picture.swapaxes(0, 1)).reshape(count, -1, PURSES)
    tiles = (np.arange(count * TILES_PER_COLOUR) * PURSES).reshape(count, PICTURES, -1).T
    plain = reach.take(tiles)  # (value, picture, state)
    bought = reach.take(tiles + others_purses(batch)[states.game].T[:, None, None])
    in_hand = (bought * theirs).max(axis=1)
    own = (reach.transpose(1, 2, 0) * mine.swapaxes(0, 1).reshape(-1, 1, count)).max(axis=0)
    best = np.concatenate([(plain * theirs).max(axis=(1, 2)), in_hand.max(axis=1), own])

    points = np.concatenate([plain[:1], bought[:, 0] - plain[0], in_hand]).T / POINTS_PER_INPUT
    claims = _claims(vacancy, matched, mine.any(axis=0), theirs.max(axis=(0, 1)))
    codes = features.looks(vacancy, matched) * len(CLAIM_INPUTS) + claims
    ranked = features.best_first(codes)
    looks = ranked // len(CLAIM_INPUTS)
    claims = ranked - looks * len(CLAIM_INPUTS)
    lanes = [
        points,
        CLAIM_INPUTS.take(claims, axis=0).reshape(count, PICTURES, -1),
        features.DISTRICT_INPUTS.take(looks, axis=0).reshape(count, PICTURES, -1),
        states.tiles,
    ]
    return NextBuilds(np.concatenate(lanes, axis=2), reach, np.ascontiguousarray(best.T))


def _claims(
    vacancy: Ints, matched: Ints, mine: NDArray[np.bool_], theirs: NDArray[np.bool_]
) -> Ints:
    """Return each lane's row of CLAIM_INPUTS in each district, shape (size, picture, state)."""

    def of_rivals(each: Points) -> Points:
        return np.maximum(each.take([1, 2, 0], axis=1), each.take([2, 0, 1], axis=1))

    step = CLAIM_STEP[matched].astype(np.int8) * (features.MATCH_STEP[vacancy] > 0)
    matches = np.sign(step)
    claims = 4 * of_rivals(step) + 2 * of_rivals(matches * mine) + of_rivals(matches * theirs)
    return claims.astype(np.int64)


def best_after(batch: Batch, moves: Moves, ahead: NextBuilds) -> Floats:
    """Return the most that each seat could score next, without a crane and with.

    The shape is (move, input). Of another seat's tiles, only the seen ones count.
    """
    state = _states_after(batch, moves.builds)
    best = ahead.best.take(state, axis=0).max(axis=0)
    taken = batch.disc[moves.game, moves.take]
    tile = state[COLOUR_OF[taken], moves.build] * TILES_PER_COLOUR + taken % TILES_PER_COLOUR
    inputs = np.empty((len(taken), 2 * batch.players), np.float32)
    inputs[:, 2:] = best[:, :-PURSES].take(moves.build, axis=0)
    kept = (moves.build + 1) * best.shape[1] - PURSES
    for column, purse in enumerate((0, purse_number(moves.coins, moves.cranes))):
        inputs[:, column] = np.maximum(
            best.take(kept + purse), ahead.reach.take(tile * PURSES + purse)
        )
    inputs /= POINTS_PER_INPUT
    return inputs


def _states_after(batch: Batch, builds: Builds) -> Ints:
    """Return the state of each colour after each build, shape (colour, build)."""
    state, build = builds.game * COLOURS + np.arange(COLOURS)[:, None], np.arange(len(builds.game))
    state[COLOUR_OF[builds.tile], build] = len(batch) * COLOURS + build
    return state


def context(batch: Batch) -> Floats:
    """Return `features.context`, and then the disc in the order in which the mayor comes by.

    That is each slot's price, and what its tile would score before the move's build.
    """
    game, filled = np.arange(len(batch))[:, None], batch.disc != EMPTY
    colour, tile = np.divmod(batch.disc * filled, TILES_PER_COLOUR)
    picture, value = np.divmod(tile, len(VALUES))
    district = batch.vacancy[game, colour] * MATCHES + batch.matched[game, colour, :, picture]
    worth = reach_table()[district.transpose(2, 0, 1), value, 0].max(axis=0) * filled
    path = MAYOR_PATH[batch.filled, batch.mayor, :, int(batch.turns_left > SLOTS)]
    stays, slots = path != np.arange(SLOTS)[:, None], path + game[:, None] * SLOTS
    parts = [batch.prices.take(slots) / 2, worth.take(slots) * stays / POINTS_PER_INPUT]
    return np.concatenate([features.context(batch), *parts], axis=2, dtype=np.float32)
