"""Mines the shipped puzzles from self-play: python -m tools.puzzles --help."""
