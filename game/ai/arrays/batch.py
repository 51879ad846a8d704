"""Many games in lockstep, as arrays: a fast copy of the rules for search and training.

tests/ai/test_batch.py holds it to game.rules. A tile is its index in KINDS, and a colour's
three districts are in order of size.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays import vacancies
from game.ai.arrays.vacancies import Floats, Ints
from game.rules.board import DISTRICT_SIZES, SLOTS, Board
from game.rules.moves import Move
from game.rules.play import next_mayor
from game.rules.position import Position
from game.rules.table import PURSE, Table, turns_in_game
from game.rules.tiles import KINDS, Colour, Picture, Tile

COLOURS, PICTURES, SIZES = len(Colour), len(Picture), len(DISTRICT_SIZES)
TILE_INDEX = {tile: number for number, tile in enumerate(KINDS)}
EMPTY = len(KINDS)
# Each has the shape (tile,).
COLOUR_OF = np.array([list(Colour).index(tile.colour) for tile in KINDS])
PICTURE_OF = np.array([list(Picture).index(tile.picture) for tile in KINDS])
VALUE_OF = np.array([tile.value for tile in KINDS])
# Shape (tile, colour).
WORTH_BY_COLOUR = (np.eye(COLOURS)[COLOUR_OF] * VALUE_OF[:, None]).astype(np.float32)
SLOT_BITS = 1 << np.arange(SLOTS)
# Shape (filled slots as bits, mayor's slot, slot taken).
NEXT_MAYOR = np.array(
    [
        [
            [next_mayor(list(bits & SLOT_BITS > 0), mayor, take) for take in range(SLOTS)]
            for mayor in range(SLOTS)
        ]
        for bits in range(1 << SLOTS)
    ]
)


class Builds(NamedTuple):
    """The ways to build (steps A to C) in the games of a batch.

    Each array has the shape (build,).
    """

    game: Ints
    tile: Ints
    size: Ints
    option: Ints


class Moves(NamedTuple):
    """Whole moves in the games of a batch, in order of game.

    Each array has the shape (move,); `build` indexes `builds`. A player's last move includes the
    final scoring of their hand in `points`.
    """

    builds: Builds
    game: Ints
    build: Ints
    take: Ints
    points: Ints
    coins: Ints
    cranes: Ints

    def only(self, picks: Ints) -> "Moves":
        """Return the moves at these indices."""
        return Moves(self.builds, *(column[picks] for column in self[1:]))

    def in_games(self, first: int, end: int) -> "Moves":
        """Return the moves of a range of the games, which are numbered from 0 again."""
        low, high = np.searchsorted(self.builds.game, (first, end))
        game, *rest = (column[low:high] for column in self.builds)
        some = self.only(np.arange(*np.searchsorted(self.game, (first, end))))
        builds = Builds(game - first, *rest)
        return some._replace(builds=builds, game=some.game - first, build=some.build - low)

    def starts(self) -> Ints:
        """Return the index of each game's first move, shape (game,)."""
        return np.searchsorted(self.game, np.arange(self.game[-1] + 1))

    def best(self, values: Floats) -> Ints:
        """Return the index of each game's first move of the highest value, shape (game,)."""
        starts = self.starts()
        tops = np.flatnonzero(values == np.maximum.reduceat(values, starts)[self.game])
        return tops[np.searchsorted(tops, starts)]


@dataclass
class Batch:
    """Many games held as arrays, with the same number of players and all at the same turn."""

    turn: int
    vacancy: Ints  # (game, colour, size)
    matched: Ints  # (game, colour, size, picture): the values that lie there
    disc: Ints  # (game, slot): a tile, or EMPTY
    prices: Ints  # (game, slot)
    mayor: Ints  # (game,)
    scores: Ints  # (game, seat)
    coins: Ints  # (game, seat)
    cranes: Ints  # (game, seat)
    seen: Floats  # (game, seat, tile): how many
    hidden: Floats  # (game, seat, tile): how many
    in_bag: Floats  # (game, tile): how many
    bag: Ints  # (game, turn): the tile that the turn draws

    @classmethod
    def of(cls, positions: Sequence[Position]) -> "Batch":
        """Build a batch with one game for each position."""
        columns = zip(*map(_columns, positions), strict=True)
        return cls(positions[0].table.turn, *map(np.array, columns))

    def __len__(self) -> int:
        return len(self.mayor)

    def select(self, games: Ints) -> "Batch":
        """Return a batch with copies of these games."""
        return Batch(self.turn, *(getattr(self, f.name)[games] for f in fields(self)[1:]))

    @property
    def players(self) -> int:
        return int(self.scores.shape[1])

    @property
    def mover(self) -> int:
        return self.turn % self.players

    @property
    def turns_left(self) -> int:
        return turns_in_game(self.players) - self.turn

    @property
    def filled(self) -> Ints:
        """A bit mask of the slots that hold a tile, shape (game,)."""
        return np.asarray((self.disc != EMPTY) @ SLOT_BITS)

    def leads(self) -> Floats:
        """Return each seat's points over the mean of the others, shape (game, seat)."""
        others = (self.scores.sum(axis=1, keepdims=True) - self.scores) / (self.players - 1)
        return np.asarray(self.scores - others, np.float32)

    def score_finished_hands(self) -> None:
        """Add the final scoring of seats with no move left. Call once, after `of`."""
        done = max(0, self.players - self.turns_left)
        totals = (self.seen + self.hidden)[:, :done] @ WORTH_BY_COLOUR
        self.scores[:, :done] += totals.max(axis=2).astype(np.int64)

    def moves(self, every: bool = False) -> Moves:
        """Return the legal moves of every game.

        Without `every`, those that pass up a plot's bonus for nothing are left out.
        """
        hand = self.seen[:, self.mover] + self.hidden[:, self.mover]
        game, tile = _where(hand > 0)
        vacancy, purse = self.vacancy[game, COLOUR_OF[tile]], self.coins[game, self.mover, None]
        cost = (
            vacancies.COST[vacancy] if every else vacancies.SENSIBLE_COST[purse // PURSE, vacancy]
        )
        purse = np.minimum(purse + vacancies.GIVES_COIN, PURSE)
        spare = self.cranes[game, self.mover, None] - vacancies.USES_CRANE
        left = np.where(spare < 0, -1, purse)[:, None] - cost
        held, size, option = _where(left >= 0)
        coins, cranes = left[held, size, option], spare[held, option]
        game, tile = game[held], tile[held]
        matched = self.matched[game, COLOUR_OF[tile], size, PICTURE_OF[tile]]
        points = (VALUE_OF[tile] + vacancies.BONUS[option] + matched) * vacancies.CRANE_FACTOR[
            option
        ]
        points += vacancies.CRANE_BONUS[option]

        prices = np.where(self.disc == EMPTY, vacancies.IMPOSSIBLE, self.prices)
        prices[np.arange(len(self)), self.mayor] = 0
        kept = coins[:, None] - prices[game]
        build, take = _where(kept >= 0)
        builds, game, points = Builds(game, tile, size, option), game[build], points[build]
        if self.turns_left <= self.players:
            points += _best_colour(hand, builds, build, self.disc[game, take])
        return Moves(builds, game, build, take, points, kept[build, take], cranes[build])

    def after(self, moves: Moves) -> "Batch":
        """Return a batch with a game for each of the moves, with that move made."""
        games = self.select(moves.game)
        games.play(moves)
        return games

    def play(self, moves: Moves) -> None:
        """Make one move in each game, in place."""
        game, seat, take = np.arange(len(self)), self.mover, moves.take
        _, tile, size, option = (column[moves.build] for column in moves.builds)
        colour = COLOUR_OF[tile]
        self.vacancy[game, colour, size] = vacancies.VACANCY_AFTER[
            self.vacancy[game, colour, size], option
        ]
        self.matched[game, colour, size, PICTURE_OF[tile]] += VALUE_OF[tile]
        was_seen = self.seen[game, seat, tile] > 0
        self.seen[game, seat, tile] -= was_seen
        self.hidden[game, seat, tile] -= ~was_seen
        self.seen[game, seat, self.disc[game, take]] += 1
        self.scores[:, seat] += moves.points
        self.coins[:, seat] = moves.coins
        self.cranes[:, seat] = moves.cranes
        self.mayor = NEXT_MAYOR[self.filled, self.mayor, take]
        self.disc[game, take] = self.bag[:, self.turn]
        if self.turns_left > SLOTS:
            self.in_bag[game, self.bag[:, self.turn]] -= 1
        self.turn += 1


def to_move(table: Table, moves: Moves, index: int) -> Move:
    """Convert one of the moves to a rules `Move`, on the first free plot of its kind."""
    _, kind, size, option = (int(column[moves.build[index]]) for column in moves.builds)
    district = district_grid(table.board)[COLOUR_OF[kind]][size]
    printed, crane = vacancies.OPTIONS[option]
    plots = zip(table.board.districts[district].plots, table.built[district], strict=True)
    plot = list(plots).index((printed, None))
    return Move(KINDS[kind], district, plot, crane, int(moves.take[index]))


def indices_of(table: Table, moves: Moves, begun: tuple[Any, ...]) -> Ints:
    """Return the indices of one game's moves that start with `begun`, the first fields of a Move.

    A move on an equal plot counts too.
    """
    _, tile, size, option = (column[moves.build] for column in moves.builds)
    plots = table.board.districts[begun[1]].plots
    start = (plots[begun[2]], *begun[3:4])
    options = np.array([each[: len(start)] == start for each in vacancies.OPTIONS])
    fits = (
        (tile == TILE_INDEX[begun[0]])
        & (size == DISTRICT_SIZES.index(len(plots)))
        & options[option]
    )
    if len(begun) == len(Move._fields):
        fits &= moves.take == begun[-1]
    return np.flatnonzero(fits)


def district_grid(board: Board) -> list[list[int]]:
    """Return the districts' numbers, indexed by colour and size."""
    number = {(d.colour, len(d.plots)): n for n, d in enumerate(board.districts)}
    return [[number[colour, size] for size in DISTRICT_SIZES] for colour in Colour]


def _where(mask: NDArray[np.bool_]) -> list[Ints]:
    """Return the same as np.nonzero, which is much slower with more than one axis."""
    rest, places = np.flatnonzero(mask), []
    for length in mask.shape[:0:-1]:
        outer = rest // length
        places.append(rest - outer * length)
        rest = outer
    return [rest, *reversed(places)]


def _best_colour(hands: Floats, builds: Builds, build: Ints, taken: Ints) -> Ints:
    """Return the final scoring of the hand that each move leaves, shape (move,).

    `hands` has the shape (game, tile), and `build` and `taken` the shape (move,).
    """
    totals = (hands @ WORTH_BY_COLOUR).astype(np.int64).T.take(builds.game, axis=1)
    totals[COLOUR_OF[builds.tile], np.arange(len(builds.tile))] -= VALUE_OF[builds.tile]
    with_taken = totals[COLOUR_OF[taken], build] + VALUE_OF[taken]
    return np.asarray(np.maximum(totals.max(axis=0)[build], with_taken))


def _counts(tiles: Sequence[Tile]) -> Floats:
    """Return how many there are of each kind of tile, shape (tile,)."""
    kinds = np.array([TILE_INDEX[tile] for tile in tiles], np.int64)
    return np.bincount(kinds, minlength=len(KINDS)).astype(np.float32)


def _columns(position: Position) -> tuple[Any, ...]:
    """Return a position's values in the order of Batch's fields."""
    table = position.table
    grid = district_grid(table.board)
    draws = [EMPTY] * table.turn + [TILE_INDEX[tile] for tile in position.bag]

    def matched(district: int) -> list[int]:
        tiles = [tile for tile in table.built[district] if tile]
        return [sum(t.value for t in tiles if t.picture == picture) for picture in Picture]

    return (
        [[vacancies.vacancy_of(table, district) for district in row] for row in grid],
        [[matched(district) for district in row] for row in grid],
        [TILE_INDEX[tile] if tile else EMPTY for tile in table.disc],
        table.board.disc,
        table.mayor,
        [seat.score for seat in table.seats],
        [seat.coins for seat in table.seats],
        [seat.cranes for seat in table.seats],
        [_counts(seat.seen) for seat in table.seats],
        [_counts(tiles) for tiles in position.hidden],
        _counts(position.bag),
        draws + [EMPTY] * (turns_in_game(len(table.seats)) - len(draws)),
    )
