"""The facts in which a better move gives the mover more: points, coins, cranes and tiles.

Each function is asked about one step of the turn, and names only what that step brings about.
"""

from collections.abc import Iterator

from game.learning.coach.after_move import AfterMove, Prospect, prospects
from game.learning.coach.facts import Fact, Measure, Topic
from game.rules.board import Reward
from game.rules.scoring import best_colour

# With fewer turns than this left, the colours of a hand begin to matter.
LATE_TURNS = 4


def points_now(good: AfterMove, bad: AfterMove, with_cranes: bool) -> Iterator[Fact]:
    """Without cranes, as while the crane is still to be chosen, only the builds are compared."""
    ours, theirs = (each.points if with_cranes else each.build.points for each in (good, bad))
    if ours <= theirs:
        return
    causes = {
        Topic.CRANE_RAISED: (good.crane_points - bad.crane_points) * with_cranes,
        Topic.MATCHES: good.build.matched - bad.build.matched,
        Topic.BONUS_PLOT: good.build.bonus - bad.build.bonus,
    }
    topic = max(causes, key=causes.__getitem__)
    topic = topic if 2 * causes[topic] >= ours - theirs else Topic.POINTS
    made = Prospect(ours, good.move.tile, good.move.address)
    other = Prospect(theirs, bad.move.tile, bad.move.address)
    named = made._replace(points=good.crane_points) if topic == Topic.CRANE_RAISED else made
    yield Fact(topic, Measure.POINTS, ours - theirs, made, other, named, good.seat)


def crane_kept(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """The worse move spends a crane that has a better use."""
    seat, adds = good.seat, bad.crane_points
    if good.move.crane or not bad.move.crane or not good.turns_of(seat):
        return
    effect = _worth(good, bad, "cranes") + max(0, _worth(good, bad, "coins"))
    left, cost = (Prospect(good.own.cranes), Prospect(bad.own.cranes)), good.points - bad.points
    fact = Fact(Topic.CRANE_FOR_LATER, Measure.CRANES, effect, *left, Prospect(adds), seat)
    fact = fact._replace(cost=max(0, -cost))
    coming = good.best(seat, good.hand, cranes=True)
    without = bad.best(seat, bad.hand, cranes=True)
    adds_then = coming.points - good.best(seat, filter(None, [coming.tile])).points
    if coming.has_crane and adds_then > adds and coming.points > without.points:
        topic, measure = Topic.CRANE_FOR_NEXT_TURN, Measure.NEXT_BUILD
        yield fact._replace(
            topic=topic, measure=measure, better=coming, worse=without, named=coming
        )
        return
    districts = zip(good.table.board.districts, good.table.raised, good.table.built, strict=True)
    if any(d.offer(Reward.DOUBLE) and by is None and None in built for d, by, built in districts):
        yield fact


def coins_gained(good: AfterMove, bad: AfterMove, earned: bool) -> Iterator[Fact]:
    """The better move leaves more coins, by its plot if they are `earned`, and what those buy."""
    seat, rich, poor = good.seat, good.own.coins, bad.own.coins
    if rich <= poor or not good.turns_of(seat):
        return
    purses, effect = (Prospect(rich), Prospect(poor)), _worth(good, bad, "coins")
    fact = Fact(Topic.COIN_FOR_LATER_TILE, Measure.COINS, effect, *purses, Prospect(0), seat)
    fact = fact._replace(earns_coin=earned)
    dear = (
        each for each in prospects(good.table, seat, good.hand) if (each.crane_cost or 0) > poor
    )
    aim = max(dear, key=lambda each: each.points, default=None)
    otherwise = bad.best(seat, bad.hand, cranes=True)
    if aim and (aim.crane_cost or 0) <= rich and aim.points > otherwise.points:
        topic, measure = Topic.COIN_FOR_NEXT_CRANE, Measure.NEXT_BUILD
        yield fact._replace(topic=topic, measure=measure, better=aim, worse=otherwise, named=aim)
    elif aim and ((aim.crane_cost or 0) <= rich or good.turns_of(seat) > 1):
        yield fact._replace(topic=Topic.COIN_TOWARDS_CRANE, named=aim)
    elif rich >= min(good.table.board.disc) and good.table.turns_left > len(good.table.seats):
        yield fact


def tile_taken(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """The better move takes a tile that scores more, or that goes with one in the hand."""
    seat, slot, tile = good.seat, good.move.take, good.taken
    if tile == bad.taken or not good.turns_of(seat):
        return
    effect = _worth_of_the_take(good, bad)
    ours, theirs = good.best(seat, [tile]), bad.best(seat, [bad.taken])
    alike = [sum(t.kind == tile.kind for t in each.hand) for each in (good, bad)]
    pairs = alike[0] > max(1, alike[1]) and good.turns_of(seat) > 1
    if ours.points > theirs.points + pairs:
        yield Fact(Topic.TAKEN, Measure.NEXT_BUILD, effect, ours, theirs, ours, seat, slot)
    elif pairs:
        ours, theirs = (Prospect(count, tile) for count in alike)
        yield Fact(Topic.PAIR, Measure.ALIKE, effect, ours, theirs, ours, seat, slot)


def tiles_kept(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """After the better build, a tile that stays in the hand scores more."""
    seat, given_up = good.seat, max(0, bad.points - good.points)
    if not good.turns_of(seat):
        return
    for tile in sorted(set(good.kept)):
        ours = good.best(seat, [tile])
        if tile in bad.kept:
            effect = good.owed_to_held(seat, tile) - bad.owed_to_held(seat, tile)
            theirs = bad.best(seat, [tile])
        else:
            # The worse move builds this tile, and keeps the one that the better move builds.
            effect = good.owed_to_held(seat, tile) - bad.owed_to_held(seat, good.move.tile)
            theirs = bad.best(seat, [good.move.tile])
        matches = tile.kind == good.move.tile.kind and _district(ours) == good.move.district
        waits = tile not in bad.kept and ours.points >= bad.build.points > good.build.points
        topic = Topic.SET_UP if matches else Topic.WAITS if waits else Topic.KEPT
        if ours.points > theirs.points:
            cost = given_up * (tile not in bad.kept)
            yield Fact(topic, Measure.NEXT_BUILD, effect, ours, theirs, ours, seat, cost=cost)


def coin_while_a_tile_waits(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """The better build earns a coin for the disc, and the points that it passes up come later.

    By itself a coin seems too little for those points, unless it buys something that scores.
    """
    waiting = [fact for fact in tiles_kept(good, bad) if fact.topic == Topic.WAITS]
    if not waiting or good.build.coins <= bad.build.coins:
        return
    if good.price > bad.build.coins:
        scores = any(fact.topic == Topic.TAKEN for fact in tile_taken(good, bad))
        effects = [] if scores else [_worth_of_the_take(good, bad)]
    else:
        coins = coins_gained(good, bad, earned=True)
        effects = [fact.effect for fact in coins if fact.topic == Topic.COIN_FOR_LATER_TILE]
    for effect in effects:
        if effect > (gain := max(0, waiting[0].effect - waiting[0].cost)):
            topic = Topic.WAITS_FOR_A_COIN
            yield waiting[0]._replace(topic=topic, effect=effect + gain, cost=0, earns_coin=True)


def final_hand(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """Near the end, the better move leaves more points of one colour in the hand."""
    seat, turns = good.seat, good.turns_of(good.seat)
    ours, theirs = (Prospect(best_colour(each.hand).points) for each in (good, bad))
    if turns >= LATE_TURNS or ours.points <= theirs.points:
        return

    def owed_to_the_colour(after: AfterMove) -> float:
        colour = best_colour(after.hand).colour
        kept = (after.owed_to_held(seat, tile) for tile in after.kept if tile.colour == colour)
        return sum(kept) + after.owed_to_slot(after.move.take) * (after.taken.colour == colour)

    effect: float = ours.points - theirs.points
    if turns:
        effect = min(effect, owed_to_the_colour(good) - owed_to_the_colour(bad))
    topic = Topic.LATE_HAND if turns else Topic.FINAL_HAND
    yield Fact(topic, Measure.HAND, effect, ours, theirs, ours, seat)


def _district(prospect: Prospect) -> int | None:
    return prospect.address[0] if prospect.address else None


def _worth_of_the_take(good: AfterMove, bad: AfterMove) -> float:
    """Either it is the better of the two tiles taken, or it would not stay on the disc for long."""
    slot = good.move.take
    return good.owed_to_slot(slot) - min(bad.owed_to_slot(bad.move.take), bad.owed_to_slot(slot))


def _worth(good: AfterMove, bad: AfterMove, means: str) -> float:
    """What the better move's extra "coins" or "cranes" are worth: the mean over both moves."""
    more, fewer = getattr(good.own, means), getattr(bad.own, means)
    rows: list[tuple[float, ...]] = [getattr(each.influences, means) for each in (good, bad)]
    return float(sum(row[more] - row[fewer] for row in rows) / len(rows))
