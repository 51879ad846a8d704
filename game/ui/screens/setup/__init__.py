"""Choosing the players, the board and the deal."""
