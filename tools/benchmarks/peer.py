"""The built program beside Pentobi: time to the first picture, memory, and idle cost.

It needs an X display of 1920 x 1080 or more (Xvfb with -noreset),
 xdotool, xwd, pentobi, and `python run.py build`.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from game.session.formats.record_file import write_record
from game.session.formats.text import to_bytes
from game.session.new_game import new_game
from game.session.record import Player
from game.session.storage.home import Home
from game.session.storage.settings import SettingsFile
from tools.packaging import DIST

STARTS = 21
IDLE_SECONDS = 20
SIZE = (1920, 1080)
Command = list[str | Path]


@contextmanager
def running(command: Command, home: Path) -> Iterator[tuple[psutil.Process, str, float]]:
    """The process, its window, and when it was started."""
    folders = {"BAUMEISTER_HOME": str(home), "XDG_CONFIG_HOME": str(home / "config")}
    environment = {"SDL_AUDIODRIVER": "dummy"} | os.environ | folders
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            search = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
            while not (found := subprocess.run(search, capture_output=True, text=True).stdout):
                if process.poll() is not None:
                    raise SystemExit(f"{command[0]} opened no window.")
                time.sleep(0.005)
            yield psutil.Process(process.pid), found.split()[0], start
        finally:
            process.kill()


def _is_black(window: str) -> bool:
    last_row = subprocess.check_output(["xwd", "-silent", "-id", window])[-4096:]
    return not any(last_row[::4])


def start_time(command: Command, home: Path, until_drawn: bool) -> float:
    with running(command, home) as (_process, window, start):
        while until_drawn and _is_black(window):
            time.sleep(0.005)
        return time.perf_counter() - start


def at_rest(command: Command, home: Path) -> str:
    with running(command, home) as (process, window, _start):
        subprocess.run(["xdotool", "windowsize", window, *map(str, SIZE)], check=True)
        time.sleep(12)
        family = [process, *process.children(recursive=True)]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(IDLE_SECONDS)
        busy = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / IDLE_SECONDS
        memory = [each.memory_full_info() for each in family]
        resident, shared = (
            sum(getattr(m, kind) for m in memory) / 2**20 for kind in ("rss", "pss")
        )
        return f"{resident:.0f} MiB resident ({shared:.0f} proportional), idle {busy:.1%} of a core"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=DIST / "baumeister" / "baumeister")
    ours: Command = [parser.parse_args().program]
    theirs: Command = [shutil.which("pentobi") or "/usr/games/pentobi"]
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        SettingsFile(Home(home)).change(window=(1280, 720))
        pairs = [
            (start_time(ours, home, True), start_time(theirs, home, False)) for _ in range(STARTS)
        ]
        title, window = map(median, zip(*pairs, strict=True))
        print(
            f"Our title is drawn after {title:.2f} s; Pentobi's window is up after {window:.2f} s"
        )
        SettingsFile(Home(home)).change(window=SIZE)
        game = new_game("frankfurt", (Player("Clara", "architect"), Player("Anna")), 0, 1)
        (path := home / "game.json").write_bytes(to_bytes(write_record(game)))
        print("Ours, after a move by the architect:", at_rest([*ours, path], home))
        print("Pentobi:", at_rest(theirs, home))


if __name__ == "__main__":
    main()
