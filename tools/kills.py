"""Kill the game at random moments while it plays and saves, and check what each restart finds.

The victim is the real window, unseen, with four computers playing as fast as they can. It prints
each game's deal number and count of moves once they are saved, along with a solved puzzle named
after them. It also keeps changing the settings and a profile.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tqdm import tqdm

from game.cli.window import import_pygame
from game.learning.practice.solved import Solved
from game.play.player import PORTRAIT_COUNT, Player
from game.play.record import Record
from game.progress.new_game import new_game
from game.storage.disk import files_in
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles

LONGEST_LIFE = 0.12
NAME = "Anna"


def victim(folder: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    import_pygame()
    from game.ui.navigation.starting import begin
    from game.ui.shell.app import App
    from game.ui.shell.launch import launch
    from game.ui.shell.robot import Robot
    from tools.inline_thinker import InlineThinker

    robot = Robot(App(*launch(Home(folder)), InlineThinker()), draws=False)
    robot.app.settings.change(pace="off")
    if robot.app.games.latest():
        robot.click("continue")
    else:
        robot.app.go(begin(robot.app.games, _next_game(folder)))
    while True:
        match = robot.table.match
        number, moves, profiles = match.record.number, len(match.record.moves), robot.app.profiles
        Solved(robot.app.home, profiles.folders()).add(f"{number} {moves}")
        print(number, moves, flush=True)
        robot.app.settings.change(music=moves % 10)
        profiles.change(profiles.current.id, portrait=moves % PORTRAIT_COUNT + 1)
        profiles.choose(profiles.current.id, must_explain_rating=False)
        if match.over:
            robot.app.go(begin(robot.app.games, _next_game(folder)))
        else:
            robot.step()


def _next_game(folder: Path) -> Record:
    number = len(files_in(folder / "archive", ".json"))
    return new_game("frankfurt", (Player("Dice", "greedy"),) * 4, 0, number)


def kill_once(folder: Path, seconds: float) -> dict[int | None, int]:
    """By deal number, the moves that the victim had completed."""
    command = [sys.executable, "-m", "tools.kills", "--victim", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.readline()
        time.sleep(seconds)
        if process.poll() is not None:
            raise RuntimeError("The game ended before it was killed.")
        process.kill()
        output += process.stdout.read()
    return {int(number): int(moves) for number, moves in map(str.split, output.split("\n")[:-1])}


def faults(folder: Path, completed: dict[int | None, int]) -> list[str]:
    games = Games(home := Home(folder))
    paths = games.unfinished() + [path for path, _stat in files_in(games.archive_folder, ".json")]
    found = {game.number: len(game.moves) for game in map(games.load, paths) if game}
    lost = [
        f"Deal {number} had {moves} moves, and now has {found.get(number)}."
        for number, moves in completed.items()
        if found.get(number) not in (moves, moves + 1)
    ]
    profiles = open_profiles(home)
    solved = Solved(home, profiles.folders()).ids
    lost += [f"Puzzle {n} {m} is lost." for n, m in completed.items() if f"{n} {m}" not in solved]
    lost += ["The profile is lost."] * ([each.name for each in profiles.all] != [NAME])
    return lost + home.notices + [str(path) for path in folder.rglob("*.damaged-*")]


def run(folder: Path, kills: int, seed: int) -> tuple[list[str], int]:
    """The faults, and how many moves were played."""
    dice, found = random.Random(seed), []
    completed: dict[int | None, int] = {}
    profiles = open_profiles(Home(folder))
    profiles.change(profiles.current.id, name=NAME)
    for _ in tqdm(range(kills), unit="kill", disable=None):
        completed |= kill_once(folder, dice.uniform(0, LONGEST_LIFE))
        found += faults(folder, completed)
    return found, sum(completed.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        victim(args.victim)
    with tempfile.TemporaryDirectory() as folder:
        found, moves = run(Path(folder), args.kills, args.seed)
        midway = len(list(Path(folder).rglob("*.tmp")))
    print(*found, sep="\n")
    print(f"{args.kills} kills over {moves} moves, {midway} in a write: {len(found)} faults")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
