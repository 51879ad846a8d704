"""Write the pictures of the README and the manual into docs/pictures."""

import os
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import pygame
from PIL import Image

from game.play.match import Match
from game.storage.home import Home
from game.ui.navigation.routes import ToTable
from game.ui.shell.app import App
from game.ui.shell.launch import launch
from game.ui.shell.robot import Robot
from tools.inline_thinker import InlineThinker
from tools.samples import sample_game
from tools.screens import tour

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
STILLS = (
    "setup-known",
    "results",
    "table-plots",
    "table-hint",
    "review",
    "puzzles",
    "statistics",
    "guild-ladder",
    "calendar",
    "tutorial-2-2",
    "joining",
    "editor-problems",
)
GIF_SIZE, GIF_FRAME = (960, 540), 0.06


def picture(app: App, size: tuple[int, int]) -> Image.Image:
    app.draw()
    surface = app.window.surface
    whole = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    return whole.resize(size, Image.Resampling.LANCZOS)


def a_turn_and_its_answer(robot: Robot) -> Iterator[Image.Image]:
    game = sample_game(3, "Anna")
    turn, move = tour.crane_moment(game)
    robot.app.go(ToTable(Match(game.up_to(turn))))
    director = robot.director

    def film(pause: float) -> Iterator[Image.Image]:
        while director.timeline and robot.table.match.position.table.turn < turn + 3:
            yield picture(robot.app, GIF_SIZE)
            robot.step(GIF_FRAME)
        yield from [picture(robot.app, GIF_SIZE)] * round(pause / GIF_FRAME)

    while director.turn and robot.table.match.position.table.turn == turn:
        robot.hover(id := director.turn.next_click(move))
        yield from film(0.9)
        robot.click(id)
        yield from film(0)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        robot = Robot(app := App(*launch(Home(Path(home))), InlineThinker()), draws=False)
        app.settings.change(language="en")
        robot.resize((1920, 1080))
        app.profiles.change(app.profiles.current.id, briefed=True)
        for stop in chain(tour.tour(robot, 4, "Anna"), tour.tutorial(robot)):
            if stop in STILLS:
                picture(app, (1280, 720)).save(FOLDER / f"{stop}.jpg", quality=82)
        frames = list(a_turn_and_its_answer(robot))
        app.settings.change(language="ja")
        next(stop for stop in tour.table(robot, sample_game(4, "さくら")) if stop == "table-plots")
        picture(app, (1280, 720)).save(FOLDER / "table-ja.jpg", quality=82)
        app.close()
    # With one palette and no dithering, a frame stores only what moved.
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    path = FOLDER / "turn.gif"
    first.save(path, save_all=True, append_images=rest, duration=1000 * GIF_FRAME, loop=0)
    print(f"{path.name}: {len(frames)} frames, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
