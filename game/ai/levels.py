"""Chooses the move of any level or baseline.

A move depends on the view and the seed, and on nothing else.
"""

from game.ai.arrays.batch import to_move
from game.ai.arrays.chance import Chance, batch_from_view
from game.ai.level_list import FIRST_WEIGHTS
from game.ai.network.model import shipped_network
from game.ai.search.ranking import ARCHITECT, rank_moves
from game.ai.styles import STYLES
from game.rules.dice import Dice
from game.rules.moves import Move, coins_after, legal_moves, move_points
from game.rules.table import View


def choose(level: str, view: View, seed: int) -> Move:
    """Return the level's move for the seat to move."""
    table = view.table
    dice = Dice(Dice(seed).roll() + table.turn)
    if level == "random":
        return dice.choice(legal_moves(view))
    if level == "greedy":
        merits = {m: (move_points(table, m), coins_after(table, m)) for m in legal_moves(view)}
        best = max(merits.values())
        return dice.choice([move for move, merit in merits.items() if merit == best])
    if level == "architect":
        return rank_moves(view, seed, ARCHITECT)[0].move
    batch = batch_from_view(view)
    moves = batch.moves()
    if level == "master":
        values = shipped_network(batch.players, FIRST_WEIGHTS).values(batch, moves)
    else:
        values = STYLES[level].values(batch, moves, Chance(seed, table.turn))
    return to_move(table, moves, int(values.argmax()))
