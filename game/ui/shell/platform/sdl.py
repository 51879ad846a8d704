"""The few functions of SDL 2 that pygame does not offer, called in the copy that it loaded."""

import ctypes
import sys
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int, c_void_p
from functools import cache

import pygame

MINIMISED, MAXIMISED, FULL_SCREEN, KEYBOARD_FOCUS = 0x40, 0x80, 0x01, 0x200
DLL = "SDL2.dll"
ERROR_BOX, FLASH_UNTIL_FOCUSED = 0x10, 2
LAST_EVENT = 0xFFFF
Rect = c_int * 4


@cache
def _sdl() -> ctypes.CDLL:
    if sys.platform == "win32":
        # By name alone a build would load a second copy, which knows nothing of our window.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = c_void_p
        library = ctypes.CDLL(DLL, handle=find(DLL))
    else:
        # A library's handle also finds the symbols of those that it depends on.
        library = ctypes.CDLL(pygame.base.__file__)
    library.SDL_GetWindowFromID.restype = library.SDL_GetClipboardText.restype = c_void_p
    return library


def _window(id: int) -> c_void_p:
    return c_void_p(_sdl().SDL_GetWindowFromID(id))


def work_area() -> pygame.Rect:
    """Return the area of the monitor that the pointer is on, without its panels."""
    x, y, bounds, chosen = c_int(), c_int(), Rect(), 0
    _sdl().SDL_GetGlobalMouseState(byref(x), byref(y))
    for index in range(pygame.display.get_num_displays()):
        _sdl().SDL_GetDisplayBounds(index, bounds)
        if pygame.Rect(*bounds).collidepoint(x.value, y.value):
            chosen = index
    _sdl().SDL_GetDisplayUsableBounds(chosen, bounds)
    if not pygame.Rect(*bounds):
        _sdl().SDL_GetDisplayBounds(chosen, bounds)
    return pygame.Rect(*bounds)


def flags(id: int) -> int:
    """Return SDL's state flags for the window with that id."""
    return int(_sdl().SDL_GetWindowFlags(_window(id)))


def handle(id: int) -> int:
    """Return the system's own handle for the window, or 0 if there is none.

    In SDL_SysWMinfo it follows the version and the kind of system.
    """
    info = (ctypes.c_uint64 * 16)()
    _sdl().SDL_GetVersion(info)
    return int(info[1]) if _sdl().SDL_GetWindowWMInfo(_window(id), info) else 0


def set_minimum_size(id: int, size: tuple[int, int]) -> None:
    _sdl().SDL_SetWindowMinimumSize(_window(id), *size)


def show_areas(id: int, areas: Sequence[pygame.Rect]) -> None:
    """Copy only those areas to the screen. pygame-ce's own window can only send all of itself."""
    rects = (Rect * len(areas))(*(Rect(*area) for area in areas))
    _sdl().SDL_UpdateWindowSurfaceRects(_window(id), rects, len(areas))


def flash(id: int) -> None:
    """Ask for attention in the task bar or the dock, until the window has the focus."""
    _sdl().SDL_FlashWindow(_window(id), FLASH_UNTIL_FOCUSED)


def wait_for_event(seconds: float) -> None:
    """Sleep until an event arrives or the time is up.

    pygame.event.wait would poll every millisecond.
    """
    _sdl().SDL_WaitEventTimeout(None, round(1000 * seconds))


def has_events() -> bool:
    """Return whether an event waits. pygame's `peek` cannot be asked about all kinds at once."""
    return bool(_sdl().SDL_HasEvents(0, LAST_EVENT))


def gamepad_type(index: int) -> int:
    """Return the SDL_GameControllerType of the device with that index."""
    return int(_sdl().SDL_GameControllerTypeForIndex(index))


def has_screen_keyboard() -> bool:
    """Return whether starting text input opens the system's own keyboard, as on a Steam Deck."""
    return bool(_sdl().SDL_HasScreenKeyboardSupport())


def clipboard_text() -> str:
    """Return the clipboard's text. SDL converts the system's encoding, UTF-16 on Windows."""
    pointer = c_void_p(_sdl().SDL_GetClipboardText())
    data = ctypes.cast(pointer, c_char_p).value or b""
    _sdl().SDL_free(pointer)
    return data.decode(errors="replace")


def set_clipboard_text(text: str) -> bool:
    """Put the text on the clipboard. Return whether that worked."""
    return bool(_sdl().SDL_SetClipboardText(text.encode(errors="replace")) == 0)


def message_box(title: str, text: str) -> None:
    """Show a system error box. It needs no window, and so serves where ours cannot open."""
    words = (each.encode(errors="replace") for each in (title, text))
    _sdl().SDL_ShowSimpleMessageBox(ERROR_BOX, *words, None)
