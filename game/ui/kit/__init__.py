"""The UI toolkit: nodes, layout, focus, input, text and drawing. It knows nothing of this game."""
