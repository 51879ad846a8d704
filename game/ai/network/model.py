"""The value network: the lead that the mover can still expect to gain after a move.

One layer is shared by the 15 lanes. A second runs over each colour's three lanes, and a third
over the sum of the colours and the mover's coins and cranes. From version 4 on, the network also
has the inputs of `next_builds`, and its third layer has units that multiply two sums.

Weights and activations are rounded to binary fractions coarse enough that float32 adds them
exactly, so every processor and every BLAS gives the same value, and the same move.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from game.ai.arrays.batch import COLOUR_OF, COLOURS, PICTURES, Batch, Moves
from game.ai.arrays.vacancies import Floats, Ints
from game.ai.level_list import LATEST_WEIGHTS
from game.ai.network import features, next_builds
from game.assets import asset
from game.rules.board import SLOTS

WEIGHT_STEPS = 1024
ACTIVATION_STEPS = 128
POINTS_PER_UNIT = 8
Weights = Mapping[str, Floats]
# Each game costs about as much as this many moves, for what its moves share.
WORK_PER_GAME = 25
FIRST_VERSION_UNITS = 64
# Looking at the next builds counts as this many more units for each other seat.
WORK_OF_LOOKING_AHEAD = 32
# So many rows at a time stay in the processor's cache. It is a multiple of the colours.
ROWS_PER_BLOCK = 400
# Each game needs about 100 kB while it is valued.
MAX_GAMES_AT_ONCE = 80


class Leading(NamedTuple):
    """Each game's best moves, in order.

    Where a game has too few, the rest are worth minus infinity.
    """

    moves: Moves
    values: Floats  # (game, place)
    work: int  # the cost of finding them, as `Network.work_for` counts it


class Network:
    """Values the moves of a batch of games with one set of weights."""

    def __init__(self, weights: Weights) -> None:
        _keep_freed_memory()
        w = rounded(weights)
        lane = w["lane"] * ACTIVATION_STEPS
        from_slots = features.SLOT_INPUTS.shape[1]
        self._colours = lane[: len(lane) - from_slots + features.OWN_TILE_INPUTS]
        self._slots = features.SLOT_INPUTS @ lane[-from_slots:]
        self._lane_context = w["lane_context"] * ACTIVATION_STEPS
        self._colour = w["colour"]
        self._colour_bias = w["colour_bias"] * ACTIVATION_STEPS
        self._head = w["head"]
        self._head_context = w["head_context"] * ACTIVATION_STEPS
        self.looks_ahead = "next" in w
        self._own = (
            np.vstack([w[name] for name in ("purse", "next") if name in w]) * ACTIVATION_STEPS
        )
        self._out = w["out"] * (POINTS_PER_UNIT / ACTIVATION_STEPS)

    def moves_and_values(self, batch: Batch) -> tuple[Moves, Floats]:
        """Return the sensible moves and their values."""
        moves = batch.moves()
        return moves, self.values(batch, moves)

    def leading(self, batch: Batch, count: int) -> Leading:
        """Return the `count` best moves of each game."""
        moves, values = self.moves_and_values(batch)
        picks, tops = np.empty((len(batch), count), np.int64), []
        for place in range(count):
            picks[:, place] = best = moves.best(values)
            tops.append(values[best])
            values[best] = -np.inf
        work = self.work_for(batch, len(values))
        return Leading(moves.only(picks.ravel()), np.stack(tops, axis=1), work)

    def work_for(self, batch: Batch, moves: int) -> int:
        """Return the cost of valuing so many moves in the batch.

        The unit is one move valued by a network of the first version's width.
        """
        units = len(self._head) + self.looks_ahead * (batch.players - 1) * WORK_OF_LOOKING_AHEAD
        return (moves + WORK_PER_GAME * len(batch)) * units // FIRST_VERSION_UNITS

    def values(self, batch: Batch, moves: Moves) -> Floats:
        """Return each move's points plus the lead still to be gained after it, shape (move,)."""
        return moves.points.astype(np.float32) + self.prospects(batch, moves)

    def prospects(self, batch: Batch, moves: Moves, sees_disc: bool = True) -> Floats:
        """Return the lead still to be gained after each move, shape (move,)."""
        if batch.turns_left == 1:
            return np.zeros(len(moves.game), np.float32)
        if len(batch) > MAX_GAMES_AT_ONCE:
            parts = np.array_split(np.arange(len(batch)), -(-len(batch) // MAX_GAMES_AT_ONCE))
            some = ((batch.select(p), moves.in_games(p[0], p[-1] + 1)) for p in parts)
            return np.concatenate([self.prospects(*each, sees_disc) for each in some])
        inputs, context, own = self._inputs(batch, moves)
        from_builds = inputs.reshape(-1, inputs.shape[2]) @ self._colours
        from_takes = self._from_takes(batch, context, sees_disc)

        # A build changes one colour, so the other four are shared by all moves with one take.
        taking = moves.game * SLOTS + moves.take
        is_taken = np.bincount(taking, minlength=len(batch) * SLOTS) > 0
        game, take = np.divmod(np.repeat(np.flatnonzero(is_taken), COLOURS), SLOTS)
        unchanged = game * COLOURS + np.arange(len(game)) % COLOURS
        rest = np.empty((len(game), len(self._head)), np.float32)
        for rows in _blocks(len(game)):
            lanes = unchanged[rows]
            before = self._colour_layer(from_builds, lanes, from_takes, lanes, take[rows])
            before = before.reshape(-1, COLOURS, before.shape[1])
            np.subtract(
                np.einsum("gcu->gu", before)[:, None], before, rest[rows].reshape(before.shape)
            )

        colour = COLOUR_OF[moves.builds.tile][moves.build]
        others = (np.cumsum(is_taken) - 1)[taking] * COLOURS + colour
        lanes, changed = moves.game * COLOURS + colour, moves.build + len(batch) * COLOURS
        from_context = context.reshape(len(batch) * SLOTS, -1) @ self._head_context
        values = np.empty(len(taking), np.float32)
        for rows in _blocks(len(values)):
            city = self._colour_layer(
                from_builds, changed[rows], from_takes, lanes[rows], moves.take[rows]
            )
            city += rest.take(others[rows], axis=0)
            head = city @ self._head
            head += from_context.take(taking[rows], axis=0)
            head += own[rows] @ self._own
            values[rows] = self._output(np.rint(head, out=head))
        return values

    def _inputs(self, batch: Batch, moves: Moves) -> tuple[Floats, Floats, Floats]:
        """Return the inputs of each colour state's lanes, of each take, and of each move alone."""
        states = features.colour_states(batch, moves.builds)
        purse = features.purse(moves)
        if not self.looks_ahead:
            return features.lanes(states), features.context(batch), purse
        ahead = next_builds.of_states(batch, states)
        own = np.concatenate([purse, next_builds.best_after(batch, moves, ahead)], axis=1)
        return ahead.lanes, next_builds.context(batch), own

    def _output(self, head: Floats) -> Floats:
        """Return the values, from the third layer's sums: plain units, gates and their factors."""
        plain, heard = len(self._head), len(self._out)
        if not self.looks_ahead:
            return np.asarray(_rectify(head) @ self._out)
        factors = head[:, heard:] / ACTIVATION_STEPS
        factors *= _rectify(head)[:, plain:heard]
        values = head[:, :plain] @ self._out[:plain]
        return np.asarray(values + np.rint(factors, out=factors) @ self._out[plain:])

    def _from_takes(self, batch: Batch, context: Floats, sees_disc: bool) -> Floats:
        """Return what the disc and the context add to the first layer.

        The shape is (game × lane × slot taken, unit).
        """
        rows = self._slots.take(features.slots(batch), axis=0)
        if not sees_disc:
            rows *= np.eye(SLOTS, dtype=np.float32)[:, :, None]
        from_context = context.reshape(len(batch) * SLOTS, -1) @ self._lane_context
        rows = np.concatenate([rows, from_context.reshape(len(batch), 1, SLOTS, -1)], axis=1)
        lanes = np.ones((len(batch), features.LANES, SLOTS + 1), np.float32)
        lanes[:, :, :SLOTS] = features.LANE_OF[batch.disc].swapaxes(1, 2)
        added = lanes @ rows.reshape(len(batch), SLOTS + 1, -1)
        return np.asarray(added.reshape(-1, rows.shape[-1]))

    def _colour_layer(
        self, from_builds: Floats, state: Ints, from_takes: Floats, colour: Ints, take: Ints
    ) -> Floats:
        """Return the second layer's output for one colour a row, shape (row, unit).

        `state`, `colour` and `take` each have the shape (row,).
        """
        state, take = state * PICTURES, colour * (PICTURES * SLOTS) + take

        def lane(picture: int) -> Floats:
            sums = from_builds.take(state + picture, axis=0)
            sums += from_takes.take(take + picture * SLOTS, axis=0)
            return _rectify(sums)

        total = lane(0)
        for picture in range(1, PICTURES):
            total += lane(picture)
        result = np.rint(total, out=total) @ self._colour
        result += self._colour_bias
        return np.rint(_rectify(result), out=result)


def rounded(weights: Weights) -> dict[str, Any]:
    """Return the weights in whole steps, as the network uses them."""
    return {name: np.rint(array * WEIGHT_STEPS) / WEIGHT_STEPS for name, array in weights.items()}


def _blocks(count: int) -> list[slice]:
    return [slice(start, start + ROWS_PER_BLOCK) for start in range(0, count, ROWS_PER_BLOCK)]


@cache
def _keep_freed_memory() -> None:
    # Once it has freed one large block, glibc stops handing smaller ones back to the system.
    # Fetching them again for every batch would take a third of a search's time.
    np.empty(1 << 24, np.uint8)


@cache
def _zeros(bits: int) -> Floats:
    return np.zeros(1 << bits, np.float32)


def _rectify(sums: Floats) -> Floats:
    # NumPy compares with an array of zeros four times as fast as with the number.
    zeros = _zeros(sums.size.bit_length())[: sums.size].reshape(sums.shape)
    return np.maximum(sums, zeros, out=sums)


def weights_of(players: int, version: int) -> Weights:
    """Load a version of the shipped weights. Each number of players has its own."""
    with np.load(asset(f"weights/{version}/{players}-players.npz")) as weights:
        return dict(weights)


def shipped_network(players: int, version: int = LATEST_WEIGHTS) -> Network:
    """Return the network with the shipped weights, which is loaded only once."""
    # The cache would tell a call that names the latest version from one that leaves it out.
    return _loaded(players, version)


@cache
def _loaded(players: int, version: int) -> Network:
    return Network(weights_of(players, version))
