"""Reads and writes the player's folder. Nothing here loses a file, and no failure stops play."""
