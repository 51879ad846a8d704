"""The musical signals. All are in F major, so that they agree with the waltz under them."""

from .dsp import Rng, Signal, hertz, mix
from .instruments import brass, mallet, music_box, piano
from .materials import bell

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
