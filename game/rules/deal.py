"""Set-up."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.board import PRICES, SLOTS, Board, Offer, Plot, Reward
from game.rules.dice import Dice
from game.rules.position import Position
from game.rules.table import HAND, Seat, Table, View
from game.rules.tiles import Tile

MAX_DEAL = 999_999_999


class Deal(NamedTuple):
    """The mayor's slot, and the tiles in the order of drawing: disc, hands, refills."""

    mayor: int
    tiles: tuple[Tile, ...]


def numbered_deal(board: Board, number: int) -> Deal:
    dice = Dice(number)
    tiles = dice.shuffled(board.tiles())
    return Deal(dice.below(SLOTS), tiles)


def start(board: Board, players: int, deal: Deal) -> Position:
    table = Table(
        board=board,
        built=tuple((None,) * len(district.plots) for district in board.districts),
        raised=(None,) * len(board.districts),
        disc=deal.tiles[:SLOTS],
        mayor=deal.mayor,
        seats=(Seat(),) * players,
        turn=0,
    )
    rest = deal.tiles[SLOTS:]
    hands = tuple(rest[seat * HAND : (seat + 1) * HAND] for seat in range(players))
    return Position(table, hands, rest[players * HAND :])


def guess(view: View, dice: Dice) -> Position:
    """A position that fits the view, with the unseen tiles dealt afresh."""
    unseen = dice.shuffled(sorted(view.unseen().elements()))
    hands = []
    for number, seat in enumerate(view.table.seats):
        if number == view.seat:
            hands.append(view.hidden)
        else:
            count = HAND - len(seat.seen)
            hands.append(unseen[:count])
            unseen = unseen[count:]
    return Position(view.table, tuple(hands), unseen)


def with_both_offers(board: Board) -> Board:
    """The reading of the rules in which the builder chooses the crane's reward."""
    both = (Offer(1, Reward.FOUR), Offer(2, Reward.DOUBLE))
    return replace(board, districts=tuple(replace(d, cranes=both) for d in board.districts))


def shuffled_city(board: Board, number: int) -> Board:
    """The board's own plots and offers, dealt out anew over its districts."""
    dice = Dice(~number)
    plots = iter(dice.shuffled(plot for district in board.districts for plot in district.plots))
    offers = dice.shuffled(district.cranes for district in board.districts)
    districts = tuple(
        replace(district, plots=tuple(next(plots) for _ in district.plots), cranes=cranes)
        for district, cranes in zip(board.districts, offers, strict=True)
    )
    return replace(board, districts=districts)


def any_board(board: Board, dice: Dice) -> Board:
    """A board with the same names, drawn from all that the format allows."""
    mix = [plot for plot in Plot for _ in range(1 + dice.below(4))]
    rewards = ([Reward.FOUR], [Reward.DOUBLE], list(Reward))
    districts = tuple(
        replace(
            district,
            plots=tuple(dice.choice(mix) for _ in district.plots),
            cranes=tuple(Offer(dice.choice(PRICES), reward) for reward in dice.choice(rewards)),
        )
        for district in board.districts
    )
    disc = tuple(dice.choice(PRICES) for _ in board.disc)
    values = tuple(dice.choice((2, 3)) for _ in board.tile_values)
    return Board(board.name, disc, values, districts)
