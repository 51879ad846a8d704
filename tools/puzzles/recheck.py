"""Check the answers of the shipped puzzles that are not exact, after the network has changed.

It fails if a move that a puzzle calls wrong is now as good as its answer.
"""

import argparse
import sys
from statistics import median

from game.ai.search.ranking import rank_moves
from game.learning.practice.puzzles import Puzzle, puzzles
from game.thinker.verdict import AS_GOOD
from tools.puzzles.mining import CLEAR, CONFIRMATION


def lead_of_answer(puzzle: Puzzle) -> float:
    """Return how many points the answer is ahead of the best wrong move."""
    solutions, view = puzzle.solutions, puzzle.record().position().view()
    estimates = rank_moves(view, 1, CONFIRMATION, begun=solutions[0])
    answer = min(each.behind for each in estimates if each.move in solutions)
    return min(each.behind for each in estimates if each.move not in solutions) - answer


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    leads = []
    for puzzle in (each for each in puzzles() if not each.exact):
        leads.append(lead := lead_of_answer(puzzle))
        if lead < CLEAR:
            print(f"{puzzle.id} ({puzzle.theme}): {lead:+.2f}", flush=True)
    print(f"{len(leads)} answers lead by {min(leads):.2f} or more, median {median(leads):.2f}")
    sys.exit(min(leads) < AS_GOOD)


if __name__ == "__main__":
    main()
