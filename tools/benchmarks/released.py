"""The levels as version 1.0 shipped them, and version 1.1's architect, to measure today's against.

tests/tools/test_released.py holds them to moves that the releases made.
"""

from game.ai import levels
from game.ai.arrays.batch import to_move
from game.ai.arrays.chance import Chance, batch_from_view
from game.ai.level_list import FIRST_WEIGHTS, LEVELS
from game.ai.search.race import Budget
from game.ai.search.ranking import rank_moves
from game.ai.styles import PlayingStyle
from game.rules.moves import Move
from game.rules.table import View
from tools.benchmarks.released_race import RaceWithTrees

PREFIX = "released-"
NAMES = (*(PREFIX + level for level in LEVELS), "architect-1.1")
JUDGED_AFTER = {2: (6, 8), 3: (6, 9), 4: (4, 8)}
ARCHITECT = Budget(20, JUDGED_AFTER, 800_000, plays_for_win=True, solves=0, weights=FIRST_WEIGHTS)
ARCHITECT_1_1 = Budget(20, JUDGED_AFTER, 1_200_000, plays_for_win=True, weights=2)
STYLES = {
    "labourer": PlayingStyle(0, False, coin=0.3, crane=0, whim=0.25),
    "apprentice": PlayingStyle(0.06, False, coin=0.1, crane=0, whim=1),
    "journeyman": PlayingStyle(0.36, False, coin=0, crane=0.5, whim=1),
    "mason": PlayingStyle(0.5, True, coin=-0.2, crane=1, whim=1),
    "foreman": PlayingStyle(0.8, True, coin=-0.3, crane=1, whim=1),
}


def choose(name: str, view: View, seed: int) -> Move:
    """As game.ai.levels.choose, and also for the NAMES."""
    if name == "architect-1.1":
        return rank_moves(view, seed, ARCHITECT_1_1, kind=RaceWithTrees)[0].move
    level = name.removeprefix(PREFIX)
    if level == name or level == "master":
        return levels.choose(level, view, seed)
    if level == "architect":
        return rank_moves(view, seed, ARCHITECT)[0].move
    batch = batch_from_view(view)
    moves = batch.moves()
    values = STYLES[level].values(batch, moves, Chance(seed, view.table.turn))
    return to_move(view.table, moves, int(values.argmax()))
