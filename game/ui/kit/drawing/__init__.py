"""From sprites and text in units to pixels."""
