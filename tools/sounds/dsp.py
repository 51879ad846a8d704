"""Signal basics: time, pitch, envelopes, filters, mixing and a room."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The frequency of a note written like A4, Bb3 or F#5."""
    from_c = _SEMITONES[note[0]] + note.count("#") - note.count("b")
    return 440.0 * float(2 ** (int(note[-1]) - 4 + (from_c - 9) / 12))


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def unit(sound: Signal) -> Signal:
    """Scale to a peak of one, so that the weights in a mix mean what they say."""
    return sound / float(np.abs(sound).max())


def fade(sound: Signal, rise: float, fall: float) -> Signal:
    """Ease both ends to zero over the given seconds."""
    t = np.arange(len(sound)) / RATE
    ramp = np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)
    eased: Signal = sound * np.sin(ramp * np.pi / 2) ** 2
    return eased


def band(sound: Signal, low: float, high: float) -> Signal:
    """Band-pass at 12 dB an octave. It is causal, so nothing rings ahead of an attack."""
    size = _fast_size(len(sound) + samples(0.1))
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    root = np.sqrt(2)
    response = s**2 / (s**2 + root * low * s + low**2)
    response *= high**2 / (s**2 + root * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(sound, size) * response, size)[: len(sound)]


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    white = rng.standard_normal(samples(seconds))
    return unit(band(band(white, low, high), low, high))


def convolve(sound: Signal, response: Signal) -> Signal:
    length = len(sound) + len(response) - 1
    size = _fast_size(length)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)[:length]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up sounds, each given as (start in seconds, weight, sound)."""
    total = np.zeros(max(samples(start) + len(sound) for start, _, sound in parts))
    for start, weight, sound in parts:
        total[samples(start) : samples(start) + len(sound)] += weight * sound
    return total


def room(rng: Rng, seconds: float, wet: float) -> Signal:
    """The impulse response of a furnished room, whose treble dies before its bass."""
    t = times(seconds)
    tail = np.zeros(len(t))
    for low, high, life, weight in (
        (140, 900, 1, 1),
        (900, 2800, 0.7, 0.8),
        (2800, 7000, 0.4, 0.5),
    ):
        tail += weight * noise(rng, seconds, low, high) * np.exp(-6.9 * t / (seconds * life))
    tail = fade(tail, 0.02, seconds / 5)
    tail *= wet / np.linalg.norm(tail)
    tail[0] = 1
    return tail


def _fast_size(length: int) -> int:
    return 1 << (length - 1).bit_length()
