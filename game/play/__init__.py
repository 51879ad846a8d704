"""A game in progress, with no window: its record, its host and its seats."""
