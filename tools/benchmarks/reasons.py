"""Careless play against the master: how many of its mistakes get a concrete reason?"""

import argparse
from collections import Counter
from collections.abc import Iterator
from statistics import median

import tools.speedup  # noqa: F401
from game.ai.levels import choose
from game.formats.board_file import frankfurt
from game.learning.coach.comparison import of_verdict
from game.learning.coach.sentences import in_words, reason
from game.play.player import Player
from game.play.record import Record
from game.rules.deal import numbered_deal
from game.rules.dice import Dice
from game.rules.moves import Move
from game.rules.play import play
from game.thinker.judging import judge
from game.thinker.verdict import MISTAKE, Verdict

# The careless player makes each move as one of these, by lot.
CARELESS = ("greedy", "greedy", "apprentice", "journeyman", "random")
PLAYERS = (Player("Anna"), *(Player(name, "master") for name in ("Gustav", "Hedwig", "Lotte")))


def mistakes(numbers: range) -> Iterator[tuple[Record, Verdict]]:
    """In the games on those deals: each game up to a move that loses 2 points or more."""
    for number in numbers:
        players, dice = PLAYERS[: (2, 2, 2, 3, 4)[number % 5]], Dice(number)
        deal, moves = numbered_deal(frankfurt(), number), list[Move]()
        position = Record(frankfurt(), players, deal).start()
        while not position.table.over:
            view = position.view()
            move = choose("master" if view.seat else dice.choice(CARELESS), view, number)
            if not view.seat and (verdict := judge(view, move)).loss >= MISTAKE:
                yield Record(frankfurt(), players, deal, tuple(moves)), verdict
            moves.append(move)
            position, _ = play(position, move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--first", type=int, default=101, help="the first deal's number")
    parser.add_argument("--print", type=int, default=0, metavar="N", help="every Nth reason")
    args, tally, lengths, whole = parser.parse_args(), Counter[str](), [], []
    for game, verdict in mistakes(range(args.first, args.first + args.games)):
        comparison = of_verdict(game.position().view(), verdict)
        names = [player.name for player in game.players]
        lesser = "one of several" if comparison.fact else "none"
        tally[comparison.main_fact.topic.name if comparison.main_fact else lesser] += 1
        lengths.append(len(reason(comparison, names).split()))
        whole.append(len(in_words(comparison, names).split()))
        if args.print and not tally.total() % args.print:
            print(verdict.loss, tuple(verdict.parts), in_words(comparison, names))
    share = 1 - (tally["none"] + tally["one of several"]) / tally.total()
    print(f"{tally.total()} mistakes, {share:.1%} with a main reason: {tally.most_common()}")
    print(f"Words in a reason: median {median(lengths)}, most {max(lengths)}; in all {max(whole)}")


if __name__ == "__main__":
    main()
