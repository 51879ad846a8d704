"""Programs that need no Python: python run.py build."""

from pathlib import Path

from game import VERSION

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
WORK = ROOT / "build"
STEM = f"baumeister-{VERSION}"
