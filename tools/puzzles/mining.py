"""Which positions of a game are puzzles."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from game.ai.batch import to_move
from game.ai.chance import imagine
from game.ai.estimate import Estimate
from game.ai.levels import choose
from game.ai.names import LEVELS
from game.ai.search import ADVICE, ARCHITECT, weigh
from game.ai.solver import Ending, deals_to_solve
from game.rules.deal import numbered_deal, start
from game.rules.moves import Move, coins_after, legal_moves, move_points
from game.rules.play import play
from game.rules.position import View
from game.session.coach.facts import Topic, weighty
from game.session.formats.board_file import frankfurt
from game.session.practice.puzzles import Puzzle, Theme, brief
from game.session.review import AS_GOOD
from tools.speedup import compiled

# Every move that is not a solution is at least this far behind.
CLEAR = 1.5
CONFIRMATION = replace(ARCHITECT, work=12 * ADVICE.work, keep=4, plays_for_win=False)
PLAYERS = ("master", "foreman", "master", "mason")
THEMES = {
    **dict.fromkeys((Topic.ANSWER, Topic.OPENS), Theme.BLOCK),
    Topic.FOLLOW_UP: Theme.SET_UP,
    Topic.CRANE_SPENT: Theme.CRANE_TIMING,
    **dict.fromkeys((Topic.GIFT, Topic.DENIAL, Topic.TAKEN), Theme.DISC),
}
FIRST_TURN, LAST_RACED, EXACT_TURNS = 6, 9, (6, 5, 4, 3)
# The themes that are still wanted, each with its least difficulty.
Wanted = Mapping[Theme, int]


def puzzles_of(deal: int, wanted: Wanted) -> Iterator[Puzzle]:
    position, quiet = start(frankfurt(), 2, numbered_deal(frankfurt(), deal)), FIRST_TURN
    moves: list[Move] = []
    while position.table.turns_left >= min(EXACT_TURNS):
        view, found = position.view(), None
        if view.table.turn >= quiet and view.table.turns_left >= LAST_RACED:
            found = _raced(view, wanted) if set(wanted) & set(THEMES.values()) else None
        elif view.table.turn >= quiet and view.table.turns_left in EXACT_TURNS:
            found = _solved(view, wanted)
        if found:
            solutions, theme = found
            exact = view.table.turns_left in EXACT_TURNS
            yield Puzzle(
                deal, brief(moves), brief(solutions), exact, theme, _missed(view, solutions)
            )
            # The same idea often stands for several turns.
            quiet = view.table.turn + 7
        moves.append(choose(PLAYERS[deal % len(PLAYERS)], view, deal))
        position, _ = play(position, moves[-1])


def greediest(view: View) -> Move:
    table = view.table
    return max(legal_moves(view), key=lambda m: (move_points(table, m), coins_after(table, m)))


def _raced(view: View, wanted: Wanted) -> tuple[list[Move], Theme] | None:
    """Each sieve is slower than the one before, and asks for a clearer gap."""
    leading = compiled(2).leading(imagine(view), 8)
    values = leading.values[0]
    estimates = [
        Estimate(to_move(view.table, leading.moves, n), float(values[0] - value))
        for n, value in enumerate(values)
    ]
    found = None
    for gap, budget in ((0.9, None), (1.3, ADVICE), (CLEAR, CONFIRMATION)):
        estimates = weigh(view, 1, budget) if budget else estimates
        solutions = _one_idea(view, estimates, gap)
        facts = weighty(view, solutions[0], greediest(view)) if solutions else []
        theme = THEMES.get(facts[0].topic) if facts else None
        if theme is None or theme not in wanted or _missed(view, solutions) < wanted[theme]:
            return None
        found = solutions, theme
    return found


def _solved(view: View, wanted: Wanted) -> tuple[list[Move], Theme] | None:
    deals = deals_to_solve(view)
    if not deals or len(deals) > 1 or not all(len(seat.seen) == 3 for seat in view.table.seats):
        return None
    batch = imagine(view)
    expected = batch.leads()[0, view.seat] + compiled(2).leading(batch, 1).values[0, 0]
    for_hand = Theme.FINAL_HAND in wanted and view.table.turns_left <= 4
    if not (for_hand or (Theme.ENDING in wanted and -2.5 < expected < 3.5)):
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
    facts = weighty(view, solutions[0], greediest(view))
    about_hand = facts and facts[0].topic in (Topic.FINAL_HAND, Topic.LATE_HAND)
    clear = best > 0 and best - second >= CLEAR
    return (solutions, Theme.FINAL_HAND) if for_hand and about_hand and clear else None


def _one_idea(view: View, estimates: list[Estimate], gap: float) -> list[Move]:
    """The solutions, equal plots included. All share a tile and a district; none is greedy."""
    good = [each.move for each in estimates if each.behind < AS_GOOD]
    unclear = any(AS_GOOD <= each.behind < gap for each in estimates)
    if unclear or len(good) == len(estimates) or len({move[:2] for move in good}) > 1:
        return []
    table, plots = view.table, view.table.board.districts[good[0].district].plots
    if max(move_points(table, move) for move in good) >= move_points(table, greediest(view)):
        return []
    return [
        other
        for move in good
        for other in legal_moves(view)
        if other._replace(plot=move.plot) == move and plots[other.plot] == plots[move.plot]
    ]


def _missed(view: View, solutions: list[Move]) -> int:
    return sum(choose(level, view, 0) not in solutions for level in LEVELS[:-1])
