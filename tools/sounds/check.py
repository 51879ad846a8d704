"""Measure the encoded sounds, and exit with 1 on clipping, an offset, a click or a seam."""

import argparse
import sys
from pathlib import Path

import soundfile

from . import FOLDER, MUSIC, measure
from .dsp import RATE, Signal

# In dBFS. The peak leaves room for the overshoot of a player's resampler.
MAX_PEAK = -1
MAX_OFFSET = -60
MAX_CLICK = -54
MAX_SEAM_STEP_DB = 4


def inspect(name: str, sound: Signal) -> tuple[str, list[str]]:
    """A row of the table, and the faults found."""
    peak, offset = measure.peak(sound), measure.offset(sound)
    looped = name == MUSIC
    click, step = measure.seam(sound) if looped else (measure.edge(sound), 0.0)
    figures = (peak, measure.loudest(sound), measure.average(sound), offset, click)
    row = f"{name:<10}{len(sound) / RATE:8.2f}" + "".join(f"{x:9.1f}" for x in figures)
    if looped:
        row += f"  (at the seam; level step {step:+.1f} dB)"
    faults = {
        "CLIPPING": peak > MAX_PEAK,
        "OFFSET": offset > MAX_OFFSET,
        "CLICK": click > MAX_CLICK,
        "SEAM": abs(step) > MAX_SEAM_STEP_DB,
    }
    return row, [fault for fault, found in faults.items() if found]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds.check", description=__doc__)
    parser.add_argument("pictures", nargs="?", type=Path, help="a folder to write spectrograms to")
    pictures: Path | None = parser.parse_args().pictures
    paths = sorted(FOLDER.glob("*.ogg"))
    if not paths:
        print(f"No sounds in {FOLDER}: run python -m tools.sounds", file=sys.stderr)
        return 1
    print("name       seconds     peak  loudest  average   offset    click")
    print("                       dBFS     LUFS     LUFS     dBFS     dBFS")
    faulty = 0
    for path in paths:
        sound, _ = soundfile.read(path)
        row, faults = inspect(path.stem, sound)
        print(row, *faults)
        faulty += bool(faults)
        if pictures:
            # Imported here so that measuring does not need pillow.
            from .spectrogram import draw

            pictures.mkdir(parents=True, exist_ok=True)
            draw(sound, pictures / f"{path.stem}.png")
    print(f"{len(paths)} files, {faulty} faulty")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
