"""A seeded synthesiser for every sound of the game.

`python -m tools.sounds` writes sounds/*.ogg and `python -m tools.sounds.check` measures them.
"""

from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
MUSIC = "music"
