"""Going through a finished game."""
