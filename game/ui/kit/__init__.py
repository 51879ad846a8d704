"""Nodes, layout, focus, input, text and drawing. It knows nothing of this game."""
