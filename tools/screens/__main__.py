"""Render every screen into a folder, and report what cannot be read or is covered."""

import argparse
import os
import sys
import tempfile
from itertools import chain, product
from pathlib import Path

import pygame

from game.storage.home import Home
from game.text.translation import LANGUAGES
from game.thinker.jobs import Job
from game.ui.shell.app import App
from game.ui.shell.launch import launch
from game.ui.shell.robot import Robot
from tools.inline_thinker import InlineThinker
from tools.screens import audit, tour

SIZES = ("1024x600", "1280x720", "1250x1000", "2520x1080", "1030x1440")
GREY_WIDTH = 640


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("scratch/screens"))
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--text", nargs="+", type=int, default=[100, 200])
    parser.add_argument("--languages", nargs="+", default=list(LANGUAGES))
    parser.add_argument("--players", nargs="+", type=int, default=[2, 4])
    parser.add_argument("--name", default=tour.LONG_NAME)
    args = parser.parse_args()
    faults: dict[str, str] = {}
    memory: dict[Job, object] = {}
    for language, players, size, text in product(
        args.languages, args.players, args.sizes, args.text
    ):
        folder = args.out / f"{size}-{text}-{language}-{players}"
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as home:
            robot = Robot(
                app := App(*launch(Home(Path(home))), InlineThinker(memory=memory)), draws=False
            )
            app.settings.change(language=language, text_size=text)
            width, height = map(int, size.split("x"))
            robot.resize((width, height))
            lessons = tour.tutorial(robot) if players == args.players[0] else ()
            for stop in chain(tour.tour(robot, players, args.name), lessons):
                for fault in shoot(app, folder / f"{stop}.jpg"):
                    faults.setdefault(fault, f"{folder.name}/{stop}")
            app.close()
    lines = [f"{where}: {fault}" for fault, where in faults.items()]
    print("\n".join(lines) or "Every text can be read, and nothing is covered.")
    return bool(faults)


def shoot(app: App, path: Path) -> list[str]:
    app.draw()
    surface, faults = app.window.surface, audit.faults(app)
    pygame.image.save(surface, path)
    if surface.get_size() == (1280, 720):
        faults += [
            f"contrast {ratio}: {text!r}" for text, ratio in audit.faint_texts(app.display.canvas)
        ]
        for kind in audit.COLOUR_BLINDNESS if path.stem == "table-plots" else ():
            pygame.image.save(audit.as_seen_with(kind, surface), path.with_stem(kind))
        if path.stem == "table-over":
            small = pygame.transform.smoothscale_by(surface, GREY_WIDTH / surface.get_width())
            pygame.image.save(pygame.transform.grayscale(small), path.with_name("grey.png"))
    return faults


if __name__ == "__main__":
    sys.exit(main())
