import os
import shutil

import numpy as np
import pytest

from game.ai.level_list import FIRST_WEIGHTS, LATEST_WEIGHTS
from game.ai.network.model import Network, weights_of
from game.assets import asset
from tools.training.compiled import CompiledNetwork
from tools.training.learner import (
    CompiledPass,
    Inputs,
    Pass,
    fresh_weights,
    grown,
    inputs_after,
    revived,
)
from tools.training.optimiser import Optimiser
from tools.training.run import Run, Start
from tools.training.selfplay import deal_batch, fresh_deals, training_board

pytestmark = pytest.mark.skipif(
    os.name == "nt" or not shutil.which("cc"), reason="training needs GCC or Clang"
)


def some_inputs(count):
    batch = deal_batch(2, range(count), training_board)
    return inputs_after(batch, batch.moves().only(batch.moves().starts()))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_plain_network_gives_the_values_of_the_fast_one(players):
    rng = np.random.default_rng(1)
    batch = deal_batch(players, range(8), training_board)
    weights = None
    while batch.turns_left > 1:
        moves = batch.moves()
        picks = moves.best(rng.random(len(moves.game)))
        inputs = inputs_after(batch, moves.only(picks))
        weights = weights or fresh_weights(inputs, 64, rng)
        fast = Network(weights).prospects(batch, moves)[picks]
        assert fast == pytest.approx(Pass(weights, inputs, np.arange(8)).prospects, abs=0.15)
        batch.play(moves.only(picks))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "version"),
    [(2, FIRST_WEIGHTS), (2, LATEST_WEIGHTS), (3, LATEST_WEIGHTS), (4, LATEST_WEIGHTS)],
)
def test_the_compiled_network_gives_the_same_moves_and_values_to_the_last_bit(players, version):
    def figures(moves, *rest):
        return [*(column[moves.build] for column in moves.builds), moves.game, *moves[3:], *rest]

    weights = weights_of(players, version)
    networks = Network(weights), CompiledNetwork(weights)
    batch = deal_batch(players, range(8), training_board)
    while batch.turns_left:
        plain, compiled = (
            figures(*n.moves_and_values(batch)) + figures(*n.leading(batch, 5)) for n in networks
        )
        assert all(map(np.array_equal, plain, compiled))
        batch.play(networks[0].leading(batch, 1).moves)


def test_the_compiled_pass_gives_the_plain_ones_gradient():
    weights, inputs, rows = weights_of(2, LATEST_WEIGHTS), some_inputs(8), np.array([5, 0, 5, 3])
    targets = np.arange(4, dtype=np.float32)
    plain, compiled = (
        kind(weights, inputs, rows).gradient(targets) for kind in (Pass, CompiledPass)
    )
    for name, slope in plain.items():
        assert slope.any() and compiled[name] == pytest.approx(slope, abs=1e-3)


def test_new_and_revived_units_change_no_value_and_can_learn():
    weights, inputs, rows = weights_of(2, FIRST_WEIGHTS), some_inputs(8), np.arange(8)
    wider = Pass(
        revived(grown(weights, inputs, 96), inputs, np.random.default_rng(0)), inputs, rows
    )
    batch = deal_batch(2, range(8), training_board)
    before = Network(weights).prospects(batch, batch.moves())[batch.moves().starts()]
    assert wider.prospects == pytest.approx(before, abs=0.15)
    slopes = wider.gradient(np.zeros(8))["out"]
    assert slopes[64:96].any() and slopes[96:].any()


@pytest.mark.parametrize("version", [FIRST_WEIGHTS, LATEST_WEIGHTS])
def test_a_grown_network_gives_the_same_values_to_the_last_bit(version):
    weights, batch = weights_of(2, version), deal_batch(2, range(8), training_board)
    networks = Network(weights), Network(grown(weights, some_inputs(1), 128))
    assert np.array_equal(*(network.moves_and_values(batch)[1] for network in networks))


def test_the_optimiser_learns_from_the_difference_of_two_inputs_that_go_together():
    rng, inputs = np.random.default_rng(0), some_inputs(1)
    weights = {name: 0 * array for name, array in fresh_weights(inputs, 2, rng).items()}
    optimiser, truth = Optimiser(weights), np.array([1, -1, 0], np.float32)
    for _ in range(1500):
        x = (rng.normal(size=(64, 1)) + rng.normal(0, 0.01, (64, 3))).astype(np.float32)
        slope = 1000 * x.T @ (x @ (optimiser.latest["out"] - truth)) / len(x)
        optimiser.step([weights | {"out": slope}], 0.005)
    assert optimiser.latest["out"] == pytest.approx(truth, abs=0.05)


def test_fresh_deals_hold_their_boards_tiles_in_a_new_order():
    def tiles(batch):
        drawn = np.concatenate([batch.disc, batch.bag], axis=1)
        return np.eye(31, 30)[drawn].sum(axis=1) + batch.hidden.sum(axis=1)

    pool = deal_batch(3, [2], training_board)
    dealt = fresh_deals(pool, 5, np.random.default_rng(0))
    assert (tiles(dealt) == tiles(pool)).all()
    assert (dealt.in_bag == np.eye(31, 30)[dealt.bag].sum(axis=1)).all()
    assert len({tuple(bag) for bag in dealt.bag}) == 5


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(2)
    batch = deal_batch(2, range(4), training_board)
    moves = batch.moves()
    inputs = inputs_after(batch, moves.only(moves.best(rng.random(len(moves.game)))))
    inputs = Inputs(*(part.astype(float) for part in inputs))
    weights = {name: array.astype(float) for name, array in fresh_weights(inputs, 64, rng).items()}
    targets = rng.normal(size=4)

    def error(changed):
        return ((Pass(weights | changed, inputs, np.arange(4)).prospects - targets) ** 2).mean() / 2

    for name, slope in Pass(weights, inputs, np.arange(4)).gradient(targets).items():
        step = rng.normal(size=slope.shape) * 1e-8
        rise = error({name: weights[name] + step}) - error({})
        assert rise == pytest.approx((slope * step).sum(), rel=1e-3)


@pytest.mark.slow
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    for name in ("GAMES_A_ROUND", "BOARDS", "MINIBATCH", "CURVE_DEALS"):
        monkeypatch.setattr(f"tools.training.run.{name}", 16)
    monkeypatch.setattr("tools.training.run.GAMES_A_SAVE", 32)
    whole = Run(tmp_path / "whole", 4, seed=3, units=64)
    whole.train(64)
    Run(tmp_path / "broken", 4, seed=3, units=64).train(48)
    resumed = Run(tmp_path / "broken", 4, seed=3, units=64)
    assert resumed.games == 32
    resumed.train(64)
    assert (tmp_path / "whole/curve.csv").read_text().count("\n") == 3
    for name, array in whole.optimiser.average.items():
        assert np.array_equal(array, resumed.optimiser.average[name])


def test_a_run_goes_on_from_given_weights(tmp_path, monkeypatch):
    for name in ("GAMES_A_ROUND", "BOARDS", "MINIBATCH"):
        monkeypatch.setattr(f"tools.training.run.{name}", 16)
    shipped = asset("weights/1/4-players.npz")
    run = Run(tmp_path, 4, seed=3, units=64, start=Start(shipped, 4096))
    run.train(4096 + 16)
    given = weights_of(4, FIRST_WEIGHTS)["lane"]
    moved = np.median(abs(run.optimiser.average["lane"][-len(given) :] - given))
    assert run.games == 4096 + 16 and 0 < moved < 0.001
