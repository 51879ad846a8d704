"""Which positions of a game are puzzles."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.ai.arrays.batch import to_move
from game.ai.arrays.chance import Chance
from game.ai.arrays.vacancies import Floats, Ints
from game.ai.endings.solver import Ending, deals_to_solve
from game.ai.level_list import LEVELS
from game.ai.levels import choose
from game.ai.network.model import Leading
from game.ai.search.estimate import Estimate
from game.ai.search.ranking import ADVICE, ARCHITECT, rank_moves
from game.formats.board_file import frankfurt
from game.learning.coach.comparison import of_verdict
from game.learning.coach.facts import Fact, Topic
from game.learning.practice.exercises import TOPICS
from game.learning.practice.puzzles import Puzzle, Theme, short_moves
from game.rules.deal import numbered_deal, start
from game.rules.moves import Move, legal_moves, move_points
from game.rules.play import play
from game.rules.table import HAND, View
from game.thinker.judging import judge_by
from game.thinker.verdict import AS_GOOD
from tools.speedup import compiled
from tools.training.selfplay import deal_batch

# Every move that is not a solution is at least this far behind.
CLEAR = 1.5
# A theme's fact must be worth this much, or a player would not see the theme in the puzzle.
PLAINLY = 1.25
CONFIRMATION = replace(
    ADVICE, candidates=20, judged_after=ARCHITECT.judged_after, work=12 * ADVICE.work, keep=4
)
# The players choose among so many of the network's moves, with this many points added by lot.
LEADING, WHIM = 8, 1.5
THEMES = {
    topic: theme
    for theme, topics in TOPICS.items()
    if theme != Theme.FINAL_HAND
    for topic in topics
}
FIRST_TURN, LAST_RACED, EXACT_TURNS = 6, 9, (6, 5, 4, 3)
# The themes that are still wanted, each with its least difficulty.
Wanted = Mapping[Theme, int]


class Turn(NamedTuple):
    """One turn of many games: the network's moves, and which of them was made."""

    leading: Leading
    most_points: Ints
    leads: Floats
    made: Ints


def self_play(deals: range) -> list[Turn]:
    batch, turns = deal_batch(2, deals, lambda _number: frankfurt()), []
    while batch.turns_left >= min(EXACT_TURNS):
        leading, every = compiled(2).leading(batch, LEADING), batch.moves()
        lots = [Chance(deal, batch.turn).lots(LEADING) for deal in deals]
        made = np.arange(len(batch)) * LEADING + (leading.values + WHIM * np.array(lots)).argmax(1)
        most_points = np.maximum.reduceat(every.points, every.starts())
        turns.append(Turn(leading, most_points, batch.leads()[:, batch.mover], made))
        batch.play(leading.moves.only(made))
    return turns


def puzzles_of(deal: int, turns: list[Turn], game: int, wanted: Wanted) -> Iterator[Puzzle]:
    """Of the game that has this place in `turns`."""
    position, quiet = start(frankfurt(), 2, numbered_deal(frankfurt(), deal)), FIRST_TURN
    moves: list[Move] = []
    for leading, most_points, leads, made in turns:
        view, values, found = position.view(), leading.values[game], None
        table, exact = view.table, view.table.turns_left in EXACT_TURNS
        modest = leading.moves.points[game * LEADING] < most_points[game]
        if table.turn < quiet:
            pass
        elif exact:
            found = _solved(view, leads[game] + values[0], modest, wanted)
        elif modest and table.turns_left >= LAST_RACED and set(wanted) & set(THEMES.values()):
            estimates = [
                Estimate(to_move(table, leading.moves, game * LEADING + n), values[0] - value)
                for n, value in enumerate(values)
            ]
            found = _raced(view, estimates, wanted)
        if found:
            solutions, theme = found
            missed = _missed(view, solutions)
            yield Puzzle(deal, short_moves(moves), short_moves(solutions), exact, theme, missed)
            # The same idea often stands for several turns.
            quiet = table.turn + 7
        moves.append(to_move(table, leading.moves, int(made[game])))
        position, _ = play(position, moves[-1])


def facts_for(view: View, solution: Move) -> list[Fact]:
    """The one that the coach will give, if any."""
    fact = of_verdict(view, judge_by(view, solution, solution)).main_fact
    return [fact] if fact else []


def _raced(
    view: View, estimates: list[Estimate], wanted: Wanted
) -> tuple[list[Move], Theme] | None:
    """Each sieve is slower than the one before, and asks for a clearer gap."""
    found = None
    for gap, budget in ((0.9, None), (1.3, ADVICE), (CLEAR, CONFIRMATION)):
        estimates = rank_moves(view, 1, budget) if budget else estimates
        solutions = _one_idea(view, estimates, gap)
        facts = facts_for(view, solutions[0]) if solutions else []
        theme = THEMES.get(facts[0].topic) if facts and facts[0].effect >= PLAINLY else None
        if theme is None or theme not in wanted or _missed(view, solutions) < wanted[theme]:
            return None
        found = solutions, theme
    return found


def _solved(
    view: View, expected: float, modest: bool, wanted: Wanted
) -> tuple[list[Move], Theme] | None:
    """`expected` and `modest` are the network's guesses: the lead, and that greed is wrong."""
    for_hand = Theme.FINAL_HAND in wanted and modest and expected > 0 and view.table.turns_left < 6
    if not (for_hand or (Theme.ENDING in wanted and -1.5 < expected < 3)):
        return None
    deals = deals_to_solve(view)
    if not deals or any(len(seat.seen) < HAND for seat in view.table.seats):
        return None
    ending, estimates = Ending(compiled(2), deals, plays_for_win=False), list[Estimate]()
    rest = np.arange(len(ending.moves.game))
    while len(rest) and (not estimates or estimates[-1].behind == 0):
        index = ending.best_of(rest)
        margin, rest = ending.margin(index), rest[rest != index]
        behind = (estimates[0].margin or 0) - margin if estimates else 0
        estimates.append(Estimate(to_move(view.table, ending.moves, index), behind, margin))
    if not (solutions := _one_idea(view, estimates, 1)):
        return None
    best, second = estimates[0].margin or 0, estimates[-1].margin or 0
    if Theme.ENDING in wanted and best > 0 >= second:
        return solutions, Theme.ENDING
    facts = facts_for(view, solutions[0])
    about_hand = any(fact.topic in (Topic.FINAL_HAND, Topic.LATE_HAND) for fact in facts)
    clear = best > 0
    return (solutions, Theme.FINAL_HAND) if for_hand and about_hand and clear else None


def _one_idea(view: View, estimates: list[Estimate], gap: float) -> list[Move]:
    """The solutions, equal plots included. All share a tile and a district; none is greedy."""
    good = [each.move for each in estimates if each.behind < AS_GOOD]
    unclear = any(AS_GOOD <= each.behind < gap for each in estimates)
    if unclear or len(good) == len(estimates) or len({move.tile_in_district for move in good}) > 1:
        return []
    table, plots = view.table, view.table.board.districts[good[0].district].plots
    legal = legal_moves(view)
    if max(move_points(table, m) for m in good) == max(move_points(table, m) for m in legal):
        return []
    return [
        other
        for move in good
        for other in legal
        if other._replace(plot=move.plot) == move and plots[other.plot] == plots[move.plot]
    ]


def _missed(view: View, solutions: list[Move]) -> int:
    return sum(choose(level, view, 0) not in solutions for level in LEVELS[:-1])
