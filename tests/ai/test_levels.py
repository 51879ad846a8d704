from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.arrays.batch import Batch
from game.ai.arrays.chance import Chance, batch_from_view, redealt
from game.ai.level_list import BASELINES, FIRST_WEIGHTS, LATEST_WEIGHTS, LEVELS, RATINGS
from game.ai.levels import choose
from game.ai.network.model import Network, shipped_network, weights_of
from game.cli.answers import suggest
from game.cli.match import play_deal
from game.formats.board_file import frankfurt
from game.play.previews import best_points
from game.rules.deal import any_board, numbered_deal, start, with_both_offers
from game.rules.dice import Dice
from game.rules.moves import coins_after, legal_moves, move_points
from game.rules.play import play
from game.rules.scoring import winners
from tests.games import (
    ANNA,
    boards,
    dealt_otherwise,
    midgame,
    random_game,
    record,
    seeds,
    table_sizes,
)

pytestmark = pytest.mark.usefixtures("hasty")
turns = st.integers(0, 53)


def lead(levels, deals=12):
    return fmean(play_deal(levels, number)[0][1] for number in range(deals))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS + BASELINES)
@given(boards, table_sizes, seeds, turns)
def test_a_move_is_legal(level, board, players, seed, turn):
    now = midgame(board, players, seed, turn)
    move = choose(level, now.view(), seed)
    assert move in legal_moves(now.view())


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS + BASELINES)
@settings(max_examples=6)
@given(table_sizes, seeds, st.integers(0, 30))
def test_a_move_does_not_depend_on_what_the_record_hides(level, players, seed, turn):
    game = record((ANNA,) * players, turn, seed % 1000)
    move = suggest(game, level, seed)
    for other in (dealt_otherwise(game, seed + number) for number in range(3)):
        assert other.position() != game.position()
        assert suggest(other, level, seed) == move


@pytest.mark.slow
@given(boards, table_sizes, seeds, turns)
def test_guessed_deals_fit_the_view_and_the_network_sees_none_of_them(board, players, seed, turn):
    root = batch_from_view(midgame(board, players, seed, turn).view())
    deals = redealt(root, 4, Chance(seed, turn))
    assert (deals.hidden.sum(axis=2) == root.hidden.sum(axis=2)).all()
    assert (deals.hidden.sum(axis=1) + deals.in_bag == root.hidden.sum(axis=1) + root.in_bag).all()
    values = shipped_network(players).values(deals, deals.moves()).reshape(4, -1)
    assert (values == shipped_network(players).values(root, root.moves())).all()


@given(boards, table_sizes, seeds, turns)
def test_greedy_takes_most_points_and_then_most_coins(board, players, seed, turn):
    view = midgame(board, players, seed, turn).view()

    def merit(move):
        return move_points(view.table, move), coins_after(view.table, move)

    assert merit(choose("greedy", view, seed)) == max(map(merit, legal_moves(view)))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS[:5])
@settings(max_examples=4)
@given(boards, seeds)
def test_no_lower_level_pays_for_a_plainly_worse_tile(level, board, seed):
    for now, _ in list(random_game(board, 2, seed))[:-3]:
        table = now.table
        move = choose(level, now.view(), seed)
        if move.take != table.mayor:
            bought, free = table.disc[move.take], table.disc[table.mayor]
            assert bought != free
            assert best_points(table, [bought]) >= best_points(table, [free]) - 2


def test_the_architect_plays_for_the_win_once_the_end_is_in_sight():
    def can_force_a_win(now):
        if now.table.over:
            return winners(now) == (0,)
        after = (can_force_a_win(play(now, move)[0]) for move in legal_moves(now.view()))
        return any(after) if now.table.mover == 0 else all(after)

    won = 0
    for seed in range(12):
        now = midgame(frankfurt(), 2, seed, 52)
        level = tuple(seat._replace(score=100) for seat in now.table.seats)
        now = replace(now, table=now.table._replace(seats=level))
        if not now.hidden[1] and can_force_a_win(now):
            assert can_force_a_win(play(now, choose("architect", now.view(), 0))[0])
            won += 1
    assert won >= 3


@pytest.mark.slow
@pytest.mark.parametrize(("players", "least"), [(2, 40), (3, 18), (4, 9)])
def test_the_master_beats_greedy_and_noise_does_not(players, least, monkeypatch):
    levels = ["master"] + ["greedy"] * (players - 1)
    assert lead(levels) > least
    rng = np.random.default_rng(0)
    weights = weights_of(players, FIRST_WEIGHTS)
    noise = {name: rng.permutation(w.ravel()).reshape(w.shape) for name, w in weights.items()}
    monkeypatch.setattr("game.ai.levels.shipped_network", lambda *_: Network(noise))
    assert lead(levels, 4) < least / 2


@pytest.mark.slow
@pytest.mark.parametrize("levels", [LEVELS[:4], LEVELS[4:]])
def test_every_level_plays_whole_games_on_another_board(levels):
    shares = play_deal(levels, 3, lambda number: any_board(frankfurt(), Dice(number)))
    assert sum(wins for wins, _lead in shares) == pytest.approx(1)


@pytest.mark.slow
def test_levels_two_steps_apart_are_in_order():
    assert list(RATINGS.values()) == sorted(RATINGS.values())
    for weaker, stronger in zip(LEVELS[:4], LEVELS[2:6], strict=True):
        assert lead([stronger, weaker], 8) > 5, stronger


@pytest.mark.parametrize("version", [FIRST_WEIGHTS, LATEST_WEIGHTS])
def test_float32_adds_the_networks_sums_exactly(version):
    """So no order of adding, on any processor, can change a value."""
    for players in (2, 3, 4):
        weights, network = weights_of(players, version), shipped_network(players, version)
        finer = Network({name: array.astype(np.float64) for name, array in weights.items()})
        for now, _ in list(random_game(frankfurt(), players, 1))[:-1]:
            batch = batch_from_view(now.view())
            moves = batch.moves(every=True)
            assert (network.prospects(batch, moves) == finer.prospects(batch, moves)).all()


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS[1:5])
def test_no_level_that_plans_spends_all_its_cranes_in_three_rounds(level):
    board = with_both_offers(frankfurt())
    for number in range(20):
        now = start(board, 4, numbered_deal(board, number))
        while now.table.round <= 3:
            now, _ = play(now, choose(level, now.view(), number))
        assert min(seat.cranes for seat in now.table.seats) > 0


def test_many_games_at_once_get_the_values_of_each_alone():
    games = Batch.of([midgame(frankfurt(), 2, seed, 20) for seed in range(3)])
    alone = [shipped_network(2).moves_and_values(games.select(np.array([n])))[1] for n in range(3)]
    together = shipped_network(2).moves_and_values(games.select(np.arange(171) % 3))[1]
    assert np.array_equal(together, np.concatenate(alone * 57))
