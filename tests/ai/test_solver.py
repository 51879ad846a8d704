"""The solver against plain enumeration through the rules."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.arrays.batch import to_move
from game.ai.arrays.chance import every_deal
from game.ai.endings.solver import Ending, deals_to_solve
from game.ai.levels import choose
from game.ai.network.model import shipped_network
from game.ai.search.ranking import ADVICE, rank_moves
from game.formats.board_file import frankfurt
from game.rules.deal import numbered_deal, start
from game.rules.dice import Dice
from game.rules.moves import legal_moves
from game.rules.play import play
from game.rules.scoring import scores
from game.thinker.judging import judge
from tests.games import boards, midgame, seeds
from tools.plain_solver import PlainSolver


def lead(points, seat):
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)


def distinct_moves(now):
    plots = [each.plots for each in now.table.board.districts]
    moves = {(m[:2], plots[m.district][m.plot], m[3:]): m for m in legal_moves(now.view())}
    return list(moves.values())


def end_of(now, seat):
    """Each plays for their own lead and, between equals, against `seat`."""
    if now.table.over:
        return scores(now)
    ends = (end_of(play(now, move)[0], seat) for move in distinct_moves(now))
    return max(ends, key=lambda end: (round(lead(end, now.table.mover), 6), -lead(end, seat)))


def ending(players, deal, left):
    now = start(frankfurt(), players, numbered_deal(frankfurt(), deal))
    while now.table.turns_left > left:
        now, _ = play(now, choose("master", now.view(), 0))
    return now


@pytest.mark.slow
@settings(max_examples=20)
@given(boards, st.sampled_from([2, 2, 3, 4]), seeds, st.integers(1, 3))
def test_every_figure_is_that_of_plain_enumeration(board, players, seed, left):
    now = midgame(board, players, seed, -left)
    view, seat = now.view(), now.table.mover
    deals, played = Counter(every_deal(view)), Dice(seed).choice(distinct_moves(now))
    ends = {m: [end_of(play(deal, m)[0], seat) for deal in deals] for m in distinct_moves(now)}
    worth = {m: fmean([lead(e, seat) for e in each], deals.values()) for m, each in ends.items()}
    by_key = {(m[:2], board.districts[m[1]].plots[m[2]], m[3:]): m for m in worth}

    estimates = rank_moves(view, 0, ADVICE, played)
    found = [by_key[m[:2], board.districts[m[1]].plots[m[2]], m[3:]] for m, *_ in estimates]
    assert played in found
    for move, (_, behind, margin) in zip(found, estimates, strict=True):
        assert behind == pytest.approx(max(worth.values()) - worth[move], abs=0.002)
        end = ends[move][0]
        exact = end[seat] - max(end[:seat] + end[seat + 1 :])
        assert margin == (exact if len(deals) == 1 else None)
    top = sorted(worth.values(), reverse=True)[:3]
    assert [worth[move] for move in found[: len(top)]] == pytest.approx(top)


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_a_longer_ending_has_the_losses_of_a_plain_search(deal):
    now, truth = ending(2, deal, 4), PlainSolver()
    best = truth.lead(now)
    assert [PlainSolver().lead_is(now, best + n) for n in (-1, 0, 1)] == [False, True, False]
    for move in Dice(deal).shuffled(legal_moves(now.view()))[:3]:
        verdict, lead_after = judge(now.view(), move), truth.lead_after(now, move)
        assert (verdict.loss, verdict.margin) == (best - lead_after, lead_after)
        assert truth.lead_after(now, verdict.best) == best
        exact = [each for each in verdict.options if each.margin is not None]
        assert exact and all(each.margin == truth.lead_after(now, each.move) for each in exact)


def test_an_open_draw_is_averaged_and_is_not_exact():
    now = next(p for deal in range(9) if len(set((p := ending(2, deal, 7)).bag)) == 2)
    assert not now.hidden[0] and len(deals_to_solve(now.view())) == 2
    best, *_, last = rank_moves(now.view(), 0, ADVICE)

    def mean_lead(move):
        views = (play(replace(now, bag=bag), move)[0].view() for bag in (now.bag, now.bag[::-1]))
        return -fmean(rank_moves(view, 0, replace(ADVICE, keep=1))[0].margin for view in views)

    assert best.margin is None
    assert last.behind == mean_lead(best.move) - mean_lead(last.move)


@pytest.mark.slow
@given(boards, st.sampled_from([2, 3, 4]), seeds, st.integers(1, 7))
def test_the_true_deal_is_among_those_that_fit_the_view(board, players, seed, left):
    now = midgame(board, players, seed, -left)
    deals = every_deal(now.view())
    assert all(deal.view() == now.view() for deal in deals)
    truth = [sorted(hand) for hand in now.hidden], now.bag
    assert truth in [([sorted(hand) for hand in deal.hidden], deal.bag) for deal in deals]


@pytest.mark.parametrize(("players", "left"), [(2, 6), (3, 4), (4, 4)])
def test_the_end_is_always_solved_and_the_middle_never(players, left):
    for seed in range(8):
        assert deals_to_solve(midgame(frankfurt(), players, seed, -left).view())
        assert not deals_to_solve(midgame(frankfurt(), players, seed, -8).view())


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_a_move_that_was_only_shown_to_be_no_better_is_not_taken_for_solved(deal):
    now, truth = ending(2, deal, 4), PlainSolver()
    solved = Ending(shipped_network(2), deals_to_solve(now.view()), plays_for_win=False)
    every = np.arange(len(solved.moves.game))
    solved.best_of(every)
    assert [solved.lead(index) for index in every] == [
        truth.lead_after(now, to_move(now.table, solved.moves, index)) for index in every
    ]
