"""A fast copy of the rules on NumPy arrays, which plays many games at once."""
