"""Two moves side by side, and the one fact that best explains why the first is better."""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.learning.coach import own_gains, rivals_losses
from game.learning.coach.after_move import AfterMove
from game.learning.coach.facts import Fact, Topic
from game.rules.moves import Move
from game.rules.table import View
from game.thinker.jobs import Advice
from game.thinker.tempting import tempting_moves
from game.thinker.verdict import AS_GOOD, Option, Verdict

# The steps of a turn, as `Move.steps` counts them.
BUILD, CRANE, TAKE = range(3)
# A fact is a reason only if, without it, at least this share of the gap goes.
LEAST_SHARE = 0.5
# Failing that, one that is worth this many points is given as one reason of several.
LEAST_EFFECT = 1.0
# A gap that the network puts lower than this is one that only the search has really seen.
CLEAR_GAP = 2.0
# A step that lost less than this share of a move's loss is not what went wrong.
LEAST_STEP = 0.25
ANY = frozenset(Topic)


class Stance(Enum):
    """What the coach is doing with a comparison."""

    CORRECTS = auto()  # the worse move is the player's
    ADVISES = auto()  # the better move is a hint, and the worse one tempts
    PRAISES = auto()  # the better move is the player's, and the worse one tempted


class Comparison(NamedTuple):
    """What a coach's card shows. It goes by the mover's view alone.

    `step` is the step of the turn that the advice is about. There is no `worse` move where nothing
    else could be done, and no `fact` where none explains much of the gap. Of the player's own
    move, only the first `steps_made` steps are their choice.
    """

    view: View
    stance: Stance
    step: int
    better: Option
    worse: Option | None
    fact: Fact | None
    steps_made: int = 3

    @property
    def gap(self) -> float:
        """How many points the worse move is behind the better."""
        return self.worse.behind - self.better.behind if self.worse else 0

    @property
    def main_fact(self) -> Fact | None:
        """The fact, if it explains most of the gap."""
        return None if self.fact and self.fact.is_one_of_several else self.fact


def of_verdict(view: View, verdict: Verdict, topics: Collection[Topic] = ANY) -> Comparison:
    """A played move against a better one or, if there is none, against one that tempted.

    Only a fact of those `topics` is given as the reason.
    """
    played = _option(verdict.options, verdict.played)
    if verdict.slipped:
        return _corrected(view, played, verdict.options, len(played.move.steps), topics)
    return _against_temptation(view, Stance.PRAISES, played, verdict.options, (), topics)


def on_theme(view: View, verdict: Verdict, topics: Collection[Topic]) -> Comparison:
    """As `of_verdict`. Of several main reasons, it gives one of those `topics`."""
    themed = of_verdict(view, verdict, topics)
    return themed if themed.main_fact else of_verdict(view, verdict)


def of_advice(view: View, advice: Advice, begun: tuple[object, ...]) -> list[Comparison]:
    """One for each move of a hint. Half-made steps that were poor are corrected first."""
    shown = [_option(advice.options, move) for move in advice.moves]
    cards = [_against_temptation(view, Stance.ADVISES, e, advice.options, begun) for e in shown]
    if begun and shown[0].behind >= AS_GOOD:
        steps_made = 1 + shown[0].move.steps.index(begun)
        cards.insert(0, _corrected(view, shown[0], advice.options, steps_made))
    return cards


def facts_for(view: View, better: Option, worse: Option, steps_made: int = 3) -> Iterator[Fact]:
    """All that speaks for the better move, and follows from the first step in which they differ."""
    good, bad = AfterMove(view, better), AfterMove(view, worse)
    step, crane_chosen = first_difference(better.move, worse.move), steps_made > CRANE
    yield from rivals_losses.last_word(good, bad)
    if step == TAKE:
        yield from own_gains.tile_taken(good, bad)
        yield from rivals_losses.tiles_left(good, bad)
        yield from own_gains.coins_gained(good, bad, earned=False)
        yield from own_gains.final_hand(good, bad)
        return
    yield from own_gains.points_now(good, bad, with_cranes=crane_chosen)
    yield from rivals_losses.tiles_held(good, bad)
    if crane_chosen:
        yield from own_gains.crane_kept(good, bad)
    if good.build.coins > bad.build.coins:
        # First, so that it is preferred to the coin alone where both do as much.
        yield from own_gains.coin_while_a_tile_waits(good, bad)
        yield from own_gains.coins_gained(good, bad, earned=True)
    elif crane_chosen and good.own.coins + good.price > bad.own.coins + bad.price:
        yield from own_gains.coins_gained(good, bad, earned=False)
    yield from _what_a_coin_buys_now(good, bad, crane_chosen)
    if step == BUILD:
        yield from own_gains.tiles_kept(good, bad)
        yield from rivals_losses.tiles_on_the_disc(good, bad)
        if good.kept != bad.kept:
            yield from own_gains.final_hand(good, bad)


def first_difference(one: Move, other: Move) -> int:
    """The first step of the turn in which two different moves differ."""
    return sum(map(one.starts_with, other.steps))


def _what_a_coin_buys_now(good: AfterMove, bad: AfterMove, crane_chosen: bool) -> Iterator[Fact]:
    """The better build or crane leaves the coins for a take that the worse one cannot pay for."""
    earned = good.build.coins > bad.build.coins
    means = bad.own.coins + bad.price if crane_chosen else bad.build.coins
    if good.price > means:
        for fact in (*own_gains.tile_taken(good, bad), *rivals_losses.tiles_left(good, bad)):
            topic = Topic.COIN_STOPS_RIVAL if fact.is_about_a_rival else Topic.COIN_BUYS_TILE
            if fact.topic != Topic.PAIR:
                yield fact._replace(topic=topic, earns_coin=earned)


def _reason(facts: Iterator[Fact], better: Option, worse: Option, gap: float) -> Fact | None:
    """The fact that does most. It is the main one if the `gap`, or the network's, mostly goes."""
    gap = min(gap, max(better.influences.value - worse.influences.value, CLEAR_GAP))
    found = list(facts)
    passing = [fact for fact in found if fact.effect >= LEAST_SHARE * gap]
    if not passing and better.margin is None:
        minor = (fact for fact in found if fact.effect >= LEAST_EFFECT)
        passing = [fact._replace(is_one_of_several=True) for fact in minor]
    # A fact that is paid for in points has a large effect, and part of that only makes up for them.
    return max(passing, key=lambda e: (not e.looks_slight, e.effect - e.cost / 2), default=None)


def _best_explained(found: Sequence[Comparison]) -> Comparison:
    """The first with a main fact, or else with any, or else the first."""
    return max(found, key=lambda each: (bool(each.main_fact), bool(each.fact)))


def _corrected(
    view: View,
    played: Option,
    options: Sequence[Option],
    made: int,
    topics: Collection[Topic] = ANY,
) -> Comparison:
    """Against the best move that agrees with the played one up to the step that cost most."""
    bests = [
        min((each for each in options if each.move.starts_with(begun)), key=lambda e: e.behind)
        for begun in ((), *played.move.steps[: made - 1])
    ]
    losses = [after.behind - best.behind for best, after in pairwise([*bests, played])]
    found: list[Comparison] = []
    for step in sorted(range(made), key=lambda step: -losses[step]):
        if not found or losses[step] >= max(AS_GOOD, LEAST_STEP * played.behind):
            better = bests[step]
            facts = (each for each in facts_for(view, better, played, made) if each.topic in topics)
            fact = _reason(facts, better, played, losses[step])
            step = first_difference(better.move, played.move)
            found.append(Comparison(view, Stance.CORRECTS, step, better, played, fact, made))
    return _best_explained(found)


def _against_temptation(
    view: View,
    stance: Stance,
    good: Option,
    options: Sequence[Option],
    begun: tuple[object, ...] = (),
    topics: Collection[Topic] = ANY,
) -> Comparison:
    """Against the most tempting move that is worse, and for a reason that can be named."""
    rivals = [_option(options, move) for move in tempting_moves(view, good.move, begun)]
    found = []
    for rival in rivals:
        gap, fact = rival.behind - good.behind, None
        if gap >= AS_GOOD:
            facts = (each for each in facts_for(view, good, rival) if each.topic in topics)
            fact = _reason(facts, good, rival, gap)
        step = first_difference(good.move, rival.move) if begun else BUILD
        found.append(Comparison(view, stance, step, good, rival, fact))
    alone = Comparison(view, stance, TAKE if begun else BUILD, good, None, None)
    return _best_explained(found or [alone])


def _option(options: Sequence[Option], move: Move) -> Option:
    return next(each for each in options if each.move == move)
