"""What differs between a better move and a worse one. It uses one seat's view and no search."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.learning.coach.after_move import AfterMove, BestBuild
from game.rules.moves import Address, Move
from game.rules.scoring import best_colour
from game.rules.table import View
from game.rules.tiles import Tile


class Topic(Enum):
    POINTS = auto()
    CRANE_PASSED = auto()  # the same build, and only the better move raises a crane
    CRANE_SPENT = auto()  # only the worse move does; `worse` is what the crane adds
    COINS = auto()  # the purse, where neither of the next two is the cause
    PRICE = auto()  # the purse, where the worse move pays more for its tile
    COIN_PLOT = auto()  # the purse, where only the better move builds on a coin
    ANSWER = auto()  # an opponent's best build with a tile that they were seen to take
    OPENS = auto()  # another tile of theirs, which the worse move makes worth more
    LAST_WORD = auto()  # the next player's last move, with their final hand
    GIFT = auto()  # the tile that the next player gets free
    GIFT_LIFTED = auto()  # the same, where it is the same tile after both moves
    DENIAL = auto()  # the better move's take, which the next player could otherwise buy
    TAKEN = auto()
    FOLLOW_UP = auto()
    FINAL_HAND = auto()
    LATE_HAND = auto()  # the hand's best colour, in the last rounds but one


class Fact(NamedTuple):
    """`better` and `worse` are the two moves' figures. `weight` guesses what the gap is worth.

    The rest says whose tile it is about, where that lies, and where it would score.
    """

    topic: Topic
    weight: float
    better: int
    worse: int
    seat: int | None = None
    tile: Tile | None = None
    address: Address | None = None
    slot: int | None = None
    crane: bool = False


# What a point of each difference is worth in lead. A build that is only possible counts for less
# than one that is made. These only put facts in order, and are never shown.
ANSWER, ON_DISC, IN_HAND, COIN, CRANE = 0.65, 0.35, 0.45, 1.8, 5.0
LATE_ROUNDS = 3
# More than a crane that only adds its 4 points would weigh.
CRANE_GAP = 2
# A fact is named only if it weighs this much, and all that are named this share of the gap.
LEAST_WEIGHT, LEAST_SHARE = 0.7, 0.25
MOST_FACTS = 2


def weighty(
    view: View, better: Move, worse: Move, gap: float = 0, topics: Collection[Topic] = tuple(Topic)
) -> list[Fact]:
    """The facts that speak for `better`, weightiest first; none if they do not explain the gap."""
    found = [fact for fact in differences(view, better, worse) if fact.weight >= LEAST_WEIGHT]
    found = [fact for fact in found if fact.topic in topics]
    found = sorted(found, key=lambda fact: -fact.weight)[:MOST_FACTS]
    found = [fact for fact in found if fact.weight >= found[0].weight / 3]
    return found if sum(fact.weight for fact in found) >= LEAST_SHARE * gap else []


def differences(view: View, better: Move, worse: Move) -> Iterator[Fact]:
    """Those that speak for `worse` have a weight below zero."""
    good, bad = AfterMove(view, better), AfterMove(view, worse)
    yield from _own_means(good, bad)
    yield from _own_tiles(good, bad)
    yield from _opponents(good, bad)


def _own_means(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    passed = good.move.build == bad.move.build and not bad.move.crane
    address = good.move.district, good.move.plot
    topic = Topic.CRANE_PASSED if passed else Topic.POINTS
    crane = bool(good.move.crane)
    yield Fact(
        topic, good.points - bad.points, good.points, bad.points, address=address, crane=crane
    )
    if turns := good.turns_of(good.seat):
        coins = good.own.coins, bad.own.coins
        topic, where = Topic.PRICE if bad.price > good.price else Topic.COINS, None
        if good.gains_coin and not bad.gains_coin:
            topic, where = Topic.COIN_PLOT, address
        yield Fact(topic, COIN * (coins[0] - coins[1]), *coins, good.seat, address=where)
        if bad.move.crane and not crane and turns >= good.own.cranes:
            adds = bad.crane_points
            yield Fact(Topic.CRANE_SPENT, CRANE * min(1, turns / 4), turns, adds, good.seat)


def _own_tiles(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    seat, turns = good.seat, good.turns_of(good.seat)
    if turns < LATE_ROUNDS:
        totals = best_colour(good.hand).points, best_colour(bad.hand).points
        topic = Topic.LATE_HAND if turns else Topic.FINAL_HAND
        yield Fact(topic, (totals[0] - totals[1]) / (1 + turns / 2), *totals, seat)
    if not turns:
        return
    same = good.taken == bad.taken
    kept = [each.shot(seat, each.hand if same else each.kept) for each in (good, bad)]
    plain = _for_us(Topic.FOLLOW_UP, seat, *kept)
    # A crane counts only where it makes the difference, and is not the one that was just kept.
    lifted = [each.shot(seat, each.hand if same else each.kept, True) for each in (good, bad)]
    craned = _for_us(Topic.FOLLOW_UP, seat, *lifted)
    counts = good.own.cranes == bad.own.cranes and craned.weight > plain.weight + CRANE_GAP
    yield craned if counts and craned.crane else plain
    if not same:
        taken = [each.shot(seat, [each.taken]) for each in (good, bad)]
        yield _for_us(Topic.TAKEN, seat, *taken)._replace(slot=good.move.take)


def _for_us(topic: Topic, seat: int, good: BestBuild, bad: BestBuild) -> Fact:
    weight = IN_HAND * (good.points - bad.points)
    return Fact(
        topic, weight, good.points, bad.points, seat, good.tile, good.address, crane=good.crane
    )


def _opponents(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    table, following = bad.table, bad.table.mover
    # An opponent's point counts against a lead over the others' mean by this much.
    share = 1 / (len(table.seats) - 1)

    def against_us(topic: Topic, worth: float, seat: int, low: int, high: BestBuild) -> Fact:
        weight = worth * share * (high.points - low)
        where = high.tile, high.address
        return Fact(topic, weight, low, high.points, seat, *where, crane=high.crane)

    for seat in range(len(table.seats)):
        if seat == following and good.last_word is not None and bad.last_word is not None:
            yield against_us(Topic.LAST_WORD, 1, seat, good.last_word, BestBuild(bad.last_word))
        elif seat != good.seat and good.turns_of(seat):
            best = against_us(
                Topic.ANSWER, ANSWER, seat, good.answer(seat).points, bad.answer(seat)
            )
            each = [
                against_us(Topic.OPENS, IN_HAND, seat, good.shot(seat, [tile]).points, shot)
                for tile in table.seats[seat].seen
                for shot in [bad.shot(seat, [tile])]
            ]
            # Of two facts about the same kind of tile, only the weightier.
            ranked = sorted([best, *each], key=lambda fact: (-fact.weight, -fact.worse))
            kinds = {fact.tile and fact.tile[:2]: fact for fact in reversed(ranked)}
            yield from kinds.values() if good.turns_of(seat) > 1 else [best]
    if good.turns_of(following) > 1:
        topic = Topic.GIFT_LIFTED if good.gift.tile == bad.gift.tile else Topic.GIFT
        gift = against_us(topic, ON_DISC, following, good.gift.points, bad.gift)
        yield gift._replace(slot=table.mayor)
        slot = good.move.take
        if table.disc[slot] and 0 < table.price(slot) <= table.seats[following].coins:
            # Buying it gains only what it has over the free tile, and costs coins.
            wanted = bad.shot(following, [good.taken])
            denial = against_us(Topic.DENIAL, ON_DISC, following, bad.gift.points, wanted)
            yield denial._replace(weight=max(0, denial.weight - ON_DISC * share), slot=slot)
