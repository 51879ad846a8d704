"""Render the coach's cards for mistakes from careless games, with a key for a reader's test."""

import argparse
import os
import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import pygame

from game.learning.coach.sentences import in_words
from game.learning.practice.exercises import Exercise
from game.play.record import Record
from game.storage.home import Home
from game.thinker.jobs import Job, Judge
from game.thinker.verdict import Verdict
from game.ui.navigation.routes import Then, ToExercise, ToTitle
from game.ui.screens.learn.exercise import ExerciseScreen
from game.ui.shell.app import App
from game.ui.shell.launch import launch
from game.ui.shell.robot import Robot
from tools.benchmarks.reasons import mistakes
from tools.inline_thinker import InlineThinker

Mistakes = Iterable[tuple[Record, Verdict]]


def thinker_that_knows(found: Mistakes) -> InlineThinker:
    memory: dict[Job, object] = {Judge(g.position().view(), v.played): v for g, v in found}
    return InlineThinker(memory=memory)


def cards(robot: Robot, found: Mistakes) -> Iterator[str]:
    """Make each mistake at the table. While its card shows, yield that card in words."""
    for game, verdict in found:
        robot.app.go(Then(ToTitle(), ToExercise([partial(Exercise, game)])))
        robot.play(verdict.played)
        robot.wait(lambda: robot.has("retry"))
        screen = robot.app.screen
        assert isinstance(screen, ExerciseScreen) and screen.attempt.comparison
        robot.app.input.pointer = None
        robot.app.go(None)
        yield in_words(screen.attempt.comparison, [player.name for player in game.players])


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("scratch/cards"))
    parser.add_argument("--languages", nargs="+", default=["en"])
    parser.add_argument("--first", type=int, default=201, help="the first deal's number")
    parser.add_argument("--count", type=int, default=40)
    args = parser.parse_args()
    # Every other one, so that they come from more games.
    found = list(islice(mistakes(range(args.first, args.first + 999)), 0, 2 * args.count, 2))
    with tempfile.TemporaryDirectory() as home:
        robot = Robot(App(*launch(Home(Path(home))), thinker_that_knows(found)), draws=False)
        robot.resize((1280, 720))
        for language in args.languages:
            robot.app.settings.change(language=language, pace="off")
            (folder := args.out / language).mkdir(parents=True, exist_ok=True)
            key = []
            for number, words in enumerate(cards(robot, found), 1):
                robot.app.draw()
                pygame.image.save(robot.app.window.surface, folder / f"{number:02}.jpg")
                key.append(f"{number}. {words}\n")
            (args.out / f"key-{language}.txt").write_text("".join(key), "utf-8")
        robot.app.close()


if __name__ == "__main__":
    main()
