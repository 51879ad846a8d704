"""How a screen leads to another, and what it may ask of the shell."""
