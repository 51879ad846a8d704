"""Ranks a position's moves: by the solver near the end, and by a race before that."""

from typing import Any

import numpy as np

from game.ai.arrays.batch import Moves, indices_of, to_move
from game.ai.arrays.chance import Chance, batch_from_view
from game.ai.arrays.vacancies import Ints
from game.ai.endings.solver import Ending, deals_to_solve
from game.ai.network.model import shipped_network
from game.ai.search.estimate import Estimate
from game.ai.search.race import Budget, Race
from game.rules.moves import Move
from game.rules.table import View

# A later estimate is truer, and has more luck in it. docs/opponents.md says how these were chosen.
ARCHITECT = Budget(
    candidates=14,
    judged_after={2: (6, 7), 3: (6, 9), 4: (8,)},
    work=630_000,
    plays_for_win=True,
    caution={2: 1.7, 3: 1.2, 4: 1.2},
)
# A hint shows three moves, and must not keep the player waiting.
ADVICE = Budget(10, {2: (2, 4), 3: (3,), 4: (4,)}, work=170_000, keep=3)

# A move that the network puts further behind than this is almost never the best.
CANDIDATE_MARGIN = 4.0
# So many ways to finish a half-made move are raced.
MAX_COMPLETIONS = 4
# The first fields of a Move: its build, its build and crane, or all of it.
Begun = tuple[Any, ...]
PREFIX_LENGTHS = (3, 4, 5)


def rank_moves(
    view: View, seed: int, budget: Budget, begun: Begun = (), kind: type[Race] = Race
) -> list[Estimate]:
    """Return estimates of the leading moves, best first.

    Among them is the best move that starts with `begun`, however poor it is, and the best that
    shares only its build, and only its build and crane.
    """
    deals = deals_to_solve(view) if view.table.turns_left <= budget.solves else None
    if deals:
        network = shipped_network(len(view.table.seats), budget.weights)
        estimates = _solved(view, Ending(network, deals, budget.plays_for_win), budget, begun)
    else:
        estimates = _raced(view, seed, budget, begun, kind)
    return [each._replace(move=_on_chosen_plot(view, each.move, begun)) for each in estimates]


def _solved(view: View, ending: Ending, budget: Budget, begun: Begun) -> list[Estimate]:
    found: list[int] = []
    every = np.arange(len(ending.moves.game))
    for _ in range(min(budget.keep, len(every))):
        found.append(ending.best_of(np.setdiff1d(every, found)))
    found += [
        ending.best_of(indices_of(view.table, ending.moves, step)) for step in _prefixes(begun)
    ]
    found = sorted(dict.fromkeys(found), key=lambda index: -ending.worth(index))
    return [
        Estimate(
            to_move(view.table, ending.moves, index),
            round(ending.worth(found[0]) - ending.worth(index), 3),
            ending.margin(index) if ending.exact else None,
        )
        for index in found
    ]


def _raced(view: View, seed: int, budget: Budget, begun: Begun, kind: type[Race]) -> list[Estimate]:
    root = batch_from_view(view)
    root.score_finished_hands()
    network, moves = shipped_network(root.players, budget.weights), root.moves()
    if begun and not len(indices_of(view.table, moves, begun)):
        moves = root.moves(every=True)
    values = network.values(root, moves).astype(np.float64)
    order = np.argsort(-values, kind="stable")
    entrants = [
        int(index)
        for place, index in enumerate(order[: budget.candidates])
        if place < budget.keep or values[index] >= values.max() - CANDIDATE_MARGIN
    ]
    favoured = _starting_with(view, moves, order, begun)[:MAX_COMPLETIONS] if begun else []
    race = kind(network, root, moves, budget, Chance(seed, root.turn))
    behind = race.run({index: float(values[index]) for index in entrants + favoured}, favoured)

    if favoured:
        # The gap of a move that dropped out early is too rough to split a loss into its parts.
        # The network says well enough what another take or crane would have saved.
        own = min(set(favoured) & set(race.finishers), key=lambda index: (behind[index], index))
        guessed = {}
        for step in _prefixes(begun):
            alike = _starting_with(view, moves, order, step)
            rough = [index for index in alike if index not in race.finishers]
            behind = {index: gap for index, gap in behind.items() if index not in rough}
            if alike[0] in rough and step != begun:
                saved = round(float(values[alike[0]] - values[own]), 3)
                guessed[alike[0]] = max(0.0, behind[own] - saved)
        behind |= guessed
    ranked = sorted(behind, key=lambda index: (index not in race.finishers, behind[index]))
    return [Estimate(to_move(view.table, moves, index), behind[index]) for index in ranked]


def _prefixes(begun: Begun) -> list[Begun]:
    """Return the prefixes of `begun`, from the whole of it down to its build."""
    return [begun] * bool(begun) + [
        begun[:count] for count in PREFIX_LENGTHS[::-1] if count < len(begun)
    ]


def _starting_with(view: View, moves: Moves, order: Ints, begun: Begun) -> list[int]:
    return [int(index) for index in order[np.isin(order, indices_of(view.table, moves, begun))]]


def _on_chosen_plot(view: View, move: Move, begun: Begun) -> Move:
    """Return the move, shifted to the plot that the player chose if the two plots are equal."""
    if len(begun) < PREFIX_LENGTHS[0] or move.tile_in_district != begun[:2]:
        return move
    plots = view.table.board.districts[move.district].plots
    return move._replace(plot=begun[2]) if plots[move.plot] == plots[begun[2]] else move
