"""The score of the parlour waltz, in F major.

A bar is a chord followed by the melody. A note lasts one beat unless `:beats` follows it,
and `-` is a rest.
"""

from typing import NamedTuple

# The bass, the bass for a repeated bar, then the three notes of the afterbeats.
CHORDS = {
    "F": "F2 C3 A3 C4 F4",
    "F/A": "A2 F2 A3 C4 F4",
    "F/C": "C3 C3 A3 C4 F4",
    "F7": "F2 C3 A3 C4 Eb4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "G7": "G2 D3 G3 B3 F4",
    "A7": "A2 E2 G3 C#4 E4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
    "Bb7": "Bb2 F2 Ab3 D4 F4",
    "Bb/F": "F2 F2 Bb3 D4 F4",
    "Bbm": "Bb2 F2 Bb3 Db4 F4",
    "C": "C3 G2 G3 C4 E4",
    "C7": "C3 G2 G3 Bb3 E4",
    "Cm": "C3 G2 G3 C4 Eb4",
    "Dm": "D3 A2 A3 D4 F4",
    "Dm/A": "A2 A2 A3 D4 F4",
    "D7": "D3 A2 A3 C4 F#4",
    "Eb": "Eb3 Bb2 G3 Bb3 Eb4",
    "E7": "E2 B2 G#3 D4 E4",
}

VAMP = "F -:3 | F -:3 | Gm -:3 | C7 -:2 G4"

THEME = """
F A4:2 C5 | F F5:1.5 E5:.5 C5 | Bb D5:2 F5 | F/A C5:3 |
Gm Bb4 D5 G5 | C7 F5:1.5 E5:.5 Bb4 | F A4 G4:.5 A4:.5 C5 | C7 G4:3 |
F A4:2 C5 | F7 F5:1.5 G5:.5 A5 | Bb G5 F5 D5 | Bbm Db5:2 F5 |
F/C C5:1.5 A4:.5 F5 | C7 E5 Bb4 G4 | F G4 F4:2 | F -:3
"""

MINOR = """
Dm D5 E5:.5 F5:.5 A5 | A7 G5:2 E5 | A7 C#5 D5:.5 E5:.5 G5 | Dm F5:2 D5 |
Gm Bb4 D5:.5 G5:.5 Bb5 | Dm/A A5:1.5 F5:.5 D5 | E7 E5 D5 B4 | A7 C#5:2 A4 |
Dm D5 E5:.5 F5:.5 A5 | D7 A5:1.5 F#5:.5 D5 | Gm G5:2 D5 | C7 E5 D5:.5 C5:.5 Bb4 |
F A4 C5 F5 | G7 F5:1.5 D5:.5 B4 | C C5:3 | C7 - Bb4 G4
"""

VARIATION = """
F A5 G5:.5 A5:.5 C6 | F F6:1.5 E6:.5 C6 | Bb D6 Bb5:.5 D6:.5 F6 | F/A C6:2 A5 |
Gm Bb5:.5 A5:.5 G5:.5 Bb5:.5 D6 | C7 E6:1.5 C6:.5 Bb5 | F A5 G5:.5 A5:.5 C6 | C7 G5:3 |
F A5 G5:.5 A5:.5 C6 | F7 F6:1.5 Eb6:.5 C6 | Bb D6:.5 C6:.5 Bb5 F5 | Bbm Db6:2 Bb5 |
F/C A5:.5 Bb5:.5 C6 F6 | C7 E6 Bb5 G5 | F G5 F5:2 | F7 -:3
"""

TRIO = """
Bb F4 Bb4 C5 | Bb D5:3 | Eb Eb5:1.5 D5:.5 Bb4 | Bb D5:2 F4 |
Cm G4 C5 D5 | F7 Eb5:2 A4 | Bb C5 Bb4 D5 | F7 C5:3 |
Bb F4 Bb4 C5 | Bb7 D5:2 F5 | Eb G5:1.5 F5:.5 Eb5 | Cm C5:2 Eb5 |
Bb/F D5:1.5 Bb4:.5 F4 | F7 A4 Eb5 C5 | Bb Bb4:3 | C7 - C5 Bb4
"""


class Section(NamedTuple):
    bars: str
    lead: str
    force: float
    flowing: bool = False  # broken chords instead of afterbeats
    doubled: bool = False  # the music box joins the melody an octave higher


FORM = (
    Section(VAMP, "piano", 0.9),
    Section(THEME, "piano", 0.95),
    Section(MINOR, "piano", 1.0, flowing=True),
    Section(VARIATION, "music_box", 0.85),
    Section(TRIO, "pluck", 0.95, flowing=True),
    Section(THEME, "piano", 1.0, doubled=True),
)


class Note(NamedTuple):
    name: str
    beat: float
    beats: float


class Bar(NamedTuple):
    chord: str
    melody: list[Note]


def parse(bars: str) -> list[Bar]:
    return [_bar(text) for text in bars.split("|")]


def _bar(text: str) -> Bar:
    chord, *words = text.split()
    melody = []
    beat = 0.0
    for word in words:
        name, _, length = word.partition(":")
        beats = float(length or 1)
        if name != "-":
            melody.append(Note(name, beat, beats))
        beat += beats
    if beat != 3:
        raise ValueError(f"the bar '{text.strip()}' has {beat} beats, not 3")
    return Bar(chord, melody)
