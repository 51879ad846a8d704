"""The sprite sheets, as tools/pack_sprites.py wrote them."""

import json
import math
from functools import cache

import pygame

from game.assets import asset
from game.ui.geometry import Box

LARGEST = 3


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
        self._loaded: dict[str, pygame.Surface] = {}

    def sprite(self, name: str) -> tuple[pygame.Surface, Box]:
        sheet, place, box = index()[name]
        if sheet not in self._loaded:
            path = asset(f"sprites/{sheet}@{self.size}x.png")
            self._loaded[sheet] = pygame.image.load(path).convert_alpha()
        return self._loaded[sheet].subsurface([side * self.size for side in place]), box

    def backdrop(self, name: str) -> pygame.Surface:
        return pygame.image.load(asset(f"sprites/{name}@{self.size}x.jpg")).convert()
