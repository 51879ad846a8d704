"""Points and coins, item by item."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.board import Plot, Reward
from game.rules.position import Position
from game.rules.table import PURSE, Table
from game.rules.tiles import Colour, Tile

PLOT_POINTS = 2
CRANE_POINTS = 4


class MatchingTile(NamedTuple):
    """A tile with the same picture that already lies in the district."""

    plot: int
    value: int


class Build(NamedTuple):
    """What steps A and B give. `coins` is the purse after them."""

    value: int
    bonus: int
    matches: tuple[MatchingTile, ...]
    coin: bool
    coin_lost: bool
    coins: int

    @property
    def matched(self) -> int:
        return sum([match.value for match in self.matches])

    @property
    def points(self) -> int:
        return self.value + self.bonus + self.matched

    def crane_points(self, reward: Reward | None) -> int:
        if reward is None:
            return 0
        return CRANE_POINTS if reward == Reward.FOUR else self.points


def score_build(table: Table, tile: Tile, district: int, plot: int) -> Build:
    """What the seat to move would get for the tile on that plot."""
    printed = table.board.districts[district].plots[plot]
    matches: tuple[MatchingTile, ...] = ()
    for place, other in enumerate(table.built[district]):
        if other and other.picture == tile.picture:
            matches += (MatchingTile(place, other.value),)
    coin = printed == Plot.COIN
    coins = coins_after_building(table, district, plot)
    bonus = PLOT_POINTS if printed == Plot.POINTS else 0
    coin_lost = coin and coins == table.seats[table.mover].coins
    return Build(tile.value, bonus, matches, coin, coin_lost, coins)


def coins_after_building(table: Table, district: int, plot: int) -> int:
    """The purse of the seat to move, once it has built on that plot."""
    coins = table.seats[table.mover].coins
    return coins + (coins < PURSE and table.board.districts[district].plots[plot] == Plot.COIN)


class BestColour(NamedTuple):
    colour: Colour
    points: int


def best_colour(hand: Iterable[Tile]) -> BestColour:
    """The final scoring of a hand."""
    totals = dict.fromkeys(Colour, 0)
    for tile in hand:
        totals[tile.colour] += tile.value
    return BestColour(*max(totals.items(), key=lambda total: total[1]))


def scores(position: Position) -> tuple[int, ...]:
    """Each seat's points, with final scoring once the game is over."""
    table = position.table
    return tuple(
        seat.score + (best_colour(position.hand(number)).points if table.over else 0)
        for number, seat in enumerate(table.seats)
    )


def winners(position: Position) -> tuple[int, ...]:
    """The seats with most points; none until the game is over."""
    if not position.table.over:
        return ()
    points = scores(position)
    return tuple(seat for seat, score in enumerate(points) if score == max(points))
