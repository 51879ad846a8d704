"""Does a review add up? Reviews games of the master against greedy, in alternating seats."""

import argparse
from multiprocessing import Pool

from tqdm import tqdm

from game.cli.match import interval
from game.rules.position import turns_in_game
from game.rules.scoring import scores
from game.session.new_game import new_game
from game.session.player import Player
from game.session.work import review
from tools.samples import played

PLAYERS = (Player("Master", "master"), Player("Greedy", "greedy"))


def figures(number: int) -> tuple[float, float, float]:
    """The master's lead, how much more greedy lost, and the master's luck."""
    seat = number % 2
    game = played(new_game("frankfurt", PLAYERS, seat, number), turns_in_game(2))
    found, points = review(game, lambda _share: None), scores(game.position())
    lead = points[seat] - points[1 - seat]
    return lead, found.loss(1 - seat) - found.loss(seat), found.luck[seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    with Pool() as pool:
        results = list(tqdm(pool.imap(figures, range(1, games + 1)), total=games, unit="game"))
    names = ("lead", "difference in loss", "luck")
    for name, column in zip(names, zip(*results, strict=True), strict=True):
        print("{}: {:+.1f} +/- {:.1f}".format(name, *interval(column)))


if __name__ == "__main__":
    main()
