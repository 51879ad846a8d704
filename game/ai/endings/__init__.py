"""Exact search of a game's last turns."""
