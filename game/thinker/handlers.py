"""The answers to the thinker's jobs. Only its process and the command line import this."""

from collections.abc import Callable
from dataclasses import replace

from game.ai.endings.solver import deals_to_solve
from game.ai.levels import choose
from game.ai.search.forecast import forecast_after
from game.ai.search.ranking import ADVICE, rank_moves
from game.rules.play import play
from game.rules.position import Position
from game.rules.scoring import scores
from game.rules.table import turns_in_game
from game.thinker.jobs import SEED, Advice, Advise, Choose, Foresee, Job, Judge, ReviewMove, StandIn
from game.thinker.judging import judge, review_move

Report = Callable[[float], None]
# With so few turns left, the exact solver is as quick as the search.
QUICK_SOLVE_TURNS = 4


def answer(job: Job, report: Report) -> object:
    """Work out a job's result. `report` is told the share of a long job that is done."""
    match job:
        case Choose(level, view):
            return choose(level, view, SEED)
        case Advise(view, begun, quick):
            budget = replace(ADVICE, solves=QUICK_SOLVE_TURNS) if quick else ADVICE
            unsolved = view.table.turns_left > budget.solves and bool(deals_to_solve(view))
            return Advice(rank_moves(view, SEED, budget, begun), quick and unsolved)
        case Judge(view, move):
            return judge(view, move)
        case ReviewMove(position, move):
            return review_move(position, move)
        case Foresee(view, move):
            return forecast_after(view, move)
        case StandIn(start, levels):
            return stand_in(start, levels, report)


def stand_in(position: Position, levels: tuple[str, ...], report: Report) -> tuple[int, ...]:
    """Let these levels, by seat, play the game to its end. Returns the final scores."""
    while not position.table.over:
        position, _ = play(position, choose(levels[position.table.mover], position.view(), SEED))
        report(position.table.turn / turns_in_game(len(levels)))
    return scores(position)
