"""The network with its loops compiled by Numba: the same values to the last bit, but sooner.

It serves training and long matches. tests/tools/test_training.py holds it to game.ai.network.
"""

import numpy as np
from numba import njit

from game.ai import features
from game.ai.batch import COLOURS, EMPTY, PICTURES, SIZES, Batch, Moves
from game.ai.features import MATCH_STEP, OWN, VACANCY_LOOK
from game.ai.network import UNITS, Network, Weights
from game.ai.vacancies import VACANCY_AFTER, Floats, Ints
from game.rules.board import SLOTS
from game.rules.tiles import VALUES

ZERO = np.float32(0)
LOW = min(VALUES)
compiled = njit(cache=True, fastmath=True, error_model="numpy")
inlined = njit(fastmath=True, error_model="numpy", forceinline=True)


class CompiledNetwork(Network):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        each = features.DISTRICT_INPUTS.shape[1]
        self._looks = features.DISTRICT_INPUTS @ self._colours[: SIZES * each].reshape(
            SIZES, each, UNITS
        )
        self._held = self._colours[SIZES * each :]

    def prospects(self, batch: Batch, moves: Moves, sees_disc: bool = True) -> Floats:
        if batch.turns_left == 1 or not sees_disc:
            return super().prospects(batch, moves, sees_disc)
        context = features.context(batch).reshape(len(batch) * SLOTS, -1)
        lanes, first_row = _lane_layer(
            (batch.vacancy, batch.matched, features.held(batch), batch.disc, features.slots(batch)),
            (*moves.builds, moves.build, moves.take),
            (self._looks, self._held, self._slots),
            context @ self._lane_context,
        )
        which = moves.game, moves.take
        colour = moves.builds.tile[moves.build] // (PICTURES * OWN)
        city = _city(lanes @ self._colour, self._colour_bias, first_row, *which, colour)
        from_context, means = context @ self._head_context, (moves.coins, moves.cranes)
        return _output(city @ self._head, from_context, self._out, *which, self._purse, *means)


@inlined
def _see(
    state: Floats,
    into: int,
    hands: Floats,
    colour: int,
    looks: Floats,
    vacancy: Ints,
    matched: Ints,
    game: int,
) -> None:
    """A colour's three lanes, from its districts and the tiles in hand."""
    for picture in range(PICTURES):
        best, total, worst = 0, 0, 1 << 30
        for size in range(SIZES):
            here = vacancy[game, colour, size]
            look = matched[game, colour, size, picture] * MATCH_STEP[here] + VACANCY_LOOK[here]
            best, total, worst = max(best, look), total + look, min(worst, look)
        middle = total - best - worst
        for u in range(UNITS):
            ranked = looks[0, best, u] + looks[1, middle, u] + looks[2, worst, u]
            state[into, picture, u] = hands[colour, picture, u] + ranked


@inlined
def _rectify(
    result: Floats, row: int, state: Floats, source: int, takes: Floats, take: int, colour: int
) -> None:
    for u in range(UNITS):
        total = ZERO
        for picture in range(PICTURES):
            total += max(state[source, picture, u] + takes[take, colour, picture, u], ZERO)
        result[row, u] = np.rint(total)


@compiled
def _lane_layer(
    games: tuple[Ints, Ints, Floats, Ints, Ints],
    moves: tuple[Ints, ...],
    weights: tuple[Floats, ...],
    from_context: Floats,
) -> tuple[Floats, Ints]:
    """A row for each move's colour, then five for each game and slot that some move takes."""
    vacancy, matched, held, disc, slots = games
    game_of, tile_of, size_of, option_of, build_of, take_of = moves
    looks, of_held, of_slots = weights
    first_row = np.full((len(vacancy), SLOTS), -1)
    rows = len(take_of)
    for move in range(len(take_of)):
        if first_row[game_of[build_of[move]], take_of[move]] < 0:
            first_row[game_of[build_of[move]], take_of[move]] = rows
            rows += COLOURS
    result = np.empty((rows, UNITS), np.float32)
    hands = np.empty((COLOURS, PICTURES, UNITS), np.float32)
    state = np.empty((COLOURS + 1, PICTURES, UNITS), np.float32)
    takes = np.empty((SLOTS, COLOURS, PICTURES, UNITS), np.float32)

    move = 0
    for game in range(len(vacancy)):
        hands[:] = 0
        for colour in range(COLOURS):
            for picture in range(PICTURES):
                for n in range(len(of_held)):
                    count = held[game * COLOURS + colour, picture, n]
                    if count:
                        for u in range(UNITS):
                            hands[colour, picture, u] += count * of_held[n, u]
            _see(state, colour, hands, colour, looks, vacancy, matched, game)
        for take in range(SLOTS):
            if first_row[game, take] < 0:
                continue
            for colour in range(COLOURS):
                for picture in range(PICTURES):
                    for u in range(UNITS):
                        takes[take, colour, picture, u] = from_context[game * SLOTS + take, u]
            for slot in range(SLOTS):
                if disc[game, slot] != EMPTY:
                    colour, picture = divmod(disc[game, slot] // OWN, PICTURES)
                    for u in range(UNITS):
                        takes[take, colour, picture, u] += of_slots[slots[game, slot, take], u]
            for colour in range(COLOURS):
                _rectify(result, first_row[game, take] + colour, state, colour, takes, take, colour)
        while move < len(take_of) and game_of[build_of[move]] == game:
            build = build_of[move]
            colour, picture = divmod(tile_of[build] // OWN, PICTURES)
            size, value = size_of[build], LOW + tile_of[build] % OWN
            before = vacancy[game, colour, size]
            vacancy[game, colour, size] = VACANCY_AFTER[before, option_of[build]]
            matched[game, colour, size, picture] += value
            _see(state, COLOURS, hands, colour, looks, vacancy, matched, game)
            vacancy[game, colour, size] = before
            matched[game, colour, size, picture] -= value
            own = len(of_held) - OWN + tile_of[build] % OWN
            for u in range(UNITS):
                state[COLOURS, picture, u] -= of_held[own, u]
            while move < len(take_of) and build_of[move] == build:
                _rectify(result, move, state, COLOURS, takes, take_of[move], colour)
                move += 1
    return result, first_row


@compiled
def _city(
    sums: Floats, bias: Floats, first_row: Ints, game: Ints, take: Ints, colour: Ints
) -> Floats:
    """For each move, its changed colour and the four others."""
    count = len(game)
    totals = np.zeros(((len(sums) - count) // COLOURS, UNITS), np.float32)
    for row in range(count, len(sums)):
        for u in range(UNITS):
            sums[row, u] = np.rint(max(sums[row, u] + bias[u], ZERO))
            totals[(row - count) // COLOURS, u] += sums[row, u]
    city = np.empty((count, UNITS), np.float32)
    for move in range(count):
        first = first_row[game[move], take[move]]
        group, old = (first - count) // COLOURS, first + colour[move]
        for u in range(UNITS):
            new = np.rint(max(sums[move, u] + bias[u], ZERO))
            city[move, u] = new + totals[group, u] - sums[old, u]
    return city


@compiled
def _output(
    head: Floats,
    from_context: Floats,
    out: Floats,
    game: Ints,
    take: Ints,
    purse: Floats,
    coins: Ints,
    cranes: Ints,
) -> Floats:
    values = np.empty(len(game), np.float32)
    for move in range(len(game)):
        total, row = ZERO, game[move] * SLOTS + take[move]
        for u in range(UNITS):
            unit = head[move, u] + from_context[row, u] + purse[coins[move], cranes[move], u]
            total += np.rint(max(unit, ZERO)) * out[u]
        values[move] = total
    return values
