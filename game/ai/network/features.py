"""Computes the network's inputs: the mover's view after a move and before the refill.

Inputs come in 15 lanes, one for each colour and picture. They are split by the part of a move that
they depend on, so that what many moves share is computed once. All are multiples of 1/8.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.ai.arrays import vacancies
from game.ai.arrays.batch import (
    COLOUR_OF,
    COLOURS,
    EMPTY,
    NEXT_MAYOR,
    PICTURE_OF,
    PICTURES,
    SLOT_BITS,
    VALUE_OF,
    Batch,
    Builds,
    Moves,
)
from game.ai.arrays.vacancies import Floats, Ints
from game.rules.board import DISTRICT_SIZES, PRICES, SLOTS
from game.rules.table import CRANES, PURSE
from game.rules.tiles import COPIES, VALUES

LANES = COLOURS * PICTURES
# The mover's tiles are the last inputs of `lanes` and the first of `slots`: a move changes
# them in both of its parts, and both use the same weights.
OWN_TILE_INPUTS = len(VALUES)
ROUNDS_LEFT_THRESHOLDS = np.array([1, 2, 3, 4, 6, 8, 11, 15, 20])


def _stack(*columns: ArrayLike) -> Floats:
    return np.stack(np.broadcast_arrays(*columns), axis=-1).astype(np.float32)


# How a district looks to a lane: matching values, room, plots with points and with coins (two
# stands for more), and the cost of each crane. Sorting these codes puts the best match first.
DISTRICT_CODE_SHAPE = (
    COPIES * max(VALUES) + 1,
    max(DISTRICT_SIZES) + 1,
    3,
    3,
    *vacancies.SHAPE[-2:],
)


def _district_codes() -> tuple[Ints, Ints]:
    plain, points, coin, four, double = vacancies.digits_of_all()
    room = plain + points + coin
    digits = (0 * room, room, points, coin, four, double)
    look = np.ravel_multi_index(digits, DISTRICT_CODE_SHAPE, mode="clip")
    return look * (room > 0), (room > 0) * int(np.prod(DISTRICT_CODE_SHAPE[1:]))


def _district_inputs() -> Floats:
    matched, room, points, coin, four, double = np.indices(DISTRICT_CODE_SHAPE).reshape(6, -1)
    value = matched / 4
    return _stack(
        *(value, matched > 0, np.maximum(value - 1, 0)),
        *(room > count for count in range(5)),
        *(points > 0, points > 1, coin > 0, coin > 1),
        *(four > 0, four == 1, double > 0, double == 1),
        (double > 0) * (value + (points > 0) / 2),
        *(value * (room > 1), value * (room > 2), value * (coin > 0)),
    )


def _mayor_order(bits: int, mayor: int, take: int, refill: bool) -> list[int]:
    """Return, for each slot, how many tiles the mayor passes before it once `take` is taken."""
    filled = [slot for slot in range(SLOTS) if bits & SLOT_BITS[slot] and (refill or slot != take)]
    filled.sort(key=lambda slot: (slot - NEXT_MAYOR[bits, mayor, take]) % SLOTS)
    return [filled.index(slot) if slot in filled else SLOTS for slot in range(SLOTS)]


def _slot_inputs() -> Floats:
    taken, place, price, high, coins = np.indices(SLOT_SHAPE).reshape(5, -1)
    price, stays = price + min(PRICES), (taken == 0) & (place < SLOTS)
    for_sale = stays & (place > 0)
    return _stack(
        *(taken & (high == value) for value in range(OWN_TILE_INPUTS)),
        *(stays & (place == count) for count in range(SLOTS)),
        *(stays * high, stays * high * (place == 0), for_sale & (price == 1)),
        *(for_sale & (price <= coins), for_sale & (price <= coins + 1)),
    )


SLOT_SHAPE = (2, SLOTS + 1, len(PRICES), len(VALUES), PURSE + 1)
VACANCY_LOOK, MATCH_STEP = _district_codes()  # (vacancy,)
DISTRICT_INPUTS = _district_inputs()  # (look, input)
SLOT_INPUTS = _slot_inputs()  # (flat index into SLOT_SHAPE, input)
# Shape (filled slots as bits, mayor's slot, slot taken, refill, slot).
MAYOR_ORDER = np.array([_mayor_order(*key) for key in np.ndindex(*NEXT_MAYOR.shape, 2)]).reshape(
    *NEXT_MAYOR.shape, 2, SLOTS
)
# Shape (tile, lane). The last row is an empty slot.
LANE_OF = np.eye(LANES + 1, LANES, dtype=np.float32)[np.arange(EMPTY + 1) // len(VALUES)]
# Shape (coins, cranes, input).
PURSE_INPUTS = np.array(
    [
        [
            [*(coins > np.arange(PURSE)), *(cranes > np.arange(CRANES))]
            for cranes in range(CRANES + 1)
        ]
        for coins in range(PURSE + 1)
    ],
    np.float32,
)


def other_seats(batch: Batch) -> list[int]:
    """Return the other seats, in the order in which they move."""
    return [(batch.mover + step) % batch.players for step in range(1, batch.players)]


def held(batch: Batch) -> Floats:
    """Return the tile counts of each lane, shape (game × colour, picture, input).

    The inputs are the others' seen tiles, then the unseen tiles, then the mover's.
    """
    others, mover = other_seats(batch), batch.mover
    unseen = batch.in_bag + batch.hidden[:, others].sum(axis=1)
    own = batch.seen[:, mover] + batch.hidden[:, mover]
    holders = [*(batch.seen[:, seat] for seat in others), unseen / 2, own]
    return (
        np.stack(holders, axis=1)
        .reshape(len(batch), -1, LANES, OWN_TILE_INPUTS)
        .swapaxes(1, 2)
        .reshape(len(batch) * COLOURS, PICTURES, -1)
    )


class ColourStates(NamedTuple):
    """Each game's colours as they are, and then the colour of each build after it."""

    game: Ints  # (state,)
    vacancy: Ints  # (state, size)
    matched: Ints  # (state, size, picture)
    tiles: Floats  # (state, picture, input), as `held` gives them


def colour_states(batch: Batch, builds: Builds) -> ColourStates:
    """Return every state of a colour that the builds can leave."""
    unchanged = len(batch) * COLOURS
    source = np.concatenate([np.arange(unchanged), builds.game * COLOURS + COLOUR_OF[builds.tile]])
    tiles = held(batch).take(source, axis=0)
    vacancy = batch.vacancy.reshape(unchanged, -1).take(source, axis=0)
    matched = batch.matched.reshape(unchanged, -1, PICTURES).take(source, axis=0)
    row, picture = np.arange(unchanged, len(source)), PICTURE_OF[builds.tile]
    vacancy[row, builds.size] = vacancies.VACANCY_AFTER[vacancy[row, builds.size], builds.option]
    matched[row, builds.size, picture] += VALUE_OF[builds.tile]
    tiles[row, picture, builds.tile % len(VALUES) - OWN_TILE_INPUTS] -= 1
    return ColourStates(source // COLOURS, vacancy, matched, tiles)


def looks(vacancy: Ints, matched: Ints) -> Ints:
    """Return the row of DISTRICT_INPUTS for a district with so much of a lane's picture in it."""
    return matched * MATCH_STEP[vacancy] + VACANCY_LOOK[vacancy]


def best_first(codes: Ints) -> Ints:
    """Sort each lane's districts, from the shape (size, picture, state) to the reverse one."""
    a, b, c = codes.swapaxes(1, 2)
    best, worst = np.maximum(np.maximum(a, b), c), np.minimum(np.minimum(a, b), c)
    return np.stack([best, a + b + c - best - worst, worst], axis=2)


def lanes(states: ColourStates) -> Floats:
    """Return the inputs of each state's lanes, shape (state, picture, input)."""
    ranked = best_first(looks(states.vacancy[..., None], states.matched).transpose(1, 2, 0))
    districts = DISTRICT_INPUTS.take(ranked, axis=0).reshape(len(ranked), PICTURES, -1)
    return np.concatenate([districts, states.tiles], axis=2)


def _places(batch: Batch) -> Ints:
    """Return each slot's place in the mayor's path, shape (game, slot taken, slot)."""
    return np.asarray(MAYOR_ORDER[batch.filled, batch.mayor, :, int(batch.turns_left > SLOTS)])


def slots(batch: Batch) -> Ints:
    """Return the row of SLOT_INPUTS that each tile on the disc adds to its lane.

    The shape is (game, slot, slot taken).
    """
    digits = (
        np.eye(SLOTS, dtype=np.int64),
        _places(batch).swapaxes(1, 2),
        batch.prices[:, :, None] - min(PRICES),
        batch.disc[:, :, None] % len(VALUES),
        batch.coins[:, other_seats(batch)[0], None, None],
    )
    return np.asarray(np.ravel_multi_index(digits, SLOT_SHAPE), np.int64)


def context(batch: Batch) -> Floats:
    """Return the inputs that all lanes share, shape (game, slot taken, input).

    They are the time left, the others' coins, cranes and hidden tile counts, and the slot to
    refill.
    """
    others = other_seats(batch)
    rounds = (batch.turns_left - 1) // batch.players
    clock = [
        1,
        rounds / 8,
        *(rounds >= ROUNDS_LEFT_THRESHOLDS),
        *(batch.mover > np.arange(len(others))),
    ]
    purses = PURSE_INPUTS[batch.coins[:, others], batch.cranes[:, others]]
    shared = np.concatenate(
        [
            np.tile(np.array(clock, np.float32), (len(batch), 1)),
            purses.reshape(len(batch), -1),
            batch.hidden[:, others].sum(axis=2) / 2,
        ],
        axis=1,
    )
    gap = _places(batch).diagonal(axis1=1, axis2=2)
    refill = _stack(*(gap == place for place in range(1, SLOTS)), batch.prices == min(PRICES))
    return np.concatenate([np.repeat(shared[:, None], SLOTS, axis=1), refill], axis=2)


def purse(moves: Moves) -> Floats:
    """Return the mover's coins and cranes after each move, shape (move, input)."""
    rows = PURSE_INPUTS.reshape(-1, PURSE_INPUTS.shape[2])
    return rows.take(moves.coins * (CRANES + 1) + moves.cranes, axis=0)


def tile_worth(batch: Batch, game: Ints, tile: Ints) -> Ints:
    """Return each tile's value plus its best match on the map, shaped as `game` and `tile` are."""
    has_room = MATCH_STEP[batch.vacancy[game, COLOUR_OF[tile]]] > 0
    matched = batch.matched[game, COLOUR_OF[tile], :, PICTURE_OF[tile]] * has_room
    return np.asarray(VALUE_OF[tile] + matched.max(axis=-1))
