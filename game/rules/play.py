"""Steps A to F of a turn, and the end."""

from collections.abc import Sequence
from typing import TypeVar

from game.rules.board import SLOTS, Reward
from game.rules.events import Built, CraneRaised, Event, HandScored, MayorMoved, Refilled, Taken
from game.rules.moves import Move, Refusal, crane_cost, why_illegal
from game.rules.position import Position
from game.rules.scoring import best_colour, score_build
from game.rules.table import Seat, Table, View
from game.rules.tiles import Tile, without

T = TypeVar("T")


class IllegalMoveError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def play(position: Position, move: Move) -> tuple[Position, tuple[Event, ...]]:
    """The position after a legal move, and the move's events."""
    result = after(position, move)
    events = foreseeable(position.table, move)
    if position.bag:
        events.append(Refilled(move.take, position.bag[0]))
    if result.table.over:
        hands = [result.hand(number) for number in range(len(result.hidden))]
        events.extend(HandScored(n, hand, best_colour(hand)) for n, hand in enumerate(hands))
    return result, tuple(events)


def after(position: Position, move: Move) -> Position:
    """The position after a legal move. Applying its events gives the same table, more slowly."""
    table, hidden, bag = position.table, position.hidden, position.bag
    board, built, raised, disc, mayor, seats, turn = table
    seat, (tile, district, plot, crane, take) = table.mover, move
    if refusal := why_illegal(View(table, seat, hidden[seat]), move):
        raise IllegalMoveError(refusal)

    score, _, cranes, seen = seats[seat]
    if counts_as_seen(table, tile):
        seen = without(seen, tile)
    else:
        hidden = _put(hidden, seat, without(hidden[seat], tile))
    build = score_build(table, tile, district, plot)
    built = _put(built, district, _put(built[district], plot, tile))
    score, coins = score + build.points, build.coins - table.price(take)
    if crane:
        score, coins = score + build.crane_points(crane), coins - crane_cost(table, district, crane)
        cranes, raised = cranes - 1, _put(raised, district, seat)
    taken = disc[take]
    assert taken
    seats = _put(seats, seat, Seat(score, coins, cranes, (*seen, taken)))
    mayor, disc = next_mayor(disc, mayor, take), _put(disc, take, bag[0] if bag else None)
    return Position(Table(board, built, raised, disc, mayor, seats, turn + 1), hidden, bag[1:])


def counts_as_seen(table: Table, tile: Tile) -> bool:
    """Of two equal tiles in the mover's hand, the one that was seen to be taken is built."""
    return tile in table.seats[table.mover].seen


def building(
    table: Table, tile: Tile, district: int, plot: int, crane: Reward | None
) -> list[Event]:
    """The events of steps A to C, which reveal nothing and so can be shown and taken back."""
    build = score_build(table, tile, district, plot)
    was_seen = counts_as_seen(table, tile)
    events: list[Event] = [Built(table.mover, tile, district, plot, build, was_seen)]
    if crane and (offer := table.board.districts[district].offer(crane)):
        points = build.crane_points(crane)
        events.append(CraneRaised(table.mover, district, offer, points, build.points + points))
    return events


def foreseeable(table: Table, move: Move) -> list[Event]:
    """The events of steps A to E: all that a legal move brings about, but for the draw."""
    events = building(table, move.tile, move.district, move.plot, move.crane)
    taken = table.disc[move.take]
    assert taken
    events.append(Taken(table.mover, move.take, taken, table.price(move.take)))
    slot = next_mayor(table.disc, table.mayor, move.take)
    if slot != table.mayor:
        events.append(MayorMoved(table.mayor, slot))
    return events


def next_mayor(filled: Sequence[object], mayor: int, take: int) -> int:
    """Step E. The slot just emptied is not refilled yet, so he passes over it."""
    for step in range(1, SLOTS):
        if filled[slot := (mayor + step) % SLOTS] and slot != take:
            return slot
    return mayor


def apply(table: Table, event: Event) -> Table:
    """The table after one event. Final scoring is not marked on it: see `scores`."""
    match event:
        case Built(seat, tile, district, plot, build, was_seen):
            score, _, cranes, seen = table.seats[seat]
            seen = without(seen, tile) if was_seen else seen
            seats = _put(table.seats, seat, Seat(score + build.points, build.coins, cranes, seen))
            built = _put(table.built, district, _put(table.built[district], plot, tile))
            return table._replace(seats=seats, built=built)
        case CraneRaised(seat, district, offer, points, _total):
            score, coins, cranes, seen = table.seats[seat]
            player = Seat(score + points, coins - offer.cost, cranes - 1, seen)
            raised = _put(table.raised, district, seat)
            return table._replace(seats=_put(table.seats, seat, player), raised=raised)
        case Taken(seat, slot, tile, price):
            score, coins, cranes, seen = table.seats[seat]
            seats = _put(table.seats, seat, Seat(score, coins - price, cranes, (*seen, tile)))
            return table._replace(seats=seats, disc=_put(table.disc, slot, None))
        case MayorMoved(_, slot):
            return table._replace(mayor=slot)
        case Refilled(slot, tile):
            return table._replace(disc=_put(table.disc, slot, tile))
        case HandScored():
            return table


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
