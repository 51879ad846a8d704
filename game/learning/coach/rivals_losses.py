"""The facts in which a better move leaves an opponent less. Only tiles that all have seen count."""

from collections.abc import Iterator

from game.learning.coach.after_move import AfterMove, Prospect
from game.learning.coach.facts import Fact, Measure, Topic
from game.rules.board import Plot

# An opponent's crane is named only if it widens the difference by more than this.
CRANE_MATTERS = 2


def tiles_held(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """After the better build, a tile in an opponent's hand scores less."""
    for seat, rival in enumerate(good.before.seats):
        for tile in sorted(set(rival.seen)) if seat != good.seat and good.turns_of(seat) else ():
            # With two tiles of one kind, taking only one away would leave the threat.
            alike = {each for each in rival.seen if each.kind == tile.kind}
            effect = sum(good.owed_to_held(seat, t) - bad.owed_to_held(seat, t) for t in alike)
            low, high = (each.best(seat, [tile]) for each in (good, bad))
            topic = _how_it_is_held_down(good, bad, high)
            lower, higher = (each.best(seat, [tile], cranes=True) for each in (good, bad))
            widens = higher.points - lower.points > high.points - low.points + CRANE_MATTERS
            if higher.has_crane and not lower.has_crane and widens:
                topic, low, high = Topic.STOPS_CRANE, lower, higher
            if low.points < high.points and tile == max(alike):
                yield Fact(topic, Measure.RIVALS_BUILD, effect, low, high, high, seat)


def tiles_on_the_disc(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """After the better build, a tile that the next player could take scores less."""
    seat = bad.table.mover
    for slot, tile in enumerate(bad.table.disc) if bad.turns_of(seat) > 1 else ():
        if tile and good.table.disc[slot] and bad.table.price(slot) <= bad.table.seats[seat].coins:
            low, high = (each.best(seat, [tile]) for each in (good, bad))
            if low.points < high.points:
                effect, topic = _effect(good, bad, slot), Topic.DISC_TILE_HELD_DOWN
                yield Fact(topic, Measure.RIVALS_BUILD, effect, low, high, high, seat, slot)


def tiles_left(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """The better take keeps a good tile from the next player, as a gift or for sale."""
    seat, gift, taken = bad.table.mover, bad.table.mayor, good.move.take
    if bad.turns_of(seat) < 2:
        return
    low, high = (
        each.best(seat, filter(None, [each.table.disc[each.table.mayor]])) for each in (good, bad)
    )
    if low.points < high.points and low.tile != high.tile:
        effect = _effect(good, bad, gift)
        effect += _effect(good, bad, good.table.mayor) * (good.table.mayor != bad.move.take)
        yield Fact(Topic.GIFT, Measure.RIVALS_BUILD, effect, low, high, high, seat, gift)
    if bad.table.disc[taken] and 0 < bad.table.price(taken) <= bad.table.seats[seat].coins:
        wanted, effect = bad.best(seat, [good.taken]), -bad.owed_to_slot(taken)
        if good.taken not in good.table.disc:
            none = Prospect(0)
            yield Fact(
                Topic.DENIAL, Measure.RIVALS_BUILD, effect, none, wanted, wanted, seat, taken
            )


def last_word(good: AfterMove, bad: AfterMove) -> Iterator[Fact]:
    """The better move leaves the next player less for their last move and final hand."""
    low, high = good.last_word, bad.last_word
    if low is not None and high is not None and low < high:
        # An opponent's point counts against a lead over the others' mean by this much.
        effect = (high - low) / (len(good.table.seats) - 1)
        figures = Prospect(low), Prospect(high), Prospect(high)
        yield Fact(Topic.LAST_WORD, Measure.RIVALS_ENDING, effect, *figures, good.table.mover)


def _effect(good: AfterMove, bad: AfterMove, slot: int) -> float:
    return good.owed_to_slot(slot) - bad.owed_to_slot(slot)


def _how_it_is_held_down(good: AfterMove, bad: AfterMove, threat: Prospect) -> Topic:
    if not (threat.tile and threat.address):
        return Topic.HOLDS_DOWN
    district, plot = threat.address
    if bad.move.district == district and bad.move.tile.picture == threat.tile.picture:
        feeds_too = good.move.district == district and good.move.tile.kind == threat.tile.kind
        if not feeds_too:
            return Topic.NO_MATCH
    if good.move.district != district:
        return Topic.HOLDS_DOWN
    if None not in good.table.built[district]:
        return Topic.FILLS_DISTRICT
    wanted_bonus = good.table.board.districts[district].plots[plot] == Plot.POINTS
    return Topic.TAKES_BONUS if good.build.bonus and wanted_bonus else Topic.HOLDS_DOWN
