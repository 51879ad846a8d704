"""What a puzzle says without giving its answer away: why a try fails, and where to look."""

from collections.abc import Sequence

from game.learning.coach.comparison import Comparison
from game.learning.coach.facts import Measure, Topic
from game.learning.coach.foreseen import Foreseen
from game.learning.coach.sentences import fill_in, outcome
from game.text.translation import _, translatable

CRANE_TOPICS = (Topic.CRANE_FOR_NEXT_TURN, Topic.CRANE_FOR_LATER)
COIN_TOPICS = (
    Topic.COIN_FOR_NEXT_CRANE,
    Topic.COIN_BUYS_TILE,
    Topic.COIN_STOPS_RIVAL,
    Topic.WAITS_FOR_A_COIN,
)
# Translators: said after a wrong try at a puzzle. They must not give the solution away.
SETBACKS = {
    Measure.POINTS: translatable("You could score more than that right now."),
    Measure.COINS: translatable("You are then short of coins for what comes next."),
    Measure.CRANES: translatable("Your crane adds too little here, and then it is gone."),
    Measure.NEXT_BUILD: translatable("Your next turns then score too little."),
    Measure.ALIKE: translatable("Your next turns then score too little."),
    Measure.HAND: translatable("Your final hand then scores only {worse}."),
    Measure.RIVALS_BUILD: translatable(
        "{name} can then score {worse} with the {tile} in {district}."
    ),
    Measure.RIVALS_ENDING: translatable(
        "{name} can then make {worse} from the last turn and the final hand."
    ),
}
# Translators: the first help with a puzzle. They say where to look, and no more.
IDEAS = {
    Measure.POINTS: translatable("Count what each of your tiles would score right now."),
    Measure.COINS: translatable("Think of what one more coin would let you do."),
    Measure.CRANES: translatable("Ask yourself whether your crane could score more later."),
    Measure.NEXT_BUILD: translatable("Look for a move that makes your next build a big one."),
    Measure.ALIKE: translatable("Look for a tile on the disc that goes with one of yours."),
    Measure.HAND: translatable("Think of which colour you want to hold at the end."),
    Measure.RIVALS_BUILD: translatable("Find where {name} could score most, and prevent it."),
    Measure.RIVALS_ENDING: translatable("Find where {name} could score most, and prevent it."),
}


def setback(comparison: Comparison, names: Sequence[str]) -> str:
    """What follows from the worse move. It names nothing of the better one."""
    fact, worse = comparison.fact, comparison.worse
    if worse and worse.margin is not None and worse.margin <= 0:
        return outcome(worse.margin)
    if not fact:
        return _("The table shows what may follow. Another move does better.")
    measure = fact.measure if fact.is_about_a_rival else _subject(comparison)
    return fill_in(SETBACKS[measure], fact, comparison.view.table, names)


def threat(comparison: Comparison) -> Foreseen | None:
    """The opponent's build that punishes the worse move, where that is what is wrong with it."""
    fact = comparison.fact
    if not (fact and fact.is_about_a_rival and fact.worse.tile and fact.worse.address):
        return None
    build = fact.worse
    return Foreseen(fact.seat, fact.worse.tile, fact.worse.address, build.points, build.has_crane)


def idea(comparison: Comparison, names: Sequence[str]) -> str:
    """Where to look for the better move."""
    if not comparison.fact:
        return _("The move with the most points is not always the best.")
    return fill_in(IDEAS[_subject(comparison)], comparison.fact, comparison.view.table, names)


def _subject(comparison: Comparison) -> Measure:
    """What the fact is about at bottom: a coin or a crane, even where its figures are points."""
    assert comparison.fact
    topic = comparison.fact.topic
    if topic in (*COIN_TOPICS, *CRANE_TOPICS):
        return Measure.COINS if topic in COIN_TOPICS else Measure.CRANES
    return comparison.fact.measure
