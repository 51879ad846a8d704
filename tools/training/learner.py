"""The network in plain form, with its gradient and its optimiser."""

from typing import NamedTuple

import numpy as np

from game.ai import features
from game.ai.batch import COLOUR_OF, COLOURS, PICTURES, Batch, Builds, Moves
from game.ai.network import POINTS_PER_UNIT, UNITS, Weights
from game.ai.vacancies import Floats, Ints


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
    built[:, :, -features.OWN :] += taken[:, :, : features.OWN]
    return Inputs(
        np.concatenate([built, taken[:, :, features.OWN :]], axis=2),
        features.context(batch)[game, moves.take],
        features.PURSE_INPUTS[moves.coins, moves.cranes],
    )


def fresh_weights(sample: Inputs, rng: np.random.Generator) -> dict[str, Floats]:
    shapes = {
        "lane": ((sample.lanes.shape[2], UNITS), 0.1),
        "lane_context": ((sample.context.shape[1], UNITS), 0.05),
        "colour": ((UNITS, UNITS), 0.08),
        "colour_bias": ((UNITS,), 0.01),
        "head": ((UNITS, UNITS), 0.06),
        "head_context": ((sample.context.shape[1], UNITS), 0.1),
        "purse": ((sample.purse.shape[1], UNITS), 0.2),
        "out": ((UNITS,), 0.05),
    }
    return {
        name: rng.normal(0, spread, shape).astype(np.float32)
        for name, (shape, spread) in shapes.items()
    }


class Pass:
    """One forward pass, kept for the backward one."""

    def __init__(self, weights: Weights, inputs: Inputs) -> None:
        self.weights, self.inputs = w, _ = weights, inputs
        count = len(inputs.lanes)
        self.flat = inputs.lanes.reshape(count * features.LANES, -1)
        lane = (self.flat @ w["lane"]).reshape(count, COLOURS, PICTURES, -1)
        lane += (inputs.context @ w["lane_context"])[:, None, None]
        self.active = lane > 0
        lane *= self.active
        self.lanes = np.einsum("gcpu->gcu", lane).reshape(count * COLOURS, -1)
        self.colour = np.maximum(self.lanes @ w["colour"] + w["colour_bias"], 0)
        self.city = self.colour.reshape(count, COLOURS, -1).sum(axis=1)
        head = self.city @ w["head"] + inputs.context @ w["head_context"]
        self.head = np.maximum(head + inputs.purse @ w["purse"], 0)
        self.prospects: Floats = self.head @ w["out"] * POINTS_PER_UNIT

    def gradient(self, targets: Floats) -> dict[str, Floats]:
        """Of half the mean squared error, in points."""
        w, count = self.weights, len(targets)
        out = (self.prospects - targets) * (POINTS_PER_UNIT / count)
        head = out[:, None] * w["out"] * (self.head > 0)
        colour = np.repeat(head @ w["head"].T, COLOURS, axis=0) * (self.colour > 0)
        lane = (colour @ w["colour"].T).reshape(count, COLOURS, 1, -1) * self.active
        return {
            "out": out @ self.head,
            "purse": self.inputs.purse.T @ head,
            "head_context": self.inputs.context.T @ head,
            "head": self.city.T @ head,
            "colour_bias": colour.sum(axis=0),
            "colour": self.lanes.T @ colour,
            "lane_context": self.inputs.context.T @ np.einsum("gcpu->gu", lane),
            "lane": self.flat.T @ lane.reshape(len(self.flat), -1),
        }


class Learner:
    """Adam, and a running average of the weights, which plays better than the latest ones."""

    PARTS = ("latest", "average", "momentum", "variance")

    def __init__(self, weights: Weights) -> None:
        self.latest = {name: array.copy() for name, array in weights.items()}
        self.average = {name: array.copy() for name, array in weights.items()}
        self.momentum = {name: np.zeros_like(array) for name, array in weights.items()}
        self.variance = {name: np.ones_like(array) for name, array in weights.items()}

    def step(self, inputs: Inputs, targets: Floats, rate: float) -> None:
        for name, slope in Pass(self.latest, inputs).gradient(targets).items():
            # The small constants keep idle units' figures from becoming slow denormal numbers.
            self.momentum[name] += 0.1 * (slope + 1e-20 - self.momentum[name])
            self.variance[name] += 0.005 * (slope * slope + 1e-12 - self.variance[name])
            self.latest[name] -= rate * self.momentum[name] / np.sqrt(self.variance[name])

    def blend(self, share: float) -> None:
        for name, array in self.latest.items():
            self.average[name] += share * (array - self.average[name])
