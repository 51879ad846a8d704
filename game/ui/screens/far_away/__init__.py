"""The screens of a game with friends far away."""
