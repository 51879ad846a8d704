"""Verdicts on moves. Only the thinker's process and the command line import this."""

from game.ai.arrays.batch import indices_of
from game.ai.arrays.chance import batch_from_view
from game.ai.levels import choose
from game.ai.luck import expected_leads, luck_of_draw
from game.ai.network.model import shipped_network
from game.ai.network.what_if import influences_of
from game.ai.search.estimate import Estimate
from game.ai.search.ranking import ADVICE, rank_moves
from game.rules.moves import Move, move_points
from game.rules.play import play
from game.rules.position import Position
from game.rules.table import View
from game.thinker.jobs import SEED
from game.thinker.tempting import tempting_moves
from game.thinker.verdict import AS_GOOD, MISTAKE, NOTICEABLE, Finding, Option, Parts, Verdict

# A move is hard to find if this level goes wrong there.
AVERAGE_LEVEL = "mason"
# When a puzzle was made, a long search found every wrong move at least this far behind.
PUZZLE_GAP = 1.5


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
    others = [each.move for each in bests] if whole >= AS_GOOD else tempting_moves(view, move)
    options = options_for(view, [move, *others], [bests[-1]._replace(move=move), *estimates])
    return Verdict(move, bests[0].move if whole else move, parts, bests[-1].margin, hard, options)


def judge_by(view: View, move: Move, best: Move) -> Verdict:
    """Compare a move with one that is known to be the best, as a puzzle's solution is."""
    if move == best:
        options = options_for(view, [move, *tempting_moves(view, move)], [Estimate(best, 0)])
        return Verdict(move, best, Parts(0, 0, 0), options=options)
    solution, tried = options_for(view, [best, move], [Estimate(best, 0)])
    loss, step = max(tried.behind, PUZZLE_GAP), sum(map(best.starts_with, move.steps))
    parts = Parts(*(loss * (n == step) for n in range(len(Parts._fields))))
    return Verdict(move, best, parts, options=(tried._replace(behind=loss), solution))


def options_for(view: View, moves: list[Move], estimates: list[Estimate]) -> tuple[Option, ...]:
    """The moves with their influences. The first must be among the estimates.

    One that the search has not ranked is as far behind the first as the network says.
    """
    moves, ranked = list(dict.fromkeys(moves)), {each.move: each for each in reversed(estimates)}
    found, options = influences_of(view, moves), []
    for move, influences in zip(moves, found, strict=True):
        guessed = max(0, ranked[moves[0]].behind + found[0].value - influences.value)
        _move, behind, margin = ranked.get(move, Estimate(move, guessed))
        options.append(Option(move, round(behind, 2), margin, influences))
    return tuple(options)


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
