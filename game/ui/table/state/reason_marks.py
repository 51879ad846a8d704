"""Lighting what a coach's card speaks of: a move, its reason, or the figure that is pointed at."""

from dataclasses import replace

from game.learning.coach.after_move import Prospect
from game.learning.coach.columns import FigureColumn, columns_of
from game.learning.coach.comparison import TAKE, Comparison
from game.learning.coach.facts import Fact, Measure, Topic
from game.rules.moves import Move
from game.rules.scoring import score_build
from game.ui.table import ids
from game.ui.table.state.lights import Lights, Note, move_ids
from game.ui.table.state.shown import Shown

OF_A_BUILD = (Measure.NEXT_BUILD, Measure.RIVALS_BUILD)


def is_a_figure(id: str) -> bool:
    return ids.parse(id)[0] == "figure"


def card_lights(comparison: Comparison, start: Shown, pointed: str, worse: bool = False) -> Lights:
    """The better move or else the `worse`, with its reason. `start` is the table before it."""
    columns, column = columns_of(comparison), None
    match ids.parse(pointed):
        case "figure", row, which:
            worse = row == "worse"
            column = columns[which] if isinstance(which, int) and which < len(columns) else None
    move = (comparison.worse if worse and comparison.worse else comparison.better).move
    if column:
        return _figure_lights(comparison, column, move, worse, start)
    pieces = move_ids(start, move)
    pieces = pieces if comparison.steps_made > TAKE or not worse else pieces[:2]
    lights = Lights(ghost=move, spotlight=pieces[-1:] if comparison.step == TAKE else pieces)
    fact = comparison.fact
    if fact and (fact.measure in OF_A_BUILD or fact.topic == Topic.COIN_TOWARDS_CRANE):
        named, threat = fact.named, fact.is_about_a_rival
        # A bare frame round a plot would read as "build here", so the plot gets the figure.
        free = named.address and named.address != move.address
        tagged = [ids.plot(named.address)] if named.address and free else []
        holder, points = _holder(named, fact, start), str(named.points)
        notes = [Note(id, points, threat) for id in tagged]
        notes += [Note(id, "" if tagged else points, threat) for id in holder]
        return replace(lights, notes=tuple(notes))
    return lights


def _figure_lights(
    comparison: Comparison, column: FigureColumn, move: Move, worse: bool, start: Shown
) -> Lights:
    """The pieces that one figure is counted from."""
    figure, mover = column.worse if worse else column.better, start.table.mover
    seat = comparison.fact.seat if comparison.fact and column.decides else mover
    held, plot, *crane, slot = move_ids(start, move)
    hand = tuple(ids.held(seat, n, start.viewer) for n in range(len(start.racks[seat])))
    build = score_build(start.table, *move.build)
    match column.measure:
        case Measure.POINTS:
            matches = frozenset((move.district, each.plot) for each in build.matches)
            note = Note(plot, str(figure.points))
            return Lights(ghost=move, glowing=matches, spotlight=(plot, *crane), notes=(note,))
        case Measure.COINS:
            paid = [slot] * bool(start.table.price(move.take))
            pieces = (ids.seat(mover), *[plot] * build.coin, *crane, *paid)
        case Measure.CRANES:
            pieces = (ids.seat(mover), *crane)
        case Measure.NEXT_BUILD | Measure.RIVALS_BUILD if figure.address and comparison.fact:
            note = Note(ids.plot(figure.address), str(figure.points), seat != mover)
            pieces = (*_holder(figure, comparison.fact, start), note.id)
            return Lights(ghost=move, spotlight=pieces, notes=(note,))
        case Measure.RIVALS_BUILD:
            pieces = (slot,)
        case Measure.RIVALS_ENDING:
            pieces = hand
        case _:
            pieces = (*(id for id in hand if id != held), slot)
    return Lights(ghost=move, spotlight=pieces)


def _holder(prospect: Prospect, fact: Fact, shown: Shown) -> list[str]:
    """The id of a build's tile: in the slot that the fact is about, a hand, or else on the disc."""
    seat = fact.seat
    if fact.slot is not None and shown.table.disc[fact.slot] == prospect.tile:
        return [ids.disc(fact.slot)]
    hand = [
        ids.held(seat, place, shown.viewer)
        for place, tile in enumerate(shown.tiles_of(seat))
        if tile and tile == prospect.tile
    ]
    disc = [
        ids.disc(n) for n, tile in enumerate(shown.table.disc) if tile and tile == prospect.tile
    ]
    return (hand or disc)[:1]
