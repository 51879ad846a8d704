"""Careless play against the master: how many of its mistakes get a concrete reason?"""

import argparse
from collections import Counter

import tools.speedup  # noqa: F401
from game.ai.levels import choose
from game.formats.board_file import frankfurt
from game.learning.coach.reasons import Explainer
from game.rules.deal import numbered_deal, start
from game.rules.dice import Dice
from game.rules.play import play
from game.text.translation import LANGUAGES, set_language
from game.thinker.judging import judge
from game.thinker.verdict import MISTAKE

# The careless player makes each move as one of these, by lot.
CARELESS = ("greedy", "greedy", "apprentice", "journeyman", "random")
NAMES = ("Anna", "Gustav", "Hedwig", "Lotte")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--print", type=int, default=0, metavar="N", help="every Nth reason")
    args, tally = parser.parse_args(), Counter[str]()
    for number in range(1, args.games + 1):
        players, dice = (2, 2, 2, 3, 4)[number % 5], Dice(number)
        position = start(frankfurt(), players, numbered_deal(frankfurt(), number))
        while not position.table.over:
            view = position.view()
            move = choose("master" if view.seat else dice.choice(CARELESS), view, number)
            position, _ = play(position, move)
            if view.seat or (verdict := judge(view, move)).loss < MISTAKE:
                continue
            explainer = Explainer(view, NAMES[:players])
            facts = explainer.of_verdict(verdict).facts
            tally[facts[0].topic.name if facts else "none"] += 1
            for language in LANGUAGES if args.print and not tally.total() % args.print else ():
                set_language(language)
                print(f"{verdict.loss} {tuple(verdict.parts)}", explainer.of_verdict(verdict).text)
    share = 1 - tally["none"] / tally.total()
    print(f"{tally.total()} mistakes, {share:.1%} with a concrete reason: {tally.most_common()}")


if __name__ == "__main__":
    main()
