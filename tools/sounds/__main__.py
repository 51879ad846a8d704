"""Write the effects and the music to sounds/."""

import argparse

import soundfile

from . import FOLDER, MUSIC, effects, music
from .dsp import RATE, Signal


def write(name: str, sound: Signal, compression: float) -> None:
    path = FOLDER / f"{name}.ogg"
    # Renamed when complete, so that a running game never loads half a file.
    partial = path.with_suffix(".part")
    with soundfile.SoundFile(
        partial, "w", RATE, sound.ndim, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # libsndfile crashes on long Ogg writes.
        for start in range(0, len(sound), RATE):
            file.write(sound[start : start + RATE])
    partial.replace(path)
    print(f"{path.name:<14}{path.stat().st_size:>9} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", help="families of effects, or music (default: all)")
    known = [*effects.EFFECTS, MUSIC]
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such sound: {', '.join(unknown)} (choose from {', '.join(known)})")
    FOLDER.mkdir(exist_ok=True)
    for name, sound in effects.render(name for name in names if name != MUSIC):
        write(name, sound, compression=0.3)
    if MUSIC in names:
        write(MUSIC, music.render(), compression=0.7)


if __name__ == "__main__":
    main()
