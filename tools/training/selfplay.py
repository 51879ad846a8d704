"""Games of the network against itself, and what it should have expected in them."""

from collections.abc import Callable, Sequence

import numpy as np

from game.ai.arrays.batch import EMPTY, Batch, Moves
from game.ai.arrays.vacancies import Floats
from game.ai.network.model import Network
from game.formats.board_file import frankfurt
from game.rules.board import SLOTS, Board
from game.rules.deal import any_board, numbered_deal, shuffled_city, start, with_both_offers
from game.rules.dice import Dice
from game.rules.table import HAND
from tools.training.learner import Inputs, inputs_after

TRACE = 0.4
EXPLORING = 0.25
EXPLORING_POINTS = 1.5
# In this share of games one seat hardly looks ahead. Good play alone would never show the
# network the positions that a beginner leads it into.
CARELESS = 0.2
# Training deals are numbered from here, so that no match meets one of them, or their boards.
FIRST_DEAL = 1 << 40
Policy = Callable[[Batch], tuple[Moves, Floats]]


def training_board(number: int) -> Board:
    """Five in eight are Frankfurt; the others are its two variants and any board at all."""
    match number % 8:
        case 0:
            return with_both_offers(frankfurt())
        case 1:
            return shuffled_city(frankfurt(), number)
        case 2:
            return any_board(frankfurt(), Dice(~number))
    return frankfurt()


def deal_batch(players: int, numbers: Sequence[int], board: Callable[[int], Board]) -> Batch:
    boards = zip(map(board, numbers), numbers, strict=True)
    return Batch.of([start(each, players, numbered_deal(each, number)) for each, number in boards])


def fresh_deals(pool: Batch, count: int, rng: np.random.Generator) -> Batch:
    """New games on boards from the pool. Shuffling arrays is far quicker than dealing by rule."""
    batch = pool.select(rng.integers(len(pool), size=count))
    one_hot = np.eye(EMPTY + 1, EMPTY, dtype=np.float32)
    counts = batch.in_bag + batch.hidden.sum(axis=1) + one_hot[batch.disc].sum(axis=1)
    tiles = np.repeat(np.tile(np.arange(EMPTY), count), counts.astype(np.int64).ravel())
    tiles = rng.permuted(tiles.reshape(count, -1), axis=1)
    disc, hands, bag = np.split(tiles, [SLOTS, SLOTS + HAND * batch.players], axis=1)
    batch.disc[:], batch.bag[:, : bag.shape[1]] = disc, bag
    batch.hidden = one_hot[hands.reshape(count, -1, HAND)].sum(axis=2)
    batch.in_bag = one_hot[bag].sum(axis=1)
    return batch


def self_play(network: Network, batch: Batch, rng: np.random.Generator, inputs: Inputs) -> Floats:
    """Fills `inputs` with a row for every move, and returns their TD(lambda) targets."""
    players = batch.players
    expected, regrets, leads = [], [], []
    foresight = np.ones((players, len(batch)))
    careless = np.flatnonzero(rng.random(len(batch)) < CARELESS)
    foresight[careless % players, careless] = rng.uniform(0.01, 0.4, len(careless))
    while batch.turns_left:
        moves, values = network.moves_and_values(batch)
        spread = EXPLORING_POINTS * (rng.random(len(batch)) < EXPLORING)
        wishes = moves.points + (values - moves.points) * foresight[batch.mover, moves.game]
        picks = moves.best(wishes + _noise(spread[moves.game], rng))
        regrets.append(values[moves.best(values)] - values[picks])
        chosen = moves.only(picks)
        expected.append(values[picks] - chosen.points)
        for whole, part in zip(inputs, inputs_after(batch, chosen), strict=True):
            whole[batch.turn * len(batch) :][: len(batch)] = part
        batch.play(chosen)
        leads.append(batch.leads())

    turns = len(leads)
    targets = np.zeros((turns, len(batch)), np.float32)
    for turn in reversed(range(turns)):
        seat, again = turn % players, turn + players
        targets[turn] = leads[min(again, turns - 1)][:, seat] - leads[turn][:, seat]
        # What exploring gave away is given back, so the targets are those of best play.
        targets[turn] -= sum(regrets[turn + 1 : again]) / (players - 1)
        if again < turns:
            targets[turn] += regrets[again] + TRACE * targets[again] + (1 - TRACE) * expected[again]
    return targets.ravel()


def _noise(spread: Floats, rng: np.random.Generator) -> Floats:
    noisy = np.flatnonzero(spread)
    spread[noisy] *= rng.standard_normal(len(noisy), np.float32)
    return spread


def duel(one: Policy, others: Policy, deals: Batch) -> Floats:
    """By seat and deal, the lead of one policy over a table of another."""
    leads = np.zeros((deals.players, len(deals)), np.float32)
    for games in np.array_split(np.arange(len(deals)), -(-len(deals) // 64)):
        for seat in range(deals.players):
            batch = deals.select(games)
            while batch.turns_left:
                moves, values = (one if batch.mover == seat else others)(batch)
                batch.play(moves.only(moves.best(values)))
            leads[seat, games] = batch.leads()[:, seat]
    return leads
