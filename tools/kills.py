"""Kill the game at random moments while it plays and saves, and check what each restart finds.

The victim is the real window, unseen, with four computers playing as fast as they can. It prints
each game's deal number and count of moves once they are saved.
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
from game.session.disk import files_in
from game.session.new_game import new_game
from game.session.player import Player
from game.session.record import Record
from game.session.storage.games import Games
from game.session.storage.home import Home

LONGEST_LIFE = 0.12


def victim(folder: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    import_pygame()
    from game.ui.screens.starting import begin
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
        print(match.record.number, len(match.record.moves), flush=True)
        robot.app.settings.change(music=len(match.record.moves) % 10)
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
    return lost + home.notices + [str(path) for path in folder.glob("*.damaged-*")]


def run(folder: Path, kills: int, seed: int) -> tuple[list[str], int]:
    """The faults, and how many moves were played."""
    dice, found = random.Random(seed), []
    completed: dict[int | None, int] = {}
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
