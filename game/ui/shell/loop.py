"""Paces the event loop: sixty frames a second while something happens, and sleep otherwise."""

import sys
import time

from game.ui.shell import scenery
from game.ui.shell.app import FRAME, App
from game.ui.shell.platform.desktop import give_memory_back

LONGEST_FRAME, LONGEST_SLEEP = 0.1, 2.5
# How often a gamepad is looked at: in play, and once the game has been left alone.
PAD_NAPS = (0.02, 0.15)


def run(app: App) -> None:
    """Step the app until the game quits."""
    app.step_safely(0)
    if sys.platform == "linux":
        # On Linux the adapter needs no window, and so need not delay the first frame.
        app.window.adapter.attach()
    app.sound.start()
    app.devices.pads.start()
    app.sound.set_volumes(app.settings.now.effects, app.settings.now.music)
    seconds, has_freed_memory = 0.0, False
    while app.running:
        start = time.monotonic()
        busy = app.step_safely(seconds) or app.has_work
        worked = time.monotonic()
        if busy:
            time.sleep(max(0, start + FRAME - worked))
            seconds = min(time.monotonic() - start, LONGEST_FRAME)
        else:
            longest = scenery.FRAME_SECONDS if app.scenery.life.awake else LONGEST_SLEEP
            app.devices.pads.wait_for_event(longest, PAD_NAPS[app.display.is_resting])
            app.advance_clock(time.monotonic() - worked)
            seconds = 0
        if app.display.is_resting and not has_freed_memory:
            give_memory_back()
        has_freed_memory = app.display.is_resting
