"""The sprite sheets, as tools/pack_sprites.py wrote them."""

import json
import math
from functools import cache

import pygame

from game.assets import asset
from game.ui.geometry import Box

LARGEST = 3
HARMLESS_STRETCH = 1.35


@cache
def index() -> dict[str, tuple[str, Box, Box]]:
    """For each sprite: its sheet, its place there, and its box around its anchor."""
    found = {}
    for path in asset("sprites").glob("*.sheet.json"):
        for name, entry in json.loads(path.read_bytes()).items():
            box = Box(*entry["box"])
            x, y = entry["at"]
            found[name] = path.name.split(".")[0], Box(x, y, box.w, box.h), box
    return found


class Sheets:
    """Loads the smallest size of each sheet that need not be enlarged."""

    def __init__(self, scale: float) -> None:
        self.size = min(LARGEST, math.ceil(scale - 0.01))
        self._scale = scale
        self._loaded: dict[tuple[str, int], pygame.Surface] = {}

    def sprite(self, name: str, zoom: float = 1) -> tuple[pygame.Surface, Box]:
        """A sprite that will be shown at `zoom` times its size may need a larger sheet."""
        sheet, place, box = index()[name]
        size = max(self.size, min(LARGEST, math.ceil(self._scale * zoom / HARMLESS_STRETCH)))
        if (sheet, size) not in self._loaded:
            path = asset(f"sprites/{sheet}@{size}x.png")
            self._loaded[sheet, size] = pygame.image.load(path).convert_alpha()
        return self._loaded[sheet, size].subsurface([side * size for side in place]), box

    def drop_larger(self) -> None:
        self._loaded = {key: sheet for key, sheet in self._loaded.items() if key[1] == self.size}

    def backdrop(self, name: str) -> pygame.Surface:
        return pygame.image.load(asset(f"sprites/{name}@{self.size}x.jpg")).convert()
