"""Estimates expected leads and the luck of each draw, for a review.

Unlike an opponent, this sees every hand.
"""

from dataclasses import replace

import numpy as np

from game.ai.arrays.batch import Batch
from game.ai.arrays.vacancies import Doubles
from game.ai.network.model import shipped_network
from game.rules.dice import Dice
from game.rules.position import Position
from game.rules.tiles import Tile, without

BAG_SHUFFLES = 3


def expected_leads(position: Position) -> list[float]:
    """Return each seat's expected final lead, averaged over a few shuffles of the bag."""
    bags = _shuffles(position.bag)
    leads = _leads_at_next_turn([replace(position, bag=bag) for bag in bags])
    return [float(lead) for lead in leads.mean(axis=0)]


def luck_of_draw(position: Position, slot: int, shuffles: int = BAG_SHUFFLES) -> list[float]:
    """Return the lead that each seat gained by the draw into `slot`, against the average draw."""
    drawn = position.table.disc[slot]
    assert drawn
    pool = (drawn, *position.bag)
    kinds, bags = sorted(set(pool)), _shuffles(pool)[:shuffles]

    def with_draw(tile: Tile, bag: tuple[Tile, ...]) -> Position:
        disc = tuple(tile if n == slot else on for n, on in enumerate(position.table.disc))
        return Position(position.table._replace(disc=disc), position.hidden, without(bag, tile))

    leads = _leads_at_next_turn([with_draw(tile, bag) for tile in kinds for bag in bags])
    leads = leads.reshape(len(kinds), shuffles, -1).mean(axis=1)
    average = np.average(leads, axis=0, weights=[pool.count(tile) for tile in kinds])
    return [float(luck) for luck in leads[kinds.index(drawn)] - average]


def _shuffles(tiles: tuple[Tile, ...]) -> list[tuple[Tile, ...]]:
    """Return fixed shuffles of the tiles.

    They ignore the true order, so the luck of a fair draw is zero on average.
    """
    return [Dice(seed).shuffled(sorted(tiles)) for seed in range(BAG_SHUFFLES)]


def _leads_at_next_turn(positions: list[Position]) -> Doubles:
    """Return the lead that each seat expects at its next turn, shape (position, seat)."""
    batch = Batch.of(positions)
    batch.score_finished_hands()
    leads = np.zeros((len(batch), batch.players))
    for _ in range(min(batch.players, batch.turns_left)):
        moves, values, _ = shipped_network(batch.players).leading(batch, 1)
        leads[:, batch.mover] = batch.leads()[:, batch.mover] + values[:, 0]
        batch.play(moves)
    if not batch.turns_left:
        leads[:] = batch.leads()
    # True leads add up to zero.
    return np.asarray(leads - leads.mean(axis=1, keepdims=True))
