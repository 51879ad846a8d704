"""Drawing: turns sprites and text, placed in units, into pixels."""
