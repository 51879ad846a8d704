"""Moves the weights down their slopes, by the SOAP method (Vyas and others, 2024).

That is Adam, but along the axes in which a layer's slopes vary independently. Many of the
network's inputs rise and fall together, and plain Adam hardly learns from their differences.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from game.ai.arrays.vacancies import Floats
from game.ai.network.model import Weights
from tools.training.learner import LAYERS

# Finding the axes costs as much as many steps.
STEPS_BETWEEN_AXES = 50


class Optimiser:
    """The latest weights, and a running average of them, which plays better."""

    def __init__(self, weights: Weights) -> None:
        self.latest = {name: array.copy() for name, array in weights.items()}
        self.average = {name: array.copy() for name, array in weights.items()}
        self._layers = {names: _fresh_memory(_joined(weights, names)) for names in LAYERS}
        self._count = {"steps": np.zeros((), np.float32)}

    def step(self, slopes: Sequence[Weights], rate: float) -> None:
        """Take one step, by the mean of several minibatches' slopes."""
        self._count["steps"] += 1
        for names, memory in self._layers.items():
            slope = np.mean([_joined(each, names) for each in slopes], axis=0)
            move = rate * _direction(memory, slope)
            if self._count["steps"] % STEPS_BETWEEN_AXES == 0:
                _find_axes(memory)
            for name in names:
                rows = np.atleast_2d(self.latest[name])
                rows -= move[: len(rows)]
                move = move[len(rows) :]

    def blend(self, share: float) -> None:
        for name, array in self.latest.items():
            self.average[name] += share * (array - self.average[name])

    def state(self) -> dict[str, Floats]:
        """Return all that a later step depends on. The arrays are the optimiser's own."""
        parts = {"latest": self.latest, "average": self.average, "count": self._count}
        parts |= {names[0]: memory for names, memory in self._layers.items()}
        return {f"{part}/{name}": a for part, arrays in parts.items() for name, a in arrays.items()}

    def resume(self, state: Mapping[str, Floats]) -> None:
        for name, array in self.state().items():
            array[...] = state[name]


def _joined(weights: Weights, names: Sequence[str]) -> Floats:
    return np.vstack([weights[name] for name in names])


def _fresh_memory(weights: Floats) -> dict[str, Floats]:
    # A variance of one is far too large, which makes the first steps gentle.
    memory = {"momentum": np.zeros_like(weights), "variance": np.ones_like(weights)}
    for side, size in zip(("input", "unit"), weights.shape, strict=True):
        memory[f"{side} axes"] = np.eye(size, dtype=np.float32)
        memory[f"{side} covariance"] = np.zeros((size, size), np.float32)
    return memory


def _direction(memory: dict[str, Floats], slope: Floats) -> Floats:
    def follow(name: str, latest: Floats, share: float) -> Floats:
        # The small constant keeps idle units' figures from becoming slow denormal numbers.
        memory[name] += share * (latest + 1e-14 - memory[name])
        return memory[name]

    follow("input covariance", slope @ slope.T, 0.01)
    follow("unit covariance", slope.T @ slope, 0.01)
    inputs, units = memory["input axes"], memory["unit axes"]
    variance = follow("variance", (inputs.T @ slope @ units) ** 2, 0.01)
    momentum = inputs.T @ follow("momentum", slope, 0.05) @ units
    return np.asarray(inputs @ np.clip(momentum / np.sqrt(variance), -0.6, 0.6) @ units.T)


def _find_axes(memory: dict[str, Floats]) -> None:
    shares = []
    for side in ("input", "unit"):
        axes = np.linalg.eigh(memory[f"{side} covariance"])[1]
        shares.append((memory[f"{side} axes"].T @ axes) ** 2)
        memory[f"{side} axes"][...] = axes
    # Each new axis inherits the variance of the old ones that it lies along.
    memory["variance"][...] = shares[0].T @ memory["variance"] @ shares[1]
