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
from game.rules.table import View, turns_in_game
from game.thinker.jobs import SEED, Advice, Advise, Choose, Foresee, Job, Judge, ReviewMove, StandIn
from game.thinker.judging import judge, judge_by, options_for, review_move
from game.thinker.tempting import tempting_moves

Report = Callable[[float], None]
# With so few turns left, the exact solver is as quick as the search.
QUICK_SOLVE_TURNS = 4
MOVES_IN_A_HINT = 3


def answer(job: Job, report: Report) -> object:
    """Work out a job's result. `report` is told the share of a long job that is done."""
    match job:
        case Choose(level, view):
            return choose(level, view, SEED)
        case Advise(view, begun, quick):
            return advise(view, begun, quick)
        case Judge(view, move, best):
            return judge_by(view, move, best) if best else judge(view, move)
        case ReviewMove(position, move):
            return review_move(position, move)
        case Foresee(view, move):
            return forecast_after(view, move)
        case StandIn(start, levels):
            return stand_in(start, levels, report)


def advise(view: View, begun: tuple[object, ...], quick: bool) -> Advice:
    """The best few moves or, for a half-made one, the best way to finish it."""
    budget = replace(ADVICE, solves=QUICK_SOLVE_TURNS) if quick else ADVICE
    unsolved = view.table.turns_left > budget.solves and bool(deals_to_solve(view))
    estimates = rank_moves(view, SEED, budget, begun)
    fitting = [each for each in estimates if each.move.starts_with(begun)]
    fitting = sorted(fitting[: 1 if begun else MOVES_IN_A_HINT], key=lambda each: each.behind)
    moves = [each.move for each in fitting]
    others = [other for move in moves for other in tempting_moves(view, move, begun)]
    # What the steps that have been made are measured against.
    for made in ((), moves[0].build) if begun else ():
        alike = (each for each in estimates if each.move.starts_with(made))
        others.append(min(alike, key=lambda each: each.behind).move)
    return Advice(moves, options_for(view, [*moves, *others], estimates), quick and unsolved)


def stand_in(position: Position, levels: tuple[str, ...], report: Report) -> tuple[int, ...]:
    """Let these levels, by seat, play the game to its end. Returns the final scores."""
    while not position.table.over:
        position, _ = play(position, choose(levels[position.table.mover], position.view(), SEED))
        report(position.table.turn / turns_in_game(len(levels)))
    return scores(position)
