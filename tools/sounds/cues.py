"""The musical signals. All are in F major, so that they agree with the waltz under them."""

from .dsp import Rng, Signal, fade, hertz, mix, samples
from .instruments import brass, mallet, music_box, piano, pluck
from .materials import bell, drum

# Pentatonic, because notes played in quick order ring into one another.
SCALE = ("F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5")


def note(_rng: Rng, variant: int) -> Signal:
    return mallet(hertz(SCALE[variant]), 0.36)


def turn(_rng: Rng, _variant: int) -> Signal:
    return mix(
        (0, 0.7, music_box(hertz("C5"), 0.05)),
        (0.13, 1, music_box(hertz("F5"), 0.2)),
        (0.135, 0.2, music_box(hertz("C6"), 0.1)),
    )


def flourish(rng: Rng, variant: int) -> Signal:
    """A run up to a chord. A great score adds horns, and a huge one a fanfare and a drum."""
    run, horns, held, seconds = (
        ("F5 A5 C6", "", 0.1, 0.5),
        ("C5 F5 A5 C6 F6", "C5 A4 F4", 0.3, 0.85),
        ("F4 A4 C5 F5 A5 C6 D6 F6", "F5 C5 A4 F3", 0.55, 1.3),
    )[variant]
    names, step = run.split(), 0.06
    top = step * (len(names) - 1)
    parts = [
        (step * index, 0.45 + 0.35 * index / len(names), mallet(hertz(name), 0.3))
        for index, name in enumerate(names)
    ]
    parts += [(top, 0.5, music_box(hertz(names[-1]), held)), (top, 0.4, pluck(hertz("F3"), held))]
    parts += [
        (top + rng.uniform(0, 0.012), 0.35 if player else 0.6, brass(hertz(name), held))
        for player, name in enumerate(horns.split())
    ]
    if variant == 2:
        parts += [(top - ahead, 0.45, brass(hertz("C5"), 0.06)) for ahead in (4 * step, 2 * step)]
        parts += [
            (top, 0.7, drum(rng, hertz("F2"), 0.3)),
            (top + 0.18, 0.2, music_box(hertz("A6"), 0.1)),
            (top + 0.3, 0.16, music_box(hertz("C7"), 0.1)),
        ]
    return fade(mix(*parts)[: samples(seconds)], 0.001, seconds * 0.35)


def lead(_rng: Rng, _variant: int) -> Signal:
    """A bugle's leap. It ends on the fifth, because nothing is settled yet."""
    return mix(
        (0, 0.7, brass(hertz("F5"), 0.05)),
        (0.1, 1, brass(hertz("C6"), 0.16)),
        (0.1, 0.4, brass(hertz("G5"), 0.16)),
        (0.1, 0.5, mallet(hertz("C6"), 0.26)),
    )


def roll(rng: Rng, _variant: int) -> Signal:
    """A swelling roll on C, the dominant, which the closing music resolves."""
    count = 20
    strokes = [
        (
            0.052 * index + rng.uniform(0, 0.006),
            (0.25 + 0.75 * (index / count) ** 1.5) * (1 if index % 2 else 0.85),
            drum(rng, hertz("C3"), 0.06),
        )
        for index in range(count)
    ]
    return fade(mix(*strokes)[: samples(1.2)], 0.001, 0.12)


def last_round(_rng: Rng, _variant: int) -> Signal:
    """Two strokes. The bell is a D, whose minor third is the home note F."""
    stroke = bell(hertz("D5"), 0.5)
    return mix((0, 0.85, stroke), (0.55, 1, stroke))


def victory(rng: Rng, _variant: int) -> Signal:
    chords = (
        (0.0, 0.09, "C5 A4"),
        (0.14, 0.09, "A4 F4"),
        (0.28, 0.09, "C5 A4"),
        (0.42, 0.36, "F5 C5 A4 F3"),
        (0.84, 0.22, "D5 Bb4 F4 Bb2"),
        (1.12, 0.09, "F5 D5 Bb4"),
        (1.26, 0.22, "G5 C5 G4 C3"),
        (1.54, 0.1, "E5 Bb4 G4"),
        (1.7, 1.15, "F5 C5 A4 F3 F2"),
    )
    parts = [
        (start + rng.uniform(0, 0.012), 0.5 if player else 1.0, brass(hertz(name), held))
        for start, held, names in chords
        for player, name in enumerate(names.split())
    ]
    return mix(*parts, (1.7, 0.35, music_box(hertz("F6"), 0.5)))


def end(_rng: Rng, _variant: int) -> Signal:
    """A plagal cadence that sighs through the minor and still comes home to the major."""
    chords = (
        (0.0, 0.6, "Bb2 F3 D4 D5"),
        (0.62, 0.65, "Bb2 G3 Db4 Bb4"),
        (1.32, 1.5, "F2 C3 F3 C4 A4"),
    )
    parts = [
        (
            start + 0.035 * finger,
            1.0 if name == names.split()[-1] else 0.45,
            piano(hertz(name), held),
        )
        for start, held, names in chords
        for finger, name in enumerate(names.split())
    ]
    return mix(*parts, (1.85, 0.25, music_box(hertz("F5"), 0.5)))
