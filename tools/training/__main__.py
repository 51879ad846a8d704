"""Train the value network by self-play, and write the weights that the game ships.

A run is seeded, and goes on from its folder if it was stopped. At each doubling of games it
plays the greedy baseline and its own last doubling, and adds a line to curve.csv.
"""

import argparse
from pathlib import Path

from game.ai.threads import use_one_thread

use_one_thread()

from tools.training.run import Run  # noqa: E402

SHIPPED_GAMES = {2: 1_048_576, 3: 262_144, 4: 262_144}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=list(SHIPPED_GAMES))
    parser.add_argument("--games", type=int, help="default: as many as the shipped weights had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("scratch/training"))
    parser.add_argument("--out", type=Path, default=Path("game/ai/weights"))
    args = parser.parse_args()
    for players in args.players:
        run = Run(args.folder / f"{players}-players-seed-{args.seed}", players, args.seed)
        run.train(args.games or SHIPPED_GAMES[players])
        run.export(args.out / f"{players}-players.npz")


if __name__ == "__main__":
    main()
