"""Ranks moves by playing ahead in guessed deals."""
