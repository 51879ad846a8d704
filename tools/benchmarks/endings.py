"""Close, exact endings: does the architect keep the result, and is an exact loss exact?

The truth comes from tools/plain_solver.py, which shares no code with the game's solver.
"""

import argparse
from collections import Counter
from itertools import count

import tools.speedup  # noqa: F401
from game.ai.endings.solver import deals_to_solve
from game.ai.levels import choose
from game.formats.board_file import frankfurt
from game.rules.deal import numbered_deal, start
from game.rules.play import play
from game.thinker.judging import judge
from tools.plain_solver import PlainSolver

CLOSE, TURNS = 3, (6, 5, 4, 3, 5, 4, 5, 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=200)
    wanted, tally = parser.parse_args().endings, Counter[str]()
    for number in count(1):
        # One position from each game of two masters, in turn from each of the TURNS.
        left = TURNS[tally["endings"] % len(TURNS)]
        position = start(frankfurt(), 2, numbered_deal(frankfurt(), number))
        while position.table.turns_left > left:
            position, _ = play(position, choose("master", position.view(), 0))
        view = position.view()
        if len(deals_to_solve(view) or ()) != 1:
            continue
        verdict = judge(view, usual := choose("master", view, 0))
        assert verdict.margin is not None
        if abs(verdict.margin + verdict.loss) > CLOSE:
            continue
        truth, best, other = PlainSolver(), round(verdict.margin + verdict.loss), verdict.margin
        made = play(position, choose("architect", view, 0))[0]
        tally["endings"] += 1
        tally["the architect lost a point"] += not truth.lead_is(made, -best)
        tally["the master lost a point"] += other < best
        tally["the master lost the win or the tie"] += other < min(best, 1) and best >= 0
        right = truth.lead_is(position, best) and truth.lead_is(play(position, usual)[0], -other)
        tally["wrong losses or margins"] += not right
        print(dict(tally), flush=True)
        if tally["endings"] == wanted:
            return


if __name__ == "__main__":
    main()
