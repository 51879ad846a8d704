"""From sprites and text in table units to pixels."""
