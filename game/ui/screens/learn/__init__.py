"""Learning the game: the rules, lessons, puzzles and forecasts."""
