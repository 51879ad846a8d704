"""Drawing the map, the pieces and the light on them."""
