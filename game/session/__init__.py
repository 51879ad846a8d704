"""A game in progress and all that is stored, with no window."""
