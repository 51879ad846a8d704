"""Pitched voices. Each takes a frequency and how long the note is held."""

from functools import cache

import numpy as np

from .dsp import RATE, Signal, fade, times, unit
from .materials import modes


def _damped(sound: Signal, held: float, release: float) -> Signal:
    since = np.maximum(np.arange(len(sound)) / RATE - held, 0)
    damped: Signal = sound * np.exp(-((since / release) ** 1.5))
    return damped


@cache
def piano(pitch: float, held: float) -> Signal:
    """A felt piano: stiff strings, one quick to fade and one slightly sharp that sings on."""
    life = 1.7 * (262 / pitch) ** 0.5
    partials = []
    for n in range(1, 13):
        stretched = pitch * n * (1 + 0.0002 * (n * n - 1)) ** 0.5
        weight = n**-1.05 / (1 + (stretched / 1900) ** 3)
        partials += [
            (stretched, weight, 0.25 * life / n**0.5),
            (stretched * 1.0007, weight * 0.55, life / n**0.6),
        ]
    return _damped(modes(partials, held + 0.8, 0.006), held, 0.22)


@cache
def pluck(pitch: float, held: float) -> Signal:
    """A gut string plucked with the fingertip, a fifth of the way along."""
    life = 0.9 * (196 / pitch) ** 0.4
    partials = [
        (
            pitch * n,
            np.sin(n * np.pi * 0.19) / n**1.45 / (1 + (pitch * n / 2600) ** 2),
            life / n**0.7,
        )
        for n in range(1, 15)
    ]
    return _damped(modes(partials, held + 0.6, 0.004), held, 0.16)


@cache
def music_box(pitch: float, held: float) -> Signal:
    """A steel tooth. It has no damper, so a longer note stands for a heavier tooth."""
    life = min(0.2 + 0.35 * held, 0.7)
    partials = (
        (pitch, 1.0, life),
        (pitch * 1.002, 0.25, life),
        (pitch * 2, 0.16, life / 2),
        (pitch * 3, 0.06, life / 4),
        (pitch * 6.27, 0.05, 0.03),
    )
    return modes(partials, life * 5, 0.002)


def mallet(pitch: float, held: float) -> Signal:
    """A rosewood bar under a soft mallet, with a trace of glockenspiel on top."""
    partials = (
        (pitch, 1.0, held / 4),
        (pitch * 2, 0.22, held / 4),
        (pitch * 4, 0.25, held / 14),
        (pitch * 9.2, 0.04, 0.008),
    )
    return modes(partials, held * 1.3, 0.002)


def brass(pitch: float, held: float) -> Signal:
    """A mellow horn. It scoops up to its pitch and is brighter when louder, as real brass is."""
    t = times(held + 0.09)
    breath = fade(0.72 + 0.28 * np.exp(-t / 0.12), 0.035, 0.09 + held * 0.3)
    vibrato = 0.003 * np.sin(2 * np.pi * (5 + pitch / 900) * t) * np.minimum(t / 0.6, 1)
    phase = 2 * np.pi * pitch * np.cumsum(1 + vibrato - 0.025 * np.exp(-t / 0.018)) / RATE
    sound = np.zeros(len(t))
    for n in range(1, int(7000 / pitch)):
        weight = n**-0.45 / (1 + (pitch * n / 1700) ** 3)
        sound += weight * breath ** (1 + 0.35 * n) * np.sin(n * phase + 0.3 * n * n)
    return unit(sound)
