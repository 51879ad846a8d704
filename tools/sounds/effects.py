"""The list of effects, and the finish that makes them one family: one room, set levels."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from . import cues, foley, town
from .dsp import Rng, Signal, band, convolve, fade, gain, room, samples
from .measure import loudest

# Rooms as (seconds, wetness). A room favours some pitches, so the scale is left almost dry.
_TABLE, _PARLOUR, _DRY = (0.3, 0.12), (1.1, 0.13), (0.3, 0.03)
_STREET = (0.5, 0.3)


class Effect(NamedTuple):
    make: Callable[[Rng, int], Signal]
    variants: int
    level: float  # of its loudest 100 ms, in LUFS
    room: tuple[float, float] = _TABLE
    rise: float = 0  # dB by which each variant is louder than the one before


# The more often an effect is heard, the quieter it is.
EFFECTS = {
    "tile": Effect(foley.tile, 4, -18),
    "coin": Effect(foley.coin, 3, -19),
    "lost": Effect(foley.lost, 1, -19),
    "crane": Effect(foley.crane, 2, -17),
    "disc": Effect(foley.disc, 3, -19),
    "step": Effect(foley.step, 3, -24),
    "take": Effect(foley.take, 3, -21),
    "deal": Effect(foley.deal, 3, -24),
    "bag": Effect(foley.bag, 2, -21),
    "refusal": Effect(foley.refusal, 1, -20),
    "click": Effect(foley.click, 2, -26),
    "lift": Effect(foley.lift, 1, -24),
    "page": Effect(foley.page, 1, -23),
    "rise": Effect(town.rise, 3, -23),
    "town": Effect(town.town, 4, -27, _STREET, rise=1),
    "dusk": Effect(town.dusk, 1, -20, _STREET),
    "note": Effect(cues.note, len(cues.SCALE), -18, _DRY),
    "turn": Effect(cues.turn, 1, -18, _PARLOUR),
    "flourish": Effect(cues.flourish, 3, -17.5, _PARLOUR, rise=1.5),
    "lead": Effect(cues.lead, 1, -18, _PARLOUR),
    "roll": Effect(cues.roll, 1, -19),
    "bell": Effect(cues.last_round, 1, -15, _PARLOUR),
    "victory": Effect(cues.victory, 1, -13, _PARLOUR),
    "end": Effect(cues.end, 1, -15, _PARLOUR),
}


def render(families: Iterable[str]) -> Iterator[tuple[str, Signal]]:
    for family in families:
        effect = EFFECTS[family]
        for variant in range(effect.variants):
            name = f"{family}-{variant + 1}"
            # Seeded by name, so that changing one effect leaves the others as they are.
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            yield name, _finish(effect.make(rng, variant), effect) * gain(effect.rise * variant)


def _finish(dry: Signal, effect: Effect) -> Signal:
    rng = np.random.default_rng(1866)
    space = room(rng, *effect.room)
    sound = band(convolve(dry, space), 60, 8000)
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * gain(-54))
    sound = fade(sound[: audible[-1] + samples(0.02)], 0.0003, 0.03)
    # Vorbis smears an attack backwards; a little silence keeps that off the first sample.
    sound = np.pad(sound, samples(0.006))
    return sound * gain(effect.level - loudest(sound))
