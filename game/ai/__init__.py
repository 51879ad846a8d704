"""The computer opponents, which choose a move from one seat's view and a seed."""
