"""Pictures of a sound: its waveform above its spectrogram."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from .dsp import RATE, Signal

_HEIGHT, _WAVE, _RANGE_DB = 260, 70, 75
_LOW, _HIGH = 50, 16_000
_PALETTE = ((0, 0, 8), (60, 15, 110), (185, 55, 85), (250, 145, 10), (255, 255, 200))


def draw(sound: Signal, path: Path) -> None:
    mono = sound.reshape(len(sound), -1).mean(axis=1)
    seconds = len(mono) / RATE
    width = 1900 if seconds > 10 else 480
    picture = Image.new("RGB", (width, _WAVE + _HEIGHT), (24, 24, 24))
    picture.paste(_spectrum(mono, width, 4096 if seconds > 1.25 else 512), (0, _WAVE))
    pen = ImageDraw.Draw(picture)
    for x, column in enumerate(np.array_split(mono, width)):
        top, bottom = (_WAVE / 2 * (1 - float(y)) for y in (column.max(), column.min()))
        pen.line((x, top, x, bottom), fill=(140, 200, 240))
    for pitch in (100, 300, 1000, 3000, 10_000):
        y = _WAVE + _HEIGHT * float(np.log(_HIGH / pitch) / np.log(_HIGH / _LOW))
        pen.text((width - 36, y - 5), str(pitch))
    pen.text((width - 110, 2), f"{path.stem}, {seconds:.2f} s")
    picture.save(path)


def _spectrum(mono: Signal, width: int, window: int) -> Image.Image:
    padded = np.pad(mono, window // 2)
    starts = np.linspace(0, len(mono) - 1, width).astype(int)
    frames = padded[starts[:, None] + np.arange(window)] * np.blackman(window)
    rows = np.round(np.geomspace(_HIGH, _LOW, _HEIGHT) * 4096 / RATE).astype(int)
    level = 20 * np.log10(np.abs(np.fft.rfft(frames, 4096))[:, rows].T + 1e-9)
    heat = 1 + (level - level.max()) / _RANGE_DB
    stops = np.linspace(0, 1, len(_PALETTE))
    colours = [np.interp(heat, stops, channel) for channel in zip(*_PALETTE, strict=True)]
    return Image.fromarray(np.stack(colours, axis=-1).astype(np.uint8))
