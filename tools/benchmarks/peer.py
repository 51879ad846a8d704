"""The built program beside GNU Backgammon and Pentobi: start, memory, and cost at rest.

It needs an X display larger than 1920 x 1080 with a window manager (Xvfb and openbox will do),
xdotool, gnubg, pentobi, and `python run.py build`.
"""

import argparse
import ctypes
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median

import psutil

from game.formats.parsing import to_bytes
from game.formats.record_file import write_record
from game.play.player import Player
from game.progress.new_game import new_game
from game.storage.home import Home
from game.storage.settings import SettingsFile
from tools.packaging import DIST

STARTS = 21
IDLE_SECONDS = 30
# By then all thinking is done, the thinker has gone, and the scenery has come to rest.
SETTLED, LIVELY_AFTER = 40, 14
PEERS = {"GNU Backgammon": "gnubg", "Pentobi": "pentobi"}
SIZE = (1920, 1080)
COLOUR_PLANES, Z_PIXMAP = ctypes.c_ulong(0xFFFFFF), 2
QUIET = subprocess.DEVNULL
Command = list[str | Path]


@contextmanager
def running(command: Command, home: Path) -> Iterator[tuple[psutil.Process, str, float]]:
    """The process, its window, and when it was started."""
    folders = {"BAUMEISTER_HOME": str(home), "HOME": str(home)}
    environment = {"SDL_AUDIODRIVER": "dummy"} | os.environ | folders
    start = time.perf_counter()
    with subprocess.Popen(
        command, env=environment, stdin=QUIET, stdout=QUIET, stderr=QUIET
    ) as process:
        try:
            search = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
            while not (found := subprocess.run(search, capture_output=True, text=True).stdout):
                if process.poll() is not None:
                    raise SystemExit(f"{command[0]} opened no window.")
                time.sleep(0.005)
            yield psutil.Process(process.pid), found.split()[0], start
        finally:
            process.kill()


@cache
def _xlib() -> tuple[ctypes.CDLL, ctypes.c_void_p]:
    """The library, and its connection to the display."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    return xlib, ctypes.c_void_p(xlib.XOpenDisplay(None))


def _is_black(window: str) -> bool:
    """By one pixel of the last row. Copying the whole window would slow the start that is timed."""
    xlib, display = _xlib()
    area = SIZE[0] // 2, SIZE[1] - 1, 1, 1
    found = xlib.XGetImage(display, ctypes.c_ulong(int(window)), *area, COLOUR_PLANES, Z_PIXMAP)
    pixel = xlib.XGetPixel(image := ctypes.c_void_p(found), 0, 0)
    xlib.XDestroyImage(image)
    return not pixel


def start_times(command: Command, home: Path, until_drawn: bool) -> tuple[float, float]:
    """Until its window is up, and until that shows a picture."""
    with running(command, home) as (_process, window, start):
        up = time.perf_counter() - start
        while until_drawn and _is_black(window):
            time.sleep(0.005)
        return up, time.perf_counter() - start


def _busy_share(family: list[psutil.Process], seconds: float = IDLE_SECONDS) -> float:
    """From the scheduler's nanoseconds: the usual ticks are too coarse for this."""

    def used() -> float:
        stats = (
            path for each in family for path in Path(f"/proc/{each.pid}/task").glob("*/schedstat")
        )
        return sum(int(path.read_text().split()[0]) for path in stats) / 1e9

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def at_rest(command: Command, home: Path) -> str:
    with running(command, home) as (process, window, _start):
        subprocess.run(["xdotool", "windowsize", window, *map(str, SIZE)], check=True)
        time.sleep(LIVELY_AFTER)
        lively = _busy_share([process], 10)
        time.sleep(SETTLED - LIVELY_AFTER - 10)
        family = [process, *process.children(recursive=True)]
        waiting = _busy_share(family)
        resident = sum(each.memory_info().rss for each in family) / 2**20
        subprocess.run(["xdotool", "windowminimize", "--sync", window], check=True)
        time.sleep(2)
        shares = f"{lively:.2%} of a core at first, {waiting:.2%} at rest"
        return f"{resident:.0f} MiB, {shares}, {_busy_share(family):.2%} minimised"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=DIST / "baumeister" / "baumeister")
    commands: dict[str, Command] = {"Ours": [parser.parse_args().program]}
    commands |= {name: [shutil.which(each) or f"/usr/games/{each}"] for name, each in PEERS.items()}
    with tempfile.TemporaryDirectory() as scratch:
        SettingsFile(Home(home := Path(scratch))).change(window=SIZE)
        rounds = [
            [start_times(command, home, name not in PEERS) for name, command in commands.items()]
            for _ in range(STARTS)
        ]
        for name, starts in zip(commands, zip(*rounds, strict=True), strict=True):
            up, drawn = map(median, zip(*starts, strict=True))
            title = "" if name in PEERS else f", title drawn after {drawn:.2f} s"
            print(f"{name}: window up after {up:.2f} s{title}", flush=True)
        game = new_game("frankfurt", (Player("Clara", "architect"), Player("Anna")), 0, 1)
        (path := home / "game.json").write_bytes(to_bytes(write_record(game)))
        commands["Ours"].append(path)
        for name, command in commands.items():
            print(f"{name}, waiting for a person: {at_rest(command, home)}", flush=True)


if __name__ == "__main__":
    main()
