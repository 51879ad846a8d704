"""The second process in which computers choose moves and moves are judged."""
