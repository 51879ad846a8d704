"""Train the value network by self-play, from random weights or from given ones.

A run is seeded, and goes on from its folder if it was stopped. At each doubling of games it
plays the greedy baseline and its own last doubling, and adds a line to curve.csv.
"""

import argparse
from pathlib import Path

from game.ai.threads import use_one_thread

use_one_thread()

from tools.training.run import GAMES_A_SAVE, Run, Start  # noqa: E402

# Of the first version, which was trained from random weights.
FIRST_GAMES = {2: 1_048_576, 3: 262_144, 4: 262_144}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=list(FIRST_GAMES))
    parser.add_argument("--games", type=int, help="in all; default: as version 1 had")
    parser.add_argument("--units", type=int, default=64, help="in each layer; a multiple of 16")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="a folder of weights to go on from")
    parser.add_argument("--start-games", type=int, help="their games; default: as version 1 had")
    parser.add_argument("--folder", type=Path, default=Path("scratch/training"))
    parser.add_argument("--out", type=Path, default=Path("scratch/weights"))
    args = parser.parse_args()
    if args.start and args.start.resolve() == args.out.resolve():
        parser.error("--out must not be the folder that --start reads")
    if (args.start_games or 0) % GAMES_A_SAVE:
        parser.error(f"--start-games must be a multiple of {GAMES_A_SAVE}")
    args.out.mkdir(parents=True, exist_ok=True)
    for players in args.players:
        name, shipped = f"{players}-players", FIRST_GAMES[players]
        start = args.start and Start(args.start / f"{name}.npz", args.start_games or shipped)
        folder = f"{name}-{args.units}-units-seed-{args.seed}"
        folder += f"-from-{start.games}" if start else ""
        run = Run(args.folder / folder, players, args.seed, args.units, start)
        run.train(args.games or shipped)
        run.export(args.out / f"{name}.npz")


if __name__ == "__main__":
    main()
