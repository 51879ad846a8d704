"""The reason for a hint, from facts that the player can check on the table."""

from collections.abc import Iterable
from functools import reduce

from game.i18n import _, translatable
from game.rules.moves import Move, coins_after, legal_moves, move_points
from game.rules.play import apply, building
from game.rules.position import View
from game.rules.scoring import best_colour
from game.rules.tiles import Picture, without
from game.session.prospects import best_points

# More than a crane with its 4 points is worth a second look.
COACH_LOSS = 4.0
NO_MATCH = {
    Picture.HOUSE: translatable("As far as you can see, it leaves {name} no house to match there."),
    Picture.VILLA: translatable("As far as you can see, it leaves {name} no villa to match there."),
    Picture.PARK: translatable("As far as you can see, it leaves {name} no park to match there."),
}


def reason(view: View, move: Move, next_name: str) -> str:
    """The move's points, and the weightiest other thing to be said for it."""
    points = move_points(view.table, move)
    opening = _("Scores {points} now, with a crane.") if move.crane else _("Scores {points} now.")
    _weight, sentence, fields = max(_merits(view, move), key=lambda merit: merit[0])
    return f"{opening.format(points=points)} {sentence.format(name=next_name, **fields)}".strip()


def _merits(view: View, move: Move) -> Iterable[tuple[float, str, dict[str, int]]]:
    table, taken = view.table, view.table.disc[move.take]
    assert taken
    after = reduce(apply, building(table, *move[:4]), table)
    kept = without(view.hand, move.tile)
    if table.round == table.rounds:
        final = best_colour((*kept, taken)).points
        yield 0, _("Your hand then adds {points} at the end."), {"points": final}
        return
    yield 0, "", {}
    rival = (view.seat + 1) % len(table.seats)
    theirs = table.seats[rival].seen
    before, then = best_points(table, theirs), best_points(after, theirs)
    if then < before:
        sentence = _("It cuts the best build that {name} is known to have from {before} to {then}.")
        yield before - then + 1, sentence, {"before": before, "then": then}
    if (worth := best_points(after, [taken])) > taken.value + 2:
        yield worth - 4, _("The tile you take could score {points} later."), {"points": worth}
    if (follow := best_points(after, kept)) > best_points(table, kept):
        yield follow - 4, _("It sets up {points} for another of your tiles."), {"points": follow}
    if follow >= move_points(table, move) + 3:
        yield 2.5, _("You keep a tile that could score {points} later."), {"points": follow}
    if not move.crane and any(other.crane for other in legal_moves(view) if other[:3] == move[:3]):
        yield 1.75, _("It saves your crane for a better moment."), {}
    if coins_after(table, move) > table.seats[view.seat].coins:
        yield 1.5, _("It earns a coin for a crane or a better tile."), {}
    alike = [tile for tile in theirs if tile[:2] == move.tile[:2]]
    if not alike and None in after.built[move.district]:
        yield 0.5, _(NO_MATCH[move.tile.picture]), {}
