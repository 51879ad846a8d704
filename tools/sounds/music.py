"""Plays the score into a stereo loop."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .dsp import Signal, convolve, gain, hertz, room, samples
from .instruments import music_box, piano, pluck
from .measure import average
from .score import CHORDS, FORM, Bar, Section, parse

BEAT = 60 / 96
LEVEL = -33  # LUFS
# The loop is joined this many seconds before the first downbeat, where it is quietest.
_LEAD_IN = 0.06
# Each voice with its weight when it has the melody.
_LEADS = {"piano": (piano, 1.0), "pluck": (pluck, 1.1), "music_box": (music_box, 0.7)}


class Stroke(NamedTuple):
    beat: float
    sound: Signal
    weight: float
    pan: float  # -1 is left, 1 is right


def render() -> Signal:
    rng = np.random.default_rng(1848)
    played: list[tuple[float, Stroke]] = []
    now = _LEAD_IN
    for section in FORM:
        bars = parse(section.bars)
        for index, bar in enumerate(bars):
            beat = BEAT * _broadening(index, len(bars))
            swell = section.force * (0.88 + 0.16 * float(np.sin(np.pi * (index % 8) / 7)))
            repeated = index > 0 and bars[index - 1].chord == bar.chord
            for stroke in (*_melody(bar, section), *_accompaniment(bar, section, repeated)):
                touch = stroke._replace(weight=stroke.weight * swell * rng.uniform(0.9, 1.08))
                played.append((now + stroke.beat * beat + rng.uniform(0, 0.012), touch))
            now += 3 * beat
    length = samples(now - _LEAD_IN)
    channels = [
        _wrap(convolve(_channel(played, side), room(rng, 1.7, 0.2)), length) for side in (-1, 1)
    ]
    loop = np.stack(channels, axis=1)
    return loop * gain(LEVEL - average(loop))


def _broadening(index: int, count: int) -> float:
    """Players breathe after eight bars and slow down into the end of a section."""
    if index == count - 1:
        return 1.08
    return 1.03 if index == count - 2 or index % 8 == 7 else 1.0


def _melody(bar: Bar, section: Section) -> Iterator[Stroke]:
    voice, weight = _LEADS[section.lead]
    for note in bar.melody:
        pitch, held = hertz(note.name), note.beats * BEAT
        stress = 1.0 if note.beat == 0 else 0.85 if note.beats >= 1 else 0.72
        yield Stroke(note.beat, voice(pitch, held), weight * stress, 0.15)
        if section.doubled and note.beat == 0:
            yield Stroke(note.beat, music_box(pitch * 2, held), 0.2, 0.5)


def _accompaniment(bar: Bar, section: Section, repeated: bool) -> Iterator[Stroke]:
    root, other, *upper = (hertz(name) for name in CHORDS[bar.chord].split())
    yield Stroke(0, piano(other if repeated else root, 2.6 * BEAT), 0.55, -0.1)
    # The chords go to whichever instrument is not playing the tune.
    voice = piano if section.lead == "pluck" else pluck
    if section.flowing:
        for count, finger in enumerate((0, 1, 2, 1, 0), start=1):
            held = min(1.2, 3 - count / 2) * BEAT
            yield Stroke(count / 2, voice(upper[finger], held), 0.28, -0.35)
        return
    # The second beat comes a little early, as in a Viennese waltz.
    for beat, weight in ((0.96, 0.22), (2.0, 0.17)):
        for finger, pitch in enumerate(upper):
            yield Stroke(beat + 0.02 * finger, voice(pitch, 0.6 * BEAT), weight, -0.35)


def _channel(played: list[tuple[float, Stroke]], side: int) -> Signal:
    track = np.zeros(max(samples(start) + len(stroke.sound) for start, stroke in played))
    for start, stroke in played:
        weight = stroke.weight * ((1 + side * stroke.pan) / 2) ** 0.5
        track[samples(start) : samples(start) + len(stroke.sound)] += weight * stroke.sound
    return track


def _wrap(track: Signal, length: int) -> Signal:
    """Lay what rings past the end over the start, so that the loop has no seam."""
    loop = track[:length].copy()
    loop[: len(track) - length] += track[length:]
    return loop
