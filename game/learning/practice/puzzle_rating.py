"""A player's puzzle rating, from their first tries, and the puzzle that suits it next."""

from collections.abc import Sequence

from game.ai.level_list import FIRST_RATINGS, LEVELS
from game.learning.practice.puzzles import Puzzle, puzzles
from game.learning.practice.solved import Solved
from game.progress.rating import Rating, Result

# A newcomer begins with the easiest puzzles, and rises quickly if those are too easy.
START = Rating(1000, 350)
# A puzzle's rating is only a guess from how many levels miss it.
PUZZLE_DEVIATION = 200
HALF_A_LEVEL = 150


def rating_of(puzzle: Puzzle) -> int:
    """Half a level under that of the weakest opponent who would be expected to solve it."""
    return FIRST_RATINGS[LEVELS[puzzle.difficulty]] - HALF_A_LEVEL


def puzzle_rating(progress: Solved) -> Rating:
    """Each first try counts as a game against the puzzle. Later tries do not count."""
    rating, known = START, {puzzle.id: puzzle for puzzle in puzzles()}
    for id, solved in progress.first_tries.items():
        if id in known:
            rating = rating.after([Result(rating_of(known[id]), PUZZLE_DEVIATION, solved)])
    return rating


def next_puzzle(progress: Solved, among: Sequence[Puzzle]) -> Puzzle:
    """The one nearest to the rating: an untried one or else, one that is still unsolved."""
    rating = puzzle_rating(progress).value

    def remoteness(puzzle: Puzzle) -> tuple[bool, bool, float]:
        id = puzzle.id
        return id in progress.ids, id in progress.first_tries, abs(rating_of(puzzle) - rating)

    return min(among, key=remoteness)
