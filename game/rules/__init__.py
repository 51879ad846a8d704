"""The rules of the game, and nothing else. Every value is immutable."""
