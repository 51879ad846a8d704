"""The network in plain form, with its gradient and its optimiser."""

from ctypes import c_int64
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays.batch import COLOUR_OF, COLOURS, PICTURES, Batch, Builds, Moves
from game.ai.arrays.vacancies import Floats, Ints
from game.ai.network import features
from game.ai.network.model import POINTS_PER_UNIT, Weights
from tools.training.kernel import address, aligned, kernel_for


class Inputs(NamedTuple):
    lanes: Floats
    context: Floats
    purse: Floats

    def rows(self, picks: Ints | slice) -> "Inputs":
        return Inputs(*(part[picks] for part in self))


def inputs_after(batch: Batch, moves: Moves) -> Inputs:
    """The network's whole input after one move in each game."""
    game = np.arange(len(batch))
    builds = Builds(*(column[moves.build] for column in moves.builds))
    colours = features.colours(batch, builds)
    colours[game * COLOURS + COLOUR_OF[builds.tile]] = colours[-len(batch) :]
    built = colours[: -len(batch)].reshape(len(batch), features.LANES, -1)
    slots = features.SLOT_INPUTS[features.slots(batch)[game, :, moves.take]]
    taken = features.LANE_OF[batch.disc].swapaxes(1, 2) @ slots
    built[:, :, -features.OWN_TILE_INPUTS :] += taken[:, :, : features.OWN_TILE_INPUTS]
    return Inputs(
        np.concatenate([built, taken[:, :, features.OWN_TILE_INPUTS :]], axis=2),
        features.context(batch)[game, moves.take],
        features.PURSE_INPUTS[moves.coins, moves.cranes],
    )


def fresh_weights(sample: Inputs, units: int, rng: np.random.Generator) -> dict[str, Floats]:
    shapes = {
        "lane": ((sample.lanes.shape[2], units), 0.1),
        "lane_context": ((sample.context.shape[1], units), 0.05),
        "colour": ((units, units), 0.08),
        "colour_bias": ((units,), 0.01),
        "head": ((units, units), 0.06),
        "head_context": ((sample.context.shape[1], units), 0.1),
        "purse": ((sample.purse.shape[1], units), 0.2),
        "out": ((units,), 0.05),
    }
    return {
        name: rng.normal(0, spread, shape).astype(np.float32)
        for name, (shape, spread) in shapes.items()
    }


def widened(weights: Weights, units: int) -> dict[str, Floats]:
    """The same values from more units. The new ones are idle."""
    wider = {}
    for name, array in weights.items():
        shape = (units, units) if name in ("colour", "head") else (*array.shape[:-1], units)
        wider[name] = np.zeros(shape, np.float32)
        wider[name][tuple(map(slice, array.shape))] = array
    return wider


def revived(weights: Weights, sample: Inputs, rng: np.random.Generator) -> dict[str, Floats]:
    """Units that the sample never wakes would never learn. They start afresh, and unheard."""
    seen = CompiledPass(weights, sample, np.arange(len(sample.lanes)))
    fresh = fresh_weights(sample, len(weights["out"]), rng)
    result = {name: array.copy() for name, array in weights.items()}
    for outputs, hears, heard_by in (
        (seen.head, ("head", "head_context", "purse"), "out"),
        (seen.colour, ("colour", "colour_bias"), "head"),
        (seen.lanes, ("lane", "lane_context"), "colour"),
    ):
        idle = ~outputs.any(axis=0)
        result[heard_by][idle] = 0
        for name in hears:
            result[name][..., idle] = fresh[name][..., idle]
    return result


class Pass:
    """One forward pass over some rows of the inputs, kept for the backward one."""

    def __init__(self, weights: Weights, inputs: Inputs, rows: Ints) -> None:
        self.weights = w = weights
        self.inputs, self.rows = inputs.lanes, rows
        self.context, self.purse = inputs.context[rows], inputs.purse[rows]
        self.lanes = self._forward(self.context @ w["lane_context"])
        self.colour = self.lanes @ w["colour"]
        self.colour += w["colour_bias"]
        self.colour *= self.colour > 0
        self.city = np.einsum("gcu->gu", self.colour.reshape(len(rows), COLOURS, -1))
        head = self.city @ w["head"] + self.context @ w["head_context"] + self.purse @ w["purse"]
        self.head = head * (head > 0)
        self.prospects: Floats = self.head @ w["out"] * POINTS_PER_UNIT

    def gradient(self, targets: Floats) -> dict[str, Floats]:
        """Of half the mean squared error, in points."""
        w, count = self.weights, len(targets)
        out = (self.prospects - targets) * (POINTS_PER_UNIT / count)
        head = out[:, None] * w["out"] * (self.head > 0)
        colour = np.repeat(head @ w["head"].T, COLOURS, axis=0)
        colour *= self.colour > 0
        lane, context = self._backward(colour @ w["colour"].T)
        return {
            "out": out @ self.head,
            "purse": self.purse.T @ head,
            "head_context": self.context.T @ head,
            "head": self.city.T @ head,
            "colour_bias": colour.sum(axis=0),
            "colour": self.lanes.T @ colour,
            "lane_context": self.context.T @ context,
            "lane": lane,
        }

    def _forward(self, context: Floats) -> Floats:
        """Shape (row × colour, unit): the sum of each colour's lanes."""
        lanes = self.inputs[self.rows] @ self.weights["lane"] + context[:, None]
        self.active = lanes > 0
        return np.asarray((lanes * self.active).reshape(-1, PICTURES, lanes.shape[2]).sum(axis=1))

    def _backward(self, slopes: Floats) -> tuple[Floats, Floats]:
        """The slopes of the lane's weights, and of what the context adds in each row."""
        lanes = np.repeat(slopes, PICTURES, axis=0).reshape(self.active.shape) * self.active
        return np.einsum("gli,glu->iu", self.inputs[self.rows], lanes), lanes.sum(axis=1)


class CompiledPass(Pass):
    """Most inputs are zero, and the loops in C skip them."""

    def _forward(self, context: Floats) -> Floats:
        count, units = context.shape
        sums = np.empty((count * COLOURS, units), np.float32)
        self.masks = np.empty((count, features.LANES, units), np.int16)
        self._call("lanes_forward", aligned(self.weights["lane"]), context, sums, self.masks)
        return sums

    def _backward(self, slopes: Floats) -> tuple[Floats, Floats]:
        lane, context = aligned(0 * self.weights["lane"]), aligned(np.zeros_like(self.head))
        self._call("lanes_backward", slopes, self.masks, lane, context)
        return lane, context

    def _call(self, name: str, *arrays: Floats | NDArray[np.int16]) -> None:
        rows = address(self.inputs), address(self.rows), c_int64(len(self.rows))
        getattr(kernel_for(self.weights), name)(*rows, *map(address, arrays))


class Learner:
    """Adam, and a running average of the weights, which plays better than the latest ones."""

    PARTS = ("latest", "average", "momentum", "variance")

    def __init__(self, weights: Weights) -> None:
        self.latest = {name: array.copy() for name, array in weights.items()}
        self.average = {name: array.copy() for name, array in weights.items()}
        self.momentum = {name: np.zeros_like(array) for name, array in weights.items()}
        self.variance = {name: np.ones_like(array) for name, array in weights.items()}

    def step(self, inputs: Inputs, rows: Ints, targets: Floats, rate: float) -> None:
        for name, slope in CompiledPass(self.latest, inputs, rows).gradient(targets).items():
            # The small constants keep idle units' figures from becoming slow denormal numbers.
            self.momentum[name] += 0.1 * (slope + 1e-20 - self.momentum[name])
            self.variance[name] += 0.005 * (slope * slope + 1e-12 - self.variance[name])
            self.latest[name] -= rate * self.momentum[name] / np.sqrt(self.variance[name])

    def blend(self, share: float) -> None:
        for name, array in self.latest.items():
            self.average[name] += share * (array - self.average[name])
