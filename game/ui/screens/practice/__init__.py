"""Puzzles, and mistakes to retry."""
