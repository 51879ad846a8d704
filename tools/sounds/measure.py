"""Measures of a sound as it is played: a mono sound comes out of both speakers."""

import numpy as np

from .dsp import RATE, Signal, samples

_BLOCK = samples(0.01)
# The K-weighting filters of ITU-R BS.1770, as (numerator, denominator) at 48 kHz.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)


def decibels(amplitude: float) -> float:
    return 20 * float(np.log10(max(amplitude, 1e-6)))


def peak(sound: Signal) -> float:
    return decibels(float(np.abs(sound).max()))


def offset(sound: Signal) -> float:
    return peak(np.atleast_1d(sound.mean(axis=0)))


def edge(sound: Signal) -> float:
    """The largest jump from or to silence, in dBFS."""
    return peak(sound[[0, 1, -2, -1]])


def loudest(sound: Signal) -> float:
    """LUFS of the loudest 100 ms. The usual 400 ms would understate a knock."""
    return _lufs(float(np.convolve(_powers(sound), np.full(10, 0.1)).max()))


def average(sound: Signal) -> float:
    """LUFS of the whole sound, ungated."""
    return _lufs(float(_powers(sound).mean()))


def seam(loop: Signal) -> tuple[float, float]:
    """The click at the joint of a loop in dBFS, and the change of level across it in dB."""
    span = samples(0.03)
    before, after = loop[-span:], loop[:span]
    # The second difference all but removes soft music and leaves a step at its full size.
    click = peak(np.diff(np.concatenate((before[-3:], after[:3])), n=2, axis=0))
    return click, decibels(float(after.std())) - decibels(float(before.std()))


def _powers(sound: Signal) -> Signal:
    """K-weighted power of each 10 ms, summed over two speakers."""
    channels = sound.reshape(len(sound), -1).T
    blocks = len(sound) // _BLOCK + 1
    size = 1 << (blocks * _BLOCK).bit_length()
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48_000)
    response = np.ones(len(z))
    for numerator, denominator in _K_WEIGHTING:
        response *= np.abs(np.polyval(numerator, z) / np.polyval(denominator, z))
    powers = np.zeros(blocks)
    for channel in channels:
        weighted = np.fft.irfft(np.fft.rfft(channel, size) * response)[: blocks * _BLOCK]
        powers += (weighted.reshape(blocks, _BLOCK) ** 2).mean(axis=1)
    return powers * (2 / len(channels))


def _lufs(power: float) -> float:
    return decibels(power**0.5) - 0.691
