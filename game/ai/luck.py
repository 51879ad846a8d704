"""Expected leads and luck, for a review. Unlike an opponent, this sees every hand."""

from dataclasses import replace

import numpy as np

from game.ai.arrays.batch import Batch
from game.ai.arrays.vacancies import Doubles
from game.ai.network.model import shipped_network
from game.rules.dice import Dice
from game.rules.position import Position
from game.rules.tiles import Tile, without

SHUFFLES = 3


def expected_leads(position: Position) -> list[float]:
    bags = _shuffles(position.bag)
    leads = _outlook([replace(position, bag=bag) for bag in bags])
    return [float(lead) for lead in leads.mean(axis=0)]


def luck_of_draw(position: Position, slot: int, shuffles: int = SHUFFLES) -> list[float]:
    """What the tile just drawn into `slot` changed for each seat, against the average draw."""
    drawn = position.table.disc[slot]
    assert drawn
    pool = (drawn, *position.bag)
    kinds, bags = sorted(set(pool)), _shuffles(pool)[:shuffles]

    def had_it_been(tile: Tile, bag: tuple[Tile, ...]) -> Position:
        disc = tuple(tile if n == slot else on for n, on in enumerate(position.table.disc))
        return Position(replace(position.table, disc=disc), position.hidden, without(bag, tile))

    leads = _outlook([had_it_been(tile, bag) for tile in kinds for bag in bags])
    leads = leads.reshape(len(kinds), shuffles, -1).mean(axis=1)
    average = np.average(leads, axis=0, weights=[pool.count(tile) for tile in kinds])
    return [float(luck) for luck in leads[kinds.index(drawn)] - average]


def _shuffles(tiles: tuple[Tile, ...]) -> list[tuple[Tile, ...]]:
    """They ignore the true order, so the luck of a fair draw is zero on average."""
    return [Dice(seed).shuffled(sorted(tiles)) for seed in range(SHUFFLES)]


def _outlook(positions: list[Position]) -> Doubles:
    """Shape (position, seat): the lead that each seat expects at its next turn."""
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
