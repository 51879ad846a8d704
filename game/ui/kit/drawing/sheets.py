"""Loads the sprite sheets and backdrops that tools/pack_sprites.py wrote."""

from __future__ import annotations

import json
import math
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial

import pygame

from game.assets import asset
from game.ui.kit.drawing.stamps import covering
from game.ui.kit.geometry import Box

LARGEST_SCALE = 3
HARMLESS_STRETCH = 1.35
Size = tuple[int, int]
Key = tuple[str, int | Size]
Loader = Callable[[], pygame.Surface]


@cache
def index() -> dict[str, tuple[str, Box, Box]]:
    """Return, for each sprite, its sheet, its place there, and its box around its anchor."""
    found = {}
    for path in asset("sprites").glob("*.sheet.json"):
        for name, entry in json.loads(path.read_bytes()).items():
            box = Box(*entry["box"])
            x, y = entry["at"]
            found[name] = path.name.split(".")[0], Box(x, y, box.w, box.h), box
    return found


@cache
def backdrops() -> dict[str, Size]:
    """Return each backdrop's size, in units."""
    sizes = json.loads(asset("sprites/backdrops.json").read_bytes())
    return {name: (w, h) for name, (w, h) in sizes.items()}


def backdrop_scales(name: str) -> tuple[float, ...]:
    """Return the scales at which a backdrop is stored.

    The start waits for the title's, so that one also comes at the size of the commonest screen.
    """
    return (1, 1.5, 2, LARGEST_SCALE) if name == "title" else (1, 2, LARGEST_SCALE)


class Sheets:
    """Loads the smallest size of each sheet that need not be enlarged.

    A large picture takes several frames' time to decode, so `expect` has a thread do that
    before it is needed. It is one thread for all of them, so that the window keeps a core.
    """

    def __init__(self) -> None:
        self.size, self._scale = 1, 1.0
        self._loaded: dict[Key, pygame.Surface] = {}
        # A picture's lock is held while it is decoded.
        self._loading: dict[Key, threading.Lock] = {}
        self._threads: list[threading.Thread] = []

    def set_scale(self, scale: float) -> None:
        self.size, self._scale = int(min(LARGEST_SCALE, max(1, math.ceil(scale - 0.01)))), scale

    def sprite(self, name: str, zoom: float = 1) -> tuple[pygame.Surface, Box]:
        """Return a sprite's surface, and its box around its anchor.

        A sprite that will be shown at `zoom` times its size may come from a larger sheet.
        """
        sheet, place, box = index()[name]
        size = max(self.size, min(LARGEST_SCALE, math.ceil(self._scale * zoom / HARMLESS_STRETCH)))
        loaded = self._get((sheet, size), partial(_sheet, sheet, size))
        return loaded.subsurface([side * size for side in place]), box

    def backdrop(self, name: str, pixels: Size) -> pygame.Surface:
        return self._get((name, pixels), partial(_backdrop, name, pixels))

    def expect(
        self,
        sheets: Collection[str],
        backdrops: Collection[tuple[str, Size]],
        on_show: Collection[pygame.Surface] = (),
    ) -> None:
        """Start loading these sheets and backdrops ahead. Unload all others not on show."""
        wanted: dict[Key, Loader] = {each: partial(_backdrop, *each) for each in backdrops}
        wanted |= {(name, self.size): partial(_sheet, name, self.size) for name in sheets}
        self._loading = {key: each for key, each in self._loading.items() if key in wanted}
        for key, surface in list(self._loaded.items()):
            if key not in wanted and surface not in on_show:
                del self._loaded[key]
        self._start(wanted)

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def drop_backdrops(self, keep: Size) -> None:
        """Unload the backdrops of every size but `keep`.

        While a window's edge is dragged, each of its sizes would otherwise leave some behind.
        """
        for key in list(self._loaded):
            if isinstance(key[1], tuple) and key[1] != keep:
                del self._loaded[key]

    def wait(self) -> None:
        """Wait for the loading threads to finish, as they must before pygame quits."""
        while self._threads:
            self._threads.pop().join()

    def _start(self, wanted: Mapping[Key, Loader]) -> None:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        missing = [key for key in wanted if key not in self._loaded and key not in self._loading]
        if missing:
            self._loading |= {key: threading.Lock() for key in missing}
            jobs = [(key, wanted[key], self._loading[key]) for key in missing]
            self._threads.append(threading.Thread(target=self._load, args=(jobs,)))
            self._threads[-1].start()

    def _load(self, jobs: Sequence[tuple[Key, Loader, threading.Lock]]) -> None:
        for key, load, lock in jobs:
            # Whoever needs the picture tries again, and then the error is reported.
            with lock, suppress(pygame.error, OSError):
                if self._loading.get(key) is lock:
                    self._loaded[key] = load()

    def _get(self, key: Key, load: Loader) -> pygame.Surface:
        # This waits for a picture that is half decoded, and takes over one that is not yet begun.
        if lock := self._loading.pop(key, None):
            lock.acquire()
            lock.release()
        if key not in self._loaded:
            self._loaded[key] = load()
        return self._loaded[key]


def patch(name: str, pixels_a_unit: float) -> pygame.Surface:
    """Load a small opaque picture that has a file of its own, at scale 1 or at the largest."""
    size = 1 if pixels_a_unit <= 1.05 else LARGEST_SCALE
    loaded = pygame.image.load(asset(f"sprites/{name}@{size}x.jpg"))
    return loaded.convert(pygame.Surface((1, 1), 0, 32))


def _sheet(name: str, size: int) -> pygame.Surface:
    loaded = pygame.image.load(asset(f"sprites/{name}@{size}x.png"))
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32))


def _backdrop(name: str, pixels: Size) -> pygame.Surface:
    zoom = max(side / whole for side, whole in zip(pixels, backdrops()[name], strict=True))
    size = next((each for each in backdrop_scales(name) if each >= zoom - 0.05), LARGEST_SCALE)
    loaded = pygame.image.load(asset(f"sprites/{name}@{size}x.jpg"))
    return covering(loaded.convert(pygame.Surface((1, 1), 0, 32)), pixels)
