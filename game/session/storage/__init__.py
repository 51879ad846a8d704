"""The player's files. Nothing here loses one, and no failure stops play."""
