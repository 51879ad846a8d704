"""The opponents: a view and a seed go in, a move comes out."""
