"""The sounds of the growing town, heard from a little way off."""

import numpy as np

from .dsp import RATE, Rng, Signal, band, fade, hertz, mix, noise, samples, times, unit
from .materials import bell, board, creak, metal, rub, wood

VIGNETTE_SECONDS, DUSK_SECONDS = 1.4, 2.35
# The first two formants of five vowels, in hertz.
_VOWELS = ((730, 1090), (530, 1840), (390, 1990), (570, 840), (440, 1020))

Part = tuple[float, float, Signal]


def rise(rng: Rng, variant: int) -> Signal:
    """Timber swings up, and a mallet drives two pegs home."""
    pitch = (330, 300, 360)[variant]
    second = rng.uniform(0.15, 0.17)
    return mix(
        (0, 0.3, creak(rng, 0.14, 70, 150)),
        (0.06, 0.65, wood(rng, pitch, 0.014, 0.5)),
        (second, 1, wood(rng, pitch * 4 / 3, 0.017, 0.5)),
        (second, 0.35, board(rng)[: samples(0.13)] * np.linspace(1, 0, samples(0.13))),
    )


def town(rng: Rng, variant: int) -> Signal:
    """A district at each stage of its growth: a clearing, a road, a market and a town."""
    parts = (_clearing, _road, _market, _bustle)[variant](rng)
    return fade(mix(*parts)[: samples(VIGNETTE_SECONDS)], 0.06, 0.45)


def dusk(rng: Rng, _variant: int) -> Signal:
    """Two strokes of the evening bell, on the home note, and crickets."""
    stroke = band(bell(hertz("F4"), 0.7), 120, 2200)
    crickets = [
        (float(at + rng.uniform(0, 0.02)), weight * min(1, at), _cricket(pitch))
        for pitch, first, gap, weight in ((4300, 0.3, 0.37, 0.13), (3850, 0.62, 0.46, 0.08))
        for at in np.arange(first, DUSK_SECONDS, gap)
    ]
    sound = mix((0, 1, stroke), (0.95, 0.7, stroke), *crickets)
    return fade(sound[: samples(DUSK_SECONDS)], 0.002, 0.8)


def _clearing(rng: Rng) -> list[Part]:
    """Birds, and a saw that bites harder on the push than on the pull."""
    saw = [
        (0.1 + 0.27 * n, 0.45 if n % 2 else 0.75, _saw_stroke(rng, 105 if n % 2 else 135))
        for n in range(5)
    ]
    calls = ((0.05, 2900, 3900), (0.16, 3000, 4100), (0.62, 4200, 3100), (0.72, 4100, 3000))
    birds = [(at, 0.3, _chirp(first, last)) for at, first, last in calls]
    return [*saw, *birds, (0.84, 0.3, _chirp(2800, 3700))]


def _road(rng: Rng) -> list[Part]:
    """A cart goes by: hooves, iron tyres on cobbles, and a dry axle."""
    return [
        *_hooves(rng, 1),
        (0, 0.4, rub(rng, VIGNETTE_SECONDS, 110, 520, 45)),
        (0.2, 0.2, creak(rng, 0.3, 120, 190)),
        (0.8, 0.16, creak(rng, 0.3, 120, 190)),
    ]


def _market(rng: Rng) -> list[Part]:
    """A murmur, in which a crate is put down and a coin changes hands."""
    return [
        (0, 1, _murmur(rng, 9)),
        (0.3, 0.3, wood(rng, 260, 0.02, 0.6)),
        (0.72, 0.16, metal(rng, 2300, 0.04)),
        (0.79, 0.12, metal(rng, 2700, 0.05)),
    ]


def _bustle(rng: Rng) -> list[Part]:
    """A falling peal over a crowd and its traffic."""
    peal = [
        (0.06 + 0.23 * n, 0.6, band(bell(hertz(name), 0.35), 200, 3000))
        for n, name in enumerate(("D5", "C5", "A4", "F4"))
    ]
    return [*peal, (0, 0.75, _murmur(rng, 14)), *_hooves(rng, 0.25)]


def _saw_stroke(rng: Rng, teeth: float) -> Signal:
    """One stroke, with `teeth` passing each second."""
    bite = 0.6 + 0.4 * np.sin(2 * np.pi * teeth * times(0.25))
    return unit(rub(rng, 0.25, teeth * 6, teeth * 19, 30) * bite)


def _chirp(first: float, last: float) -> Signal:
    t = times(0.075)
    pitch = np.geomspace(first, last, len(t)) * (1 + 0.025 * np.sin(2 * np.pi * 70 * t))
    return fade(np.sin(2 * np.pi * np.cumsum(pitch) / RATE), 0.02, 0.04)


def _cricket(pitch: float) -> Signal:
    pulse = fade(np.sin(2 * np.pi * pitch * times(0.022)), 0.006, 0.012)
    return mix(*((0.032 * n, 1.0, pulse) for n in range(3)))


def _hooves(rng: Rng, weight: float) -> list[Part]:
    return [
        (
            0.06 + 0.3 * step + late + rng.uniform(0, 0.012),
            weight * rng.uniform(0.6, 0.9),
            wood(rng, pitch * rng.uniform(0.95, 1.05), 0.012, 0.45),
        )
        for step in range(5)
        for late, pitch in ((0, 720), (0.11, 540))
    ]


def _murmur(rng: Rng, voices: int) -> Signal:
    """Many people who talk at once, too far off for a word to be made out."""
    parts = [(0.0, 0.5, fade(noise(rng, VIGNETTE_SECONDS, 250, 1300), 0.1, 0.1))]
    for _voice in range(voices):
        pitch, at = rng.uniform(105, 235), rng.uniform(0, 0.2)
        while at < VIGNETTE_SECONDS:
            seconds = rng.uniform(0.09, 0.22)
            parts.append((at, rng.uniform(0.25, 0.7), _syllable(rng, pitch, seconds)))
            at += seconds + rng.exponential(0.05)
    return unit(band(mix(*parts), 180, 1800))


def _syllable(rng: Rng, pitch: float, seconds: float) -> Signal:
    first, last = pitch * rng.uniform(0.85, 1.2, 2)
    phase = 2 * np.pi * np.cumsum(np.linspace(first, last, samples(seconds))) / RATE
    formants = _VOWELS[rng.integers(len(_VOWELS))]
    sound = np.zeros(len(phase))
    for n in range(1, int(2400 / pitch)):
        resonance = sum(1 / (1 + ((n * first - formant) / 110) ** 2) for formant in formants)
        sound += resonance / n**0.5 * np.sin(n * phase + rng.uniform(0, 2 * np.pi))
    return unit(fade(sound, seconds * 0.35, seconds * 0.5))
