"""The neural network that values a position."""
