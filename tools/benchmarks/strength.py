"""`baumeister match` for long runs: the same moves from the compiled network, and other boards."""

import argparse
from functools import cache

import numpy as np

from game.ai import levels, search, styles
from game.assets import asset
from game.cli.match import print_match
from game.rules.board import Board
from game.rules.deal import any_board
from game.rules.dice import Dice
from game.session.formats.board_file import frankfurt
from tools.training.compiled import CompiledNetwork


@cache
def compiled(players: int) -> CompiledNetwork:
    with np.load(asset(f"ai/weights/{players}-players.npz")) as weights:
        return CompiledNetwork(weights)


def unseen_board(number: int) -> Board:
    """Any board that the format allows. Training draws its own from other seeds."""
    return any_board(frankfurt(), Dice(number))


# At import, since the match's processes import this module afresh.
for module in (levels, search, styles):
    vars(module)["shipped"] = compiled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+")
    parser.add_argument("--deals", type=int, required=True)
    parser.add_argument("--unseen-boards", action="store_true", help="a new board for each deal")
    args = parser.parse_args()
    print_match(args.levels, args.deals, unseen_board if args.unseen_boards else None)


if __name__ == "__main__":
    main()
