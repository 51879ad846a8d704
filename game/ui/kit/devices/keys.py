"""Names for keys, such as `h`, `shift+tab` or `command+v`, the same on every layout and system."""

import sys

import pygame

KEY_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
}
# With Num Lock, and without.
KEYPAD = {
    getattr(pygame, f"K_KP{digit}"): (str(digit), name)
    for digit, name in enumerate(
        ("insert", "end", "down", "page down", "left", "", "right", "home", "up", "page up")
    )
}


def repeats(key: str) -> bool:
    """Return whether the key repeats while held. Only moving, scrolling and editing keys do."""
    edits = key.rpartition("+")[2] in ("left", "right", "backspace", "delete")
    return edits or key in ("up", "down", "tab", "shift+tab", "page up", "page down")


def name_of(key: int, scancode: int, mod: int) -> str:
    """Return the name of a key with its modifiers, such as `shift+tab`.

    It is empty for a key that means nothing here, or that is part of typing a letter.
    """
    mac = sys.platform == "darwin"
    control, alt, system = (
        bool(mod & each) for each in (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI)
    )
    plain = _unmodified_name(key, scancode, mac or bool(mod & pygame.KMOD_NUM))
    # Windows reports AltGr as Ctrl and Alt.
    if not plain or mod & pygame.KMOD_MODE or (control and alt):
        return ""
    held = (
        ("command", system if mac else control),
        ("control" if mac else "system", control if mac else system),
        ("alt", alt),
        # A French keyboard needs Shift for its digits.
        ("shift", bool(mod & pygame.KMOD_SHIFT) and not plain.isdigit()),
    )
    return "+".join([*(name for name, down in held if down), plain])


def _unmodified_name(key: int, scancode: int, num_lock: bool) -> str:
    if key in KEY_NAMES:
        return KEY_NAMES[key]
    if key in KEYPAD:
        return KEYPAD[key][not num_lock]
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_9:
        return str(scancode - pygame.KSCAN_1 + 1)
    if 0 < key < 128:
        return chr(key) if chr(key).isalnum() else ""
    # A layout with no Latin letters: the key counts as what a US keyboard has in its place.
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return ""
