"""Verdicts on moves. Only the thinker's process and the command line import this."""

from game.ai.arrays.batch import indices_of
from game.ai.arrays.chance import batch_from_view
from game.ai.levels import choose
from game.ai.luck import expected_leads, luck_of_draw
from game.ai.network.model import shipped_network
from game.ai.search.ranking import ADVICE, rank_moves
from game.rules.moves import Move, move_points
from game.rules.play import play
from game.rules.position import Position
from game.rules.table import View
from game.thinker.jobs import SEED
from game.thinker.verdict import MISTAKE, NOTICEABLE, Finding, Parts, Verdict

# A move is hard to find if this level goes wrong there.
AVERAGE_LEVEL = "mason"


def judge(view: View, move: Move) -> Verdict:
    """Compare a move with the best one, and split its loss among the steps of the turn."""
    estimates = rank_moves(view, SEED, ADVICE, move)
    # The best of all moves, of those with this build, with this crane too, and the move itself.
    bests = [
        min((each for each in estimates if each.move.starts_with(begun)), key=lambda e: e.behind)
        for begun in ((), *move.steps)
    ]
    _, build, crane, whole = (round(each.behind, 2) for each in bests)
    parts = Parts(build, round(crane - build, 2), round(whole - crane, 2))
    hard = whole < NOTICEABLE and _is_hard(view, move)
    best, mended = (bests[n].move if whole else move for n in (0, parts.index(max(parts))))
    return Verdict(move, best, mended, parts, bests[-1].margin, hard)


def review_move(position: Position, move: Move | None) -> Finding:
    """Work out the expected leads, and for a move its verdict and the luck of its draw."""
    luck = [0.0] * len(position.table.seats)
    if move and position.bag:
        luck = luck_of_draw(play(position, move)[0], move.take)
    leads, luck = ([round(each, 3) for each in row] for row in (expected_leads(position), luck))
    return Finding(tuple(leads), tuple(luck), judge(position.view(), move) if move else None)


def _is_hard(view: View, move: Move) -> bool:
    usual, table = choose(AVERAGE_LEVEL, view, SEED), view.table
    if usual.tile_in_district == move.tile_in_district or move_points(table, usual) <= move_points(
        table, move
    ):
        return False
    batch = batch_from_view(view)
    moves = batch.moves(every=True)
    values = shipped_network(batch.players).values(batch, moves)
    found, missed = (values[indices_of(table, moves, each)[0]] for each in (move, usual))
    return bool(found - missed >= MISTAKE)
