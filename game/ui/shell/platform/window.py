"""The window itself: where it opens, its size, full screen, and showing what was drawn."""

import ctypes
import os
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

import pygame
from pygame._sdl2 import video

from game import TITLE
from game.assets import asset
from game.storage.settings import Settings
from game.ui.shell.platform import sdl
from game.ui.shell.platform.reader_adapter import ReaderAdapter

WINDOW_CLASS = "baumeister"
# Small enough for half of a laptop's screen.
MINIMUM_SIZE = (640, 400)
# A desktop with less room than this is small, and the game starts maximised on it.
SMALL_DESKTOP_LIMIT = (1280, 780)
SHARE_OF_DESKTOP, TITLE_BAR = 0.86, 40
HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")
# Only pygame-ce's window draws at full resolution on Retina and on scaled Wayland.
HAS_HIGH_DPI_WINDOW = hasattr(pygame, "Window")
# Named apart from its use, or PyInstaller would bundle the builder's copy.
LIBDECOR = "libdecor-0.so.0"
SDL_HINTS = {
    # Without this Windows would stretch a small, blurred window on a HiDPI screen.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # Without this Windows shows no list of an input method's candidates.
    "SDL_IME_SHOW_UI": "1",
    # Without this a Nintendo pad's buttons would go by their letters, and not by their places.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
}


class NoDisplayError(Exception):
    """There is no display on which to open a window."""


class Opening(NamedTuple):
    """Where the window opens, and whether it starts maximised."""

    area: pygame.Rect
    maximised: bool


def opening(desktop: pygame.Rect, remembered: tuple[int, ...], maximised: bool) -> Opening:
    """Choose where the window opens: at the remembered size if that fits, or else one that does."""
    room = desktop.inflate(0, -min(TITLE_BAR, desktop.h // 2))
    room.bottom = desktop.bottom
    size = remembered
    limits = zip(MINIMUM_SIZE, remembered, room.size, strict=False)
    if not (remembered and all(least <= side <= most for least, side, most in limits)):
        w = min(room.w, room.h * 16 / 9) * SHARE_OF_DESKTOP
        size = round(w), round(w * 9 / 16 if room.w > room.h else min(w * 1.4, room.h * 0.9))
        maximised |= (
            desktop.w * desktop.h < SMALL_DESKTOP_LIMIT[0] * SMALL_DESKTOP_LIMIT[1]
            or desktop.h < SMALL_DESKTOP_LIMIT[1]
        )
    area = pygame.Rect(0, 0, max(1, size[0]), max(1, size[1]))
    area.center = room.center
    return Opening(area, maximised)


def open_display() -> str:
    """Start SDL's video, and return the driver's name. Raises NoDisplayError if there is none."""
    for name, value in SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # pygame has set it to the script's name, which is no use to a dock or a task bar.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = WINDOW_CLASS
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not chosen:
        # Merely trying Wayland where there is none would print a complaint of its own.
        native = (
            "wayland,x11" if HAS_HIGH_DPI_WINDOW and _wayland_frames_windows() else "x11,wayland"
        )
        os.environ["SDL_VIDEODRIVER"] = native if os.environ.get("WAYLAND_DISPLAY") else "x11"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    finally:
        if not chosen:
            os.environ.pop("SDL_VIDEODRIVER", None)
    if pygame.display.get_driver() in HEADLESS_DRIVERS and not chosen:
        raise NoDisplayError
    return pygame.display.get_driver()


def _wayland_frames_windows() -> bool:
    """Return whether a Wayland window would get a title bar.

    GNOME draws none. SDL can, if it finds libdecor.
    """
    try:
        ctypes.CDLL(LIBDECOR)
    except OSError:
        return "GNOME" not in os.environ.get("XDG_CURRENT_DESKTOP", "")
    return True


class Window:
    """The game's window, with its link to screen readers.

    `size` is the last one at which it was neither maximised nor full screen, in points.
    """

    def __init__(self, settings: Settings) -> None:
        if open_display() == "x11":
            # We send only the changed areas; a texture would upload the whole window each time.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = sdl.work_area()
        area, self.maximised = opening(desktop, settings.window, settings.maximised)
        self.size, self.fullscreen = area.size, False
        self._window = self._create(area)
        self._window.set_icon(pygame.image.load(asset("sprites/icon.png")))
        sdl.set_minimum_size(
            self._window.id, (min(MINIMUM_SIZE[0], area.w), min(MINIMUM_SIZE[1], area.h))
        )
        self.adapter, self._has_had_keys = ReaderAdapter(), False
        if sys.platform != "linux" and (handle := sdl.handle(self._window.id)):
            self.adapter.attach(handle)
        self._typing: pygame.Rect | None = None
        self._window.show()
        self.renew_typing()
        if self.maximised:
            self._window.maximize()
        self.set_fullscreen(settings.fullscreen)
        pygame.key.set_repeat(400, 60)

    @property
    def surface(self) -> pygame.Surface:
        surface = (
            self._window.get_surface() if HAS_HIGH_DPI_WINDOW else pygame.display.get_surface()
        )
        assert isinstance(surface, pygame.Surface)
        return surface

    @property
    def pixels_a_point(self) -> float:
        """The number of pixels in a point, the unit in which the mouse moves."""
        return self.surface.get_width() / max(1, int(self._window.size[0]))

    @property
    def minimised(self) -> bool:
        return bool(sdl.flags(self._window.id) & sdl.MINIMISED)

    def tell_the_reader(self) -> None:
        """Tell the screen reader where the window is, and whether it has the keyboard."""
        has_keys = bool(sdl.flags(self._window.id) & sdl.KEYBOARD_FOCUS)
        # With no window manager the flag is never set, although the window has the keyboard.
        self._has_had_keys |= has_keys
        self.adapter.set_place(pygame.Rect(self._window.position, self._window.size))
        self.adapter.set_focused(has_keys or not self._has_had_keys)

    def type_in(self, area: pygame.Rect | None) -> None:
        """Set the area being typed in, in pixels, or None to stop text input.

        An input method opens its list of candidates beside that area.
        """
        if area != self._typing:
            was_typing, self._typing = self._typing, area
            if area and was_typing:
                self._place_candidates(area)
            else:
                self.renew_typing()

    def renew_typing(self) -> None:
        """Switch the input method on or off. SDL can do that only while we have the keyboard.

        One that is always on would swallow the keys that play the game.
        """
        if self._typing:
            pygame.key.start_text_input()
            # Starting forgets the place.
            self._place_candidates(self._typing)
        else:
            pygame.key.stop_text_input()

    def open_system_keyboard(self) -> bool:
        """Open the system's keyboard on the screen. Returns whether it has one."""
        if has_one := sdl.has_screen_keyboard():
            pygame.key.stop_text_input()
            pygame.key.start_text_input()
        return has_one

    def _place_candidates(self, area: pygame.Rect) -> None:
        pygame.key.set_text_input_rect([round(side / self.pixels_a_point) for side in area])

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Enter or leave full screen, on the window's own monitor and at its resolution."""
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def resize(self, size: tuple[int, int]) -> None:
        """Resize, ignoring the minimum, as a tiling window manager would. For tests and tools."""
        sdl.set_minimum_size(self._window.id, (1, 1))
        self._window.size = size

    def flash(self) -> None:
        sdl.flash(self._window.id)

    def note_state(self) -> None:
        """Record the window's size, and whether it is maximised.

        Call it once the window is at rest: a new size can arrive before the event that says why.
        """
        flags = sdl.flags(self._window.id)
        if not (self.fullscreen or flags & (sdl.FULL_SCREEN | sdl.MINIMISED)):
            self.maximised = bool(flags & sdl.MAXIMISED)
            self.size = self.size if self.maximised else tuple(self._window.size)

    def show(self, areas: Sequence[pygame.Rect]) -> None:
        """Copy those areas of the surface to the screen."""
        if areas:
            sdl.show_areas(self._window.id, areas)

    def close(self) -> None:
        self.adapter.close()
        if HAS_HIGH_DPI_WINDOW:
            self._window.destroy()
        pygame.quit()

    @staticmethod
    def _create(area: pygame.Rect) -> Any:
        if HAS_HIGH_DPI_WINDOW:
            options = {"hidden": True, "resizable": True, "allow_high_dpi": True}
            return vars(pygame)["Window"](TITLE, area.size, area.topleft, **options)
        pygame.display.set_caption(TITLE)
        pygame.display.set_mode(area.size, pygame.RESIZABLE | pygame.HIDDEN)
        window = video.Window.from_display_module()
        window.position = area.topleft
        return window
