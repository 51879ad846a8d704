"""The answers to the thinker's jobs. Only its process and the command line import this."""

from collections.abc import Callable
from dataclasses import replace

from game.ai.endings.solver import deals_to_solve
from game.ai.levels import choose
from game.ai.search.forecast import likely_line
from game.ai.search.ranking import ADVICE, weigh
from game.play.record import Record
from game.rules.play import play
from game.rules.position import turns_in_game
from game.rules.scoring import scores
from game.thinker.jobs import SEED, Advice, Advise, Choose, Foresee, Job, Judge, LookBack, StandIn
from game.thinker.judging import judge, look_back
from game.thinker.verdict import Review

Report = Callable[[float], None]
# With so few turns left, solving is as quick as racing.
QUICKLY_SOLVED = 4


def answer(job: Job, report: Report) -> object:
    """`report` is told the share of a long job that is done."""
    match job:
        case Choose(level, view):
            return choose(level, view, SEED)
        case Advise(view, begun, quick):
            budget = replace(ADVICE, solves=QUICKLY_SOLVED) if quick else ADVICE
            unsolved = view.table.turns_left > budget.solves and bool(deals_to_solve(view))
            return Advice(weigh(view, SEED, budget, begun), quick and unsolved)
        case Judge(view, move):
            return judge(view, move)
        case LookBack(position, move):
            return look_back(position, move)
        case Foresee(view, move):
            return likely_line(view, move)
        case StandIn(record, seat):
            return stand_in(record, seat, report)


def review(record: Record) -> Review:
    """All at once, as the window's Analysis makes it move by move."""
    return Review(list(map(look_back, record.replay()[0], [*record.moves, None])))


def stand_in(record: Record, seat: int, report: Report) -> tuple[int, ...]:
    position = record.start()
    while not position.table.over:
        mover = position.table.mover
        level = record.players[mover].level if mover != seat else None
        position, _ = play(position, choose(level or "architect", position.view(), SEED))
        report(position.table.turn / turns_in_game(len(record.players)))
    return scores(position)
