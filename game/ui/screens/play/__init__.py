"""Playing or watching a game: the table, its overlays, and the sheets over it."""
