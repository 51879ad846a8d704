"""The network in plain form, with its gradient."""

from ctypes import c_int64
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays.batch import COLOUR_OF, COLOURS, PICTURES, Batch, Builds, Moves
from game.ai.arrays.vacancies import Floats, Ints
from game.ai.network import features, next_builds
from game.ai.network.model import POINTS_PER_UNIT, Weights
from tools.training.kernel import address, aligned, kernel_for

# The weights that feed each layer.
LAYERS = (
    ("lane", "lane_context"),
    ("colour", "colour_bias"),
    ("head", "head_context", "purse", "next"),
    ("out",),
)


class Inputs(NamedTuple):
    lanes: Floats
    context: Floats
    purse: Floats
    next: Floats

    def rows(self, picks: Ints | slice) -> "Inputs":
        return Inputs(*(part[picks] for part in self))


def inputs_after(batch: Batch, moves: Moves) -> Inputs:
    """The network's whole input after one move in each game."""
    game = np.arange(len(batch))
    builds = Builds(*(column[moves.build] for column in moves.builds))
    ahead = next_builds.of_states(batch, features.colour_states(batch, builds))
    colours = ahead.lanes
    colours[game * COLOURS + COLOUR_OF[builds.tile]] = colours[-len(batch) :]
    built = colours[: -len(batch)].reshape(len(batch), features.LANES, -1)
    slots = features.SLOT_INPUTS[features.slots(batch)[game, :, moves.take]]
    taken = features.LANE_OF[batch.disc].swapaxes(1, 2) @ slots
    built[:, :, -features.OWN_TILE_INPUTS :] += taken[:, :, : features.OWN_TILE_INPUTS]
    return Inputs(
        np.concatenate([built, taken[:, :, features.OWN_TILE_INPUTS :]], axis=2),
        next_builds.context(batch)[game, moves.take],
        features.purse(moves),
        next_builds.best_after(batch, moves._replace(builds=builds, build=game), ahead),
    )


def fresh_weights(sample: Inputs, units: int, rng: np.random.Generator) -> dict[str, Floats]:
    shapes = {
        "lane": ((sample.lanes.shape[2], units), 0.1),
        "lane_context": ((sample.context.shape[1], units), 0.05),
        "colour": ((units, units), 0.08),
        "colour_bias": ((units,), 0.01),
        "head": ((units, 2 * units), 0.04),
        "head_context": ((sample.context.shape[1], 2 * units), 0.07),
        "purse": ((sample.purse.shape[1], 2 * units), 0.1),
        "next": ((sample.next.shape[1], 2 * units), 0.07),
        "out": ((units + units // 2,), 0.02),
    }
    return {
        name: rng.normal(0, spread, shape).astype(np.float32)
        for name, (shape, spread) in shapes.items()
    }


def grown(weights: Weights, sample: Inputs, units: int) -> dict[str, Floats]:
    """The same values from today's inputs and at least as many units. What is new is idle."""
    blank = fresh_weights(sample, units, np.random.default_rng(0))
    result = {name: np.zeros_like(array) for name, array in blank.items()}
    had = len(weights["head"])
    # The head's plain units, its gates and its factors each keep their own start.
    starts = ((0, had), (units, had // 2), (units + units // 2, had // 2))
    heads = np.concatenate([start + np.arange(count) for start, count in starts])
    for name, array in weights.items():
        columns = (heads if name in (*LAYERS[2], "out") else np.arange(had))[: array.shape[-1]]
        # A lane's newer inputs come first.
        rows = slice(-len(array), None) if name == "lane" else slice(len(array))
        (result[name][rows] if array.ndim == 2 else result[name])[..., columns] = array
    return result


def revived(weights: Weights, sample: Inputs, rng: np.random.Generator) -> dict[str, Floats]:
    """Units that the sample never wakes would never learn. They start afresh, and unheard."""
    seen, units = CompiledPass(weights, sample, np.arange(len(sample.lanes))), len(weights["head"])
    fresh = fresh_weights(sample, units, rng)
    result = {name: array.copy() for name, array in weights.items()}
    for outputs, hears, heard_by in (
        (seen.head, LAYERS[2], "out"),
        (seen.colour, LAYERS[1], "head"),
        (seen.lanes, LAYERS[0], "colour"),
    ):
        idle = np.asarray(~outputs.any(axis=0))
        result[heard_by][idle] = 0
        # A gate's factor goes with it.
        idle = np.concatenate([idle, idle[units:]])
        for name in hears:
            result[name][..., idle] = fresh[name][..., idle]
    return result


class Pass:
    """One forward pass over some rows of the inputs, kept for the backward one."""

    def __init__(self, weights: Weights, inputs: Inputs, rows: Ints) -> None:
        self.weights = w = weights
        self.inputs, self.rows = inputs.lanes, rows
        self.context, self.purse, self.next = (part[rows] for part in inputs[1:])
        self.lanes = self._forward(self.context @ w["lane_context"])
        self.colour = self.lanes @ w["colour"]
        self.colour += w["colour_bias"]
        self.colour *= self.colour > 0
        self.city = np.einsum("gcu->gu", self.colour.reshape(len(rows), COLOURS, -1))
        into_head = np.concatenate([self.city, self.context, self.purse, self.next], axis=1)
        sums = into_head @ np.concatenate([w[name] for name in LAYERS[2]])
        self.factors = sums[:, len(w["out"]) :]
        self.woken = np.maximum(sums[:, : len(w["out"])], 0)
        self.head = self.woken.copy()
        self.head[:, len(w["head"]) :] *= self.factors
        self.prospects: Floats = self.head @ w["out"] * POINTS_PER_UNIT

    def gradient(self, targets: Floats) -> dict[str, Floats]:
        """Of half the mean squared error, in points."""
        w, count = self.weights, len(targets)
        out = (self.prospects - targets) * (POINTS_PER_UNIT / count)
        units, woken = len(w["head"]), out[:, None] * w["out"] * (self.woken > 0)
        head = np.concatenate([woken, woken[:, units:] * self.woken[:, units:]], axis=1)
        head[:, units : len(w["out"])] *= self.factors
        colour = np.repeat(head @ w["head"].T, COLOURS, axis=0)
        colour *= self.colour > 0
        lane, context = self._backward(colour @ w["colour"].T)
        return {
            "out": out @ self.head,
            "next": self.next.T @ head,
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
        lane, context = aligned(0 * self.weights["lane"]), aligned(np.zeros_like(self.city))
        self._call("lanes_backward", slopes, self.masks, lane, context)
        return lane, context

    def _call(self, name: str, *arrays: Floats | NDArray[np.int16]) -> None:
        rows = address(self.inputs), address(self.rows), c_int64(len(self.rows))
        getattr(kernel_for(self.weights), name)(*rows, *map(address, arrays))
