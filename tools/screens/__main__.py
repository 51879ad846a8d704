"""Render every screen into a folder, and report text that does not fit or is too faint."""

import argparse
import sys
import tempfile
from itertools import chain, product
from pathlib import Path

import pygame

from game.i18n import LANGUAGES
from game.session.storage.home import Home
from game.session.thinker import Thinker
from game.ui.app import App
from game.ui.robot import Robot
from tools.screens import audit, tour

SIZES = ("1024x600", "1280x720", "1920x1080", "3440x1440")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("scratch/screens"))
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--languages", nargs="+", default=list(LANGUAGES))
    parser.add_argument("--players", nargs="+", type=int, default=[2, 4])
    parser.add_argument("--name", default=tour.LONG_NAME)
    args = parser.parse_args()
    faults = set()
    for language, players in product(args.languages, args.players):
        with tempfile.TemporaryDirectory() as home:
            app = App(Home(Path(home)), Thinker())
            app.change(language=language)
            robot = Robot(app, draws=False)
            lessons = tour.tutorial(robot) if players == args.players[0] else ()
            for stop in chain(tour.tour(robot, players, args.name), lessons):
                for size in args.sizes:
                    path = args.out / f"{size}-{language}-{players}" / f"{stop}.jpg"
                    faults |= {f"{size} {fault}" for fault in shoot(app, size, path)}
            app.close()
    print("\n".join(sorted(faults)) or "Every text fits and can be read.")
    return bool(faults)


def shoot(app: App, size: str, path: Path) -> list[str]:
    width, height = map(int, size.split("x"))
    pygame.display.set_mode((width, height), pygame.RESIZABLE)
    app.window.follow_size()
    app.window.expose()
    app.draw()
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(app.window.surface, path)
    faults = [f"does not fit: {text!r}" for text in audit.misfits(app.window.canvas)]
    if size == "1280x720":
        faults += [
            f"contrast {ratio}: {text!r}" for text, ratio in audit.faint_texts(app.window.canvas)
        ]
        for kind in audit.COLOUR_BLINDNESS if path.stem == "table-plots" else ():
            pygame.image.save(audit.as_seen_with(kind, app.window.surface), path.with_stem(kind))
    return faults


if __name__ == "__main__":
    sys.exit(main())
