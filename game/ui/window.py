"""The window itself: its size, full screen, and showing a frame."""

import os
import sys

import pygame

from game import TITLE
from game.assets import asset
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.drawing.lettering import forget_fonts

SMALLEST = (1024, 600)
SHARE_OF_DESKTOP = 0.86
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    pass


def first_size(desktop: tuple[int, int], remembered: tuple[int, ...]) -> tuple[int, int]:
    """The remembered size if the desktop still has room for it, or else one that fits."""
    if remembered and all(side <= room for side, room in zip(remembered, desktop, strict=True)):
        return remembered[0], remembered[1]
    width = min(desktop[0], desktop[1] * 16 / 9) * SHARE_OF_DESKTOP
    wanted = max(round(width), SMALLEST[0]), max(round(width * 9 / 16), SMALLEST[1])
    return min(wanted[0], desktop[0]), min(wanted[1], desktop[1])


def _desktop() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


def _open_display() -> str:
    """The video driver's name."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not (chosen or os.environ.get("WAYLAND_DISPLAY")):
        # Merely trying Wayland would print a complaint of its own.
        os.environ["SDL_VIDEODRIVER"] = "x11"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not chosen:
        raise NoDisplayError
    return pygame.display.get_driver()


class Window:
    def __init__(self, remembered: tuple[int, ...], fullscreen: bool) -> None:
        # Without this Windows would stretch a small, blurred window on a HiDPI screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "baumeister")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        if _open_display() == "x11":
            # We send only the changed areas; a texture would upload the whole window each time.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.key.set_repeat(400, 60)
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(pygame.image.load(asset("sprites/icon.png")))
        self.size = first_size(_desktop(), remembered)
        self._compositor, self._was_fullscreen = Compositor(), False
        self.set_fullscreen(fullscreen)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        if fullscreen:
            self._was_fullscreen = True
            pygame.display.set_mode(_desktop(), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self.size, pygame.RESIZABLE)
        self.canvas = Canvas(self.surface.get_size())
        self.expose()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def follow_size(self) -> bool:
        """Whether the window's size changed."""
        size = self.surface.get_size()
        # On X11 the window manager undoes the first size that is asked for after full screen.
        if self._was_fullscreen and not self.fullscreen and size == _desktop() != self.size:
            self._was_fullscreen = False
            self.set_fullscreen(False)
            return True
        if size == self.canvas.size or min(size) < 1:
            return False
        self.canvas = Canvas(size)
        if not self.fullscreen:
            self.size = size
        self.expose()
        return True

    def expose(self) -> None:
        self._compositor.forget()

    def show(self) -> None:
        if areas := self._compositor.update(self.surface, self.canvas.blits):
            pygame.display.update(areas)

    def close(self) -> None:
        forget_fonts()
        pygame.quit()
