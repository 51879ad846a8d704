"""The figures in which a comparison's two moves differ: the columns of the coach's card."""

from typing import NamedTuple

from game.learning.coach.after_move import AfterMove, Prospect
from game.learning.coach.comparison import CRANE, TAKE, Comparison
from game.learning.coach.facts import Measure


class FigureColumn(NamedTuple):
    """One figure after each move. It `decides` if it is the one that the reason is about."""

    measure: Measure
    better: Prospect
    worse: Prospect
    decides: bool = False


def columns_of(comparison: Comparison) -> list[FigureColumn]:
    """Points and coins where they differ, and last the figure that decides."""
    view, fact, made = comparison.view, comparison.fact, comparison.steps_made
    if not comparison.worse:
        return []
    both = [AfterMove(view, option) for option in (comparison.better, comparison.worse)]
    # Steps that the player has not made yet are not held against them.
    points = [each.points if made > CRANE else each.build.points for each in both]
    figures = {Measure.POINTS: points, Measure.COINS: [e.own.coins for e in both if made > TAKE]}
    columns = [
        FigureColumn(measure, Prospect(pair[0]), Prospect(pair[1]))
        for measure, pair in figures.items()
        if len(set(pair)) > 1 and not (fact and fact.measure == measure)
    ]
    margins = [option.margin for option in (comparison.better, comparison.worse)]
    if margins[0] is not None and margins[1] is not None and margins[0] != margins[1]:
        ends = Prospect(margins[0]), Prospect(margins[1])
        columns.append(FigureColumn(Measure.RESULT, *ends, decides=not fact))
    return columns + ([FigureColumn(fact.measure, fact.better, fact.worse, True)] if fact else [])
