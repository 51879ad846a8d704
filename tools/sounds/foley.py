"""The sounds of the pieces. The generator makes each variant differ from its siblings."""

import numpy as np

from .dsp import Rng, Signal, fade, hertz, mix
from .materials import bell, board, creak, metal, rub, wood


def _spread(variant: int) -> float:
    """A pitch factor, so that variants differ audibly whatever the generator draws."""
    return (1.0, 0.93, 1.07, 0.87)[variant]


def tile(rng: Rng, variant: int) -> Signal:
    """One edge touches, then the tile falls flat and settles."""
    pitch = 390 * _spread(variant)
    flat = rng.uniform(0.018, 0.032)
    return mix(
        (0, 0.3, wood(rng, pitch * 2.1, 0.007)),
        (flat, 1, wood(rng, pitch, 0.018, 0.8)),
        (flat, 0.55, board(rng)),
        (flat + rng.uniform(0.035, 0.05), 0.12, wood(rng, pitch * 1.6, 0.008)),
    )


def coin(rng: Rng, variant: int) -> Signal:
    """A coin drops on a few others."""
    pitch = 2050 * _spread(variant)
    bounce = rng.uniform(0.055, 0.08)
    return mix(
        (0, 0.5, wood(rng, 520, 0.01)),
        (0, 0.8, metal(rng, pitch, 0.045)),
        (bounce, 1, metal(rng, pitch * 1.19, 0.075)),
        (bounce * 1.7, 0.35, metal(rng, pitch, 0.05)),
        (bounce * 2.15, 0.14, metal(rng, pitch * 1.19, 0.06)),
    )


def lost(rng: Rng, _variant: int) -> Signal:
    """A coin drops, rolls off and wobbles to rest far away."""
    parts = [
        (0.0, 1.0, metal(rng, 1900, 0.06)),
        (0.0, 0.7, wood(rng, 430, 0.014)),
        (0.11, 0.5, metal(rng, 1880, 0.05)),
        (0.08, 0.2, rub(rng, 0.7, 450, 1500, 70)),
    ]
    at, gap = 0.2, 0.095
    while gap > 0.016:
        weight = 0.45 * float(np.exp(-2.2 * at))
        parts.append((at, weight, metal(rng, 1900 - 260 * at, 0.025)))
        parts.append((at, weight * 0.7, wood(rng, 620 - 150 * at, 0.006)))
        at, gap = at + gap, gap * 0.89
    return mix(*parts)


def crane(rng: Rng, variant: int) -> Signal:
    """The ratchet winds, the jib creaks and a small bell says the load is up."""
    pitch = 700 * _spread(variant)
    teeth = [
        (
            0.066 * tooth - 0.0015 * tooth**2,
            rng.uniform(0.55, 0.75) * (0.7 if tooth % 2 else 1),
            wood(rng, pitch * (1 + 0.025 * tooth), 0.007, 0.75),
        )
        for tooth in range(8)
    ]
    return mix(
        *teeth,
        (0.12, 0.4, creak(rng, 0.36, 55, 115 * _spread(variant))),
        (0.47, 0.45, board(rng)),
        (0.52, 0.65, bell(hertz(("F6", "C6")[variant]), 0.14)),
    )


def disc(rng: Rng, variant: int) -> Signal:
    """A heavy disc grinds round on its peg and drops into its notch."""
    spread = _spread(variant)
    stop = rng.uniform(0.4, 0.44)
    bumps = [
        (float(at), rng.uniform(0.12, 0.24), wood(rng, 290 * spread, 0.013))
        for at in stop * np.linspace(0, 0.85, 6) ** 1.15
    ]
    return mix(
        *bumps,
        (0, 0.55, rub(rng, stop + 0.08, 160 * spread, 650 * spread, 55)),
        (0, 0.1, rub(rng, stop + 0.04, 800, 2200, 90)),
        (0.05, 0.12, creak(rng, 0.32, 48 * spread, 30)),
        (stop, 0.8, wood(rng, 250 * spread, 0.024, 0.75)),
        (stop, 0.45, board(rng)),
    )


def step(rng: Rng, variant: int) -> Signal:
    return mix((0, 1, wood(rng, 680 * _spread(variant), 0.009, 0.6)), (0, 0.2, board(rng)))


def take(rng: Rng, variant: int) -> Signal:
    """A tile slides off its place and taps a neighbour."""
    spread = _spread(variant)
    return mix(
        (0, 0.6, wood(rng, 520 * spread, 0.009)),
        (0.005, 0.4, rub(rng, 0.14, 700 * spread, 2600 * spread, 90)),
        (rng.uniform(0.085, 0.11), 0.8, wood(rng, 800 * spread, 0.011, 0.6)),
    )


def deal(rng: Rng, variant: int) -> Signal:
    """A tile is slid over the table, and stops."""
    spread, stop = _spread(variant), rng.uniform(0.14, 0.17)
    return mix(
        (0, 0.8, rub(rng, stop + 0.03, 600 * spread, 2300 * spread, 70)),
        (0, 0.4, rub(rng, stop + 0.03, 220 * spread, 600 * spread, 50)),
        (stop, 0.55, wood(rng, 470 * spread, 0.009, 0.5)),
    )


def bag(rng: Rng, variant: int) -> Signal:
    """Two shakes of a cloth bag, with the tiles muffled inside it."""
    parts = []
    for start, force in ((0.0, 1.0), (0.27 * _spread(variant), 0.8)):
        parts.append((start, 0.45 * force, rub(rng, 0.32, 500, 3000, 60)))
        parts.append((start, 0.3 * force, rub(rng, 0.28, 160, 500, 30)))
        for at in rng.triangular(0.02, 0.1, 0.27, 10):
            knock = wood(rng, rng.uniform(480, 1050), 0.008, 0.5)
            parts.append((start + float(at), force * rng.uniform(0.2, 0.7), knock))
    return mix(*parts)


def refusal(rng: Rng, _variant: int) -> Signal:
    """Two knocks of a knuckle, the second lower, like a shake of the head."""
    return mix((0, 1, wood(rng, 280, 0.026, 0.55)), (0.135, 0.85, wood(rng, 230, 0.03, 0.55)))


def click(rng: Rng, variant: int) -> Signal:
    pitch = 1050 * _spread(variant)
    return mix((0, 1, wood(rng, pitch, 0.005, 0.55)), (0, 0.4, wood(rng, pitch * 0.4, 0.008, 0.4)))


def lift(rng: Rng, _variant: int) -> Signal:
    """A piece leaves the board: a light touch and a rising brush of air."""
    return mix(
        (0, 0.7, wood(rng, 600, 0.008, 0.5)),
        (0, 0.45, rub(rng, 0.09, 500, 1300, 40)),
        (0.04, 0.35, rub(rng, 0.1, 1100, 2800, 40)),
    )


def page(rng: Rng, _variant: int) -> Signal:
    """Thick paper crackles, sweeps over and lands."""
    return mix(
        (0, 0.5, fade(rub(rng, 0.12, 1400, 4500, 260), 0.002, 0.02)),
        (0.05, 0.8, rub(rng, 0.27, 700, 3400, 70)),
        (0.25, 0.9, rub(rng, 0.07, 250, 1600, 120)),
        (0.28, 0.2, rub(rng, 0.11, 1200, 3800, 200)),
    )
