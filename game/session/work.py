"""The answers to the thinker's jobs. Only its process and the command line import this."""

from collections.abc import Callable

from game.ai.hindsight import expected_leads, luck_of_draw
from game.ai.levels import choose
from game.ai.search import ADVICE, weigh
from game.rules.play import play
from game.rules.position import turns_in_game
from game.rules.scoring import scores
from game.session.jobs import SEED, Advise, Choose, Job, ReviewGame, StandIn
from game.session.record import Record
from game.session.review import Review

Report = Callable[[float], None]


def answer(job: Job, report: Report) -> object:
    """`report` is told the share of a long job that is done."""
    match job:
        case Choose(level, view):
            return choose(level, view, SEED)
        case Advise(view, played):
            return weigh(view, SEED, ADVICE, played)
        case ReviewGame(record):
            return review(record, report)
        case StandIn(record, seat):
            return stand_in(record, seat, report)


def review(record: Record, report: Report) -> Review:
    positions, _ = record.replay()
    losses, best, luck = [], [], [0.0] * len(record.players)
    for turn, move in enumerate(record.moves):
        estimates = weigh(positions[turn].view(), SEED, ADVICE, move)
        losses.append(next(each.behind for each in estimates if each.move == move))
        best.append(estimates[0].move if losses[-1] else move)
        if positions[turn].bag:
            drawn = luck_of_draw(positions[turn + 1], move.take)
            luck = [total + part for total, part in zip(luck, drawn, strict=True)]
        report((turn + 1) / len(record.moves))
    leads = tuple(tuple(expected_leads(position)) for position in positions)
    return Review(leads, tuple(losses), tuple(best), tuple(luck))


def stand_in(record: Record, seat: int, report: Report) -> tuple[int, ...]:
    position = record.start()
    while not position.table.over:
        mover = position.table.mover
        level = record.players[mover].level if mover != seat else None
        position, _ = play(position, choose(level or "architect", position.view(), SEED))
        report(position.table.turn / turns_in_game(len(record.players)))
    return scores(position)
