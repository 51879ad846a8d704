"""What things on the table sound like when struck or rubbed, by modal synthesis."""

from collections.abc import Iterable

import numpy as np

from .dsp import RATE, Rng, Signal, band, convolve, fade, mix, noise, samples, times, unit

# Partials above this only add glare.
_CEILING = 10_000


def modes(partials: Iterable[tuple[float, float, float]], seconds: float, attack: float) -> Signal:
    """Decaying sines, each given as (hertz, weight, seconds to fall to 1/e)."""
    t = times(seconds)
    sound = np.zeros(len(t))
    for pitch, weight, life in partials:
        if pitch < _CEILING:
            alive = t[: samples(life * 12)]
            sound[: len(alive)] += (
                weight * np.sin(2 * np.pi * pitch * alive) * np.exp(-alive / life)
            )
    return unit(fade(sound, attack, seconds / 4))


def wood(rng: Rng, pitch: float, life: float, hardness: float = 0.7) -> Signal:
    """A knock on wood. Hardness, 0 to 1, is how much of the upper modes the blow wakes."""
    ratios = (1, 1.58, 2.24, 2.87, 3.71, 4.63, 5.9, 7.4, 9.1)
    partials = [
        (
            pitch * ratio * rng.uniform(0.97, 1.03),
            hardness**index * rng.uniform(0.75, 1.1) * rng.choice((-1, 1)),
            life / ratio**0.7,
        )
        for index, ratio in enumerate(ratios)
    ]
    # Without the noise of the contact a knock sounds like a tuned block.
    contact = noise(rng, 0.03, pitch, min(pitch * 8, 5500)) * np.exp(-times(0.03) / 0.004)
    body = modes(partials, life * 8, 0.0007)
    return unit(mix((0, 1, body), (0, 0.7 * hardness, fade(contact, 0.0005, 0.01))))


def board(rng: Rng) -> Signal:
    """The dull answer of the board and the table under it."""
    return wood(rng, rng.uniform(135, 155), 0.028, 0.6)


def metal(rng: Rng, pitch: float, life: float) -> Signal:
    """A coin: the modes of a free disc, each split in two because no coin is quite round."""
    partials = [
        (pitch * ratio * split, weight * rng.uniform(0.7, 1), life / ratio)
        for ratio, weight in ((1, 1), (1.73, 0.5), (2.33, 0.4), (3.91, 0.12))
        for split in (1, rng.uniform(1.003, 1.008))
    ]
    return modes(partials, life * 7, 0.0006)


def bell(pitch: float, life: float) -> Signal:
    """A brass bell with hum, prime, minor third, fifth and nominal, beating slowly."""
    shape = (
        (0.5, 0.3, 1.3),
        (1, 1, 1),
        (1.19, 0.25, 0.55),
        (1.5, 0.15, 0.5),
        (2, 0.55, 0.6),
        (2.52, 0.14, 0.3),
        (3.01, 0.2, 0.25),
        (4.12, 0.1, 0.15),
        (5.4, 0.05, 0.08),
    )
    partials = [
        (pitch * ratio + beat, weight * share, life * hold)
        for ratio, weight, hold in shape
        for beat, share in ((0, 1), (1.7 * ratio, 0.35))
    ]
    return modes(partials, life * 5, 0.0015)


def drum(rng: Rng, pitch: float, life: float) -> Signal:
    """A kettledrum under a felt stick. The skin's rustle carries it on small loudspeakers."""
    shape = ((1, 1), (1.5, 0.7), (1.98, 0.55), (2.44, 0.4), (2.9, 0.25), (3.36, 0.15))
    partials = [
        (pitch * ratio, weight * rng.uniform(0.7, 1), life / ratio**0.5) for ratio, weight in shape
    ]
    skin = noise(rng, 0.12, 400, 3200) * np.exp(-times(0.12) / 0.022)
    return unit(mix((0, 1, modes(partials, life * 6, 0.003)), (0, 0.55, fade(skin, 0.002, 0.03))))


def rub(rng: Rng, seconds: float, low: float, high: float, grain: float) -> Signal:
    """Friction that swells and dies. Grain is how often a second its strength changes."""
    t = times(seconds)
    knots = np.linspace(0, seconds, int(seconds * grain) + 2)
    roughness = np.interp(t, knots, rng.uniform(0.4, 1, len(knots)) ** 2)
    sound = noise(rng, seconds, low, high) * roughness
    return unit(fade(sound, seconds * 0.4, seconds * 0.6))


def creak(rng: Rng, seconds: float, first: float, last: float) -> Signal:
    """Timber that sticks and slips, from `first` to `last` slips a second."""
    slips = np.zeros(samples(seconds))
    at = 0.0
    while (index := int(at * RATE)) < len(slips):
        slips[index] = rng.uniform(0.6, 1)
        at += rng.uniform(0.94, 1.06) / (first + (last - first) * at / seconds)
    beam = wood(rng, rng.uniform(400, 460), 0.009, 0.75)
    return unit(fade(band(convolve(slips, beam), 250, 2400), seconds * 0.4, seconds * 0.4))
