"""Values the last two turns of many games at once, without playing them."""

import numpy as np

from game.ai.arrays import vacancies
from game.ai.arrays.batch import COLOUR_OF, EMPTY, PICTURE_OF, SIZES, VALUE_OF, Batch, Moves
from game.ai.arrays.vacancies import Ints
from game.rules.table import HAND, PURSE
from game.rules.tiles import COPIES, VALUES

IMPOSSIBLE_POINTS = -99


def _best_builds() -> Ints:
    base = np.arange(COPIES * max(VALUES) + 1)[:, None]
    points = ((base + vacancies.BONUS) * vacancies.CRANE_FACTOR + vacancies.CRANE_BONUS).astype(
        np.int8
    )
    best = np.empty((PURSE + 1, 2, len(vacancies.COST), len(base)), np.int8)
    for coins, has_crane in np.ndindex(best.shape[:2]):
        purse = np.minimum(coins + vacancies.GIVES_COIN, PURSE)
        possible = (purse >= vacancies.COST) & (has_crane >= vacancies.USES_CRANE)
        best[coins, has_crane] = np.where(possible[:, None], points, IMPOSSIBLE_POINTS).max(axis=2)
    return best  # type: ignore[return-value]


def _final_hands() -> Ints:
    hands = np.indices((EMPTY,) * HAND)
    colours, values = COLOUR_OF[hands], VALUE_OF[hands]
    return np.asarray(np.max([(values * (colours == one)).sum(axis=0) for one in colours], axis=0))


# Shape (coins, has a crane, vacancy, the tile's value and its matches): the most points.
BEST_BUILD = _best_builds()
# Shape (tile, tile, tile): the final scoring.
FINAL_HAND = _final_hands()


def _hand(batch: Batch, seat: int) -> Ints:
    """Return the tiles in the seat's hand, shape (place in the hand, game)."""
    counts = batch.seen[:, seat] + batch.hidden[:, seat]
    game, tile = np.nonzero(counts)
    return np.repeat(tile, counts[game, tile].astype(np.int64)).reshape(-1, HAND).T


def best_replies(batch: Batch, moves: Moves) -> Ints:
    """Return the most points that the game's last move can score after each move, shape (move,).

    The points include the last mover's final scoring.
    """
    other = batch.players - 1
    hand = _hand(batch, other)
    game, tile, size, option = moves.builds
    vacancy = vacancies.VACANCY_AFTER[batch.vacancy[game, COLOUR_OF[tile], size], option]
    coins_and_crane = batch.coins[:, other], np.minimum(batch.cranes[:, other], 1)
    games = np.arange(len(batch))
    on_disc = batch.disc.sum(axis=1) - EMPTY * (batch.disc.shape[1] - 2)
    last_tile = on_disc[moves.game] - batch.disc[moves.game, moves.take]

    replies = np.zeros(len(moves.game), np.int64)
    for place, held in enumerate(hand):
        colour, picture = COLOUR_OF[held], PICTURE_OF[held]
        base = batch.matched[games, colour, :, picture].T + VALUE_OF[held]
        points = BEST_BUILD[*coins_and_crane, batch.vacancy[games, colour].T, base]
        best = points.max(axis=0)[game]

        # Only a build in the tile's own colour changes what it scores.
        hit = np.flatnonzero(colour[game] == COLOUR_OF[tile])
        there, where = game[hit], size[hit]
        matched = base[where, there] + VALUE_OF[tile[hit]] * (
            picture[there] == PICTURE_OF[tile[hit]]
        )
        changed = BEST_BUILD[
            coins_and_crane[0][there], coins_and_crane[1][there], vacancy[hit], matched
        ]
        elsewhere = np.maximum(points[(where + 1) % SIZES, there], points[where - 1, there])
        best[hit] = np.maximum(changed, elsewhere)

        kept = (hand[(place + step) % HAND][moves.game] for step in range(1, HAND))
        np.maximum(replies, best[moves.build] + FINAL_HAND[*kept, last_tile], out=replies)
    return replies
