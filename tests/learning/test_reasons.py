"""What the coach's card says is true, can be done, and comes from what the mover can see."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.network.what_if import influences_of
from game.learning.coach import nudges
from game.learning.coach.columns import columns_of
from game.learning.coach.comparison import (
    BUILD,
    CRANE,
    TAKE,
    Comparison,
    Stance,
    facts_for,
    first_difference,
    of_advice,
    of_verdict,
)
from game.learning.coach.facts import Measure, Topic
from game.learning.coach.sentences import (
    REASONS,
    WITH_AN_EARNED_COIN,
    fact_sentence,
    in_words,
    reason,
)
from game.play.tile_names import tile_name
from game.rules.board import Plot, Reward
from game.rules.deal import guess
from game.rules.dice import Dice
from game.rules.events import Built, Refilled, Taken
from game.rules.moves import legal_moves, move_points
from game.rules.play import play
from game.rules.scoring import best_colour, score_build
from game.rules.table import PURSE, View
from game.text.translation import LANGUAGES, set_language
from game.thinker.handlers import answer
from game.thinker.jobs import Advise, Foresee
from game.thinker.judging import judge, judge_by
from game.thinker.verdict import Option, Parts, Verdict
from tests.games import boards, midgame, move, position, seeds, table_sizes, tile

NAMES = ("Anna", "Gustav", "Hedwig", "Lotte")
COIN_TOPICS = {topic for topic in Topic if topic.name.startswith("COIN")}


def builds(table, seat, tiles, rich=False):
    """Every legal move that the seat would have with those tiles, and its points."""
    seats = [each._replace(seen=(), coins=PURSE if rich else each.coins) for each in table.seats]
    table = table._replace(turn=seat, seats=tuple(seats))
    return {each: move_points(table, each) for each in legal_moves(View(table, seat, tuple(tiles)))}


def turns_after(table, seat):
    return sum((table.turn + n) % len(table.seats) == seat for n in range(table.turns_left))


def check_build(prospect, table, seat, rich=False):
    """The rules allow that build, for that many points, and that tile has none better."""
    every = builds(table, seat, [prospect.tile], rich)
    alike = {m: n for m, n in every.items() if bool(m.crane) == prospect.has_crane}
    assert prospect.points in [n for m, n in alike.items() if m.address == prospect.address]
    assert rich or prospect.has_crane or prospect.points == max(alike.values())


def check_figure(measure, figure, seat, before, made):
    after = play(before, made)[0]
    table, hand = after.table, after.hand(before.table.mover)
    if measure in (Measure.NEXT_BUILD, Measure.RIVALS_BUILD):
        assert turns_after(table, seat)
        if figure.tile:
            theirs = (*table.seats[seat].seen, *table.disc)
            assert figure.tile in (hand if measure == Measure.NEXT_BUILD else theirs)
            check_build(figure, table, seat)
    elif measure == Measure.RIVALS_ENDING:
        ends = [play(after, each)[0] for each in legal_moves(after.view())]
        totals = [e.table.seats[seat].score + best_colour(e.hand(seat)).points for e in ends]
        assert figure.points == max(totals) - table.seats[seat].score
    else:
        assert (
            figure.points
            == {
                Measure.POINTS: move_points(before.table, made),
                Measure.COINS: table.seats[seat].coins,
                Measure.CRANES: table.seats[seat].cranes,
                Measure.HAND: best_colour(hand).points,
                Measure.ALIKE: sum(each[:2] == (figure.tile or ())[:2] for each in hand),
            }[measure]
        )


def check_claim(fact, now, better, worse):
    """What its sentence says beyond the figures."""
    before, good, bad = now.table, play(now, better)[0].table, play(now, worse)[0].table
    topic, named, seat = fact.topic, fact.named, now.table.mover
    build, other = (score_build(before, *each.build) for each in (better, worse))
    purse, later = good.seats[seat], turns_after(good, seat)
    if topic in COIN_TOPICS:
        assert fact.earns_coin == (build.coins > other.coins and better.build != worse.build)
    if topic in (Topic.COIN_TOWARDS_CRANE, Topic.COIN_FOR_NEXT_CRANE):
        assert (
            purse.cranes
            and later
            and named.has_crane
            and named.tile in (*now.hand(seat), before.disc[better.take])
        )
        check_build(named, good, seat, rich=True)
        assert named.crane_cost > bad.seats[seat].coins
    if topic in (Topic.COIN_BUYS_TILE, Topic.COIN_STOPS_RIVAL):
        assert worse._replace(take=better.take) not in legal_moves(now.view())
    if topic in (Topic.COIN_BUYS_TILE, Topic.TAKEN, Topic.PAIR, Topic.DENIAL):
        assert named.tile == before.disc[better.take]
    if topic == Topic.COIN_FOR_LATER_TILE:
        assert later and purse.coins >= min(before.board.disc)
    if topic in (Topic.CRANE_FOR_LATER, Topic.CRANE_FOR_NEXT_TURN):
        assert worse.crane and not better.crane and later
    if topic == Topic.CRANE_FOR_LATER:
        assert named.points == other.crane_points(worse.crane)
    if topic == Topic.CRANE_RAISED:
        assert named.points == build.crane_points(better.crane) > 0
    assert topic != Topic.MATCHES or build.matched > other.matched
    assert topic not in (Topic.BONUS_PLOT, Topic.TAKES_BONUS) or build.bonus
    if topic in (Topic.WAITS, Topic.WAITS_FOR_A_COIN):
        assert named.tile == worse.tile and named.points >= other.points
    if topic == Topic.WAITS_FOR_A_COIN:
        assert build.coins > other.coins
        assert before.price(better.take) or purse.coins >= min(before.board.disc)
    if topic in (Topic.SET_UP, Topic.FILLS_DISTRICT, Topic.TAKES_BONUS):
        assert named.address[0] == better.district
    assert topic != Topic.SET_UP or named.tile.picture == better.tile.picture
    assert topic != Topic.FILLS_DISTRICT or all(good.built[better.district])
    if topic == Topic.NO_MATCH:
        assert (named.address[0], named.tile.picture) == (worse.district, worse.tile.picture)
    if topic == Topic.GIFT:
        assert bad.disc[bad.mayor] == named.tile != good.disc[good.mayor]
    if topic in (Topic.DENIAL, Topic.DISC_TILE_HELD_DOWN):
        assert bad.disc[fact.slot] == named.tile and fact.seat == bad.mover
        assert bad.price(fact.slot) <= bad.seats[fact.seat].coins


def option_pair(view, better, worse):
    found = influences_of(view, [better, worse])
    return Option(better, 0, None, found[0]), Option(worse, 3, None, found[1])


@pytest.mark.slow
@settings(max_examples=150)
@given(boards, table_sizes, seeds, st.integers(-9, 45), st.sampled_from(list(LANGUAGES)))
def test_each_figure_name_and_direction_on_a_card_is_true(board, players, seed, turn, language):
    set_language(language)
    now, dice = midgame(board, players, seed, turn), Dice(seed)
    view, moves, table = now.view(), legal_moves(now.view()), now.table
    known = {*view.hand, *table.disc, *(each for seat in table.seats for each in seat.seen)}
    for _ in range(4):
        better = dice.choice(moves)
        near = [m for m in moves if m.build == better.build and m != better]
        if (worse := dice.choice(dice.choice([moves, moves, near or moves]))) == better:
            continue
        options, step = option_pair(view, better, worse), first_difference(better, worse)
        for fact in facts_for(view, *options):
            gain = fact.better.points - fact.worse.points
            assert fact.is_about_a_rival == (fact.seat != view.seat) == (gain < 0) and gain
            check_claim(fact, now, better, worse)
            card = Comparison(view, Stance.CORRECTS, step, *options, fact)
            for column in columns_of(card):
                seat = fact.seat if column.decides else view.seat
                assert column.better.points != column.worse.points
                check_figure(column.measure, column.better, seat, now, better)
                check_figure(column.measure, column.worse, seat, now, worse)
                assert {column.better.tile, column.worse.tile} <= {None, *known}
            words = fact_sentence(fact, table, NAMES)
            named = {name for name in NAMES if name in words}
            assert named == ({NAMES[fact.seat]} if fact.is_about_a_rival else set())
            places = {each.name for each in board.districts if each.name in words}
            assert places <= {board.districts[at[0]].name for at in [fact.named.address] if at}
            figures = re.findall(r"(?<![+\d])\d+", words.replace(tile_name(fact.named.tile), ""))
            true = {each.points for each in (fact.better, fact.worse, fact.named)}
            assert set(map(int, figures)) <= true
            if language == "en":
                longest = card._replace(fact=fact._replace(is_one_of_several=True))
                assert len(reason(longest, NAMES).split()) <= 20
                assert len(in_words(longest, NAMES).split()) <= 36
                assert re.search(r"\b[Yy]our?\b", words) and not words.startswith("It")


@pytest.mark.slow
@settings(max_examples=12)
@given(boards, table_sizes, seeds, st.integers(0, 12))
def test_a_card_and_a_forecast_use_no_hidden_tile(hasty, board, players, seed, turn):
    now = midgame(board, players, seed, turn)
    view, table = now.view(), now.table
    assert guess(view, Dice(seed + 1)).view() == view
    known = {*view.hand, *table.disc, *(each for seat in table.seats for each in seat.seen)}
    advice = answer(Advise(view), None)
    for card in (*of_advice(view, advice, ()), of_verdict(view, judge(view, legal_moves(view)[0]))):
        words = in_words(card, NAMES)
        assert not [kind for kind in set(board.tiles()) - known if tile_name(kind) in words]
    events = [event for made in answer(Foresee(view, advice.moves[0]), None) for event in made]
    assert not any(isinstance(event, Refilled) for event in events)
    assert {event.tile for event in events if isinstance(event, Built | Taken)} <= known
    assert all(e.was_seen for e in events if isinstance(e, Built) and e.seat != view.seat)


@pytest.mark.slow
@settings(max_examples=25)
@given(boards, table_sizes, seeds, st.integers(0, 40))
def test_a_reason_has_passed_its_test_and_the_heading_names_the_step_that_it_is_about(
    hasty, board, players, seed, turn
):
    view = midgame(board, players, seed, turn).view()
    played = Dice(seed).choice(legal_moves(view))
    card = of_verdict(view, verdict := judge(view, played))
    if verdict.slipped:
        assert card.worse.move == played and card.gap > 0
        assert card.step == first_difference(card.better.move, played)
        assert not card.fact or card.fact.effect >= min(1, verdict.parts[card.step] / 2) - 0.01
        of_a_take = (Topic.TAKEN, Topic.PAIR, Topic.GIFT, Topic.DENIAL)
        assert card.step == TAKE or not card.fact or card.fact.topic not in of_a_take


@pytest.mark.slow
@settings(max_examples=15)
@given(table_sizes, seeds, st.integers(4, 40))
def test_at_the_crane_question_only_the_build_is_judged(hasty, players, seed, turn):
    view = midgame(position().table.board, players, seed, turn).view()
    build = Dice(seed).choice(legal_moves(view)).build
    *corrections, advice = of_advice(view, answer(Advise(view, build), None), build)
    assert advice.better.move.build == build and advice.step in (CRANE, TAKE)
    for card in corrections:
        assert card.step == BUILD and Measure.COINS not in [
            c.measure for c in columns_of(card) if not c.decides
        ]
        if fact := card.fact:
            assert "CRANE_FOR" not in fact.topic.name
            assert fact.earns_coin or fact.topic not in COIN_TOPICS


def test_every_topic_has_a_sentence():
    assert set(REASONS) == set(Topic) and set(WITH_AN_EARNED_COIN) == COIN_TOPICS


def with_gustavs_villa(hand, villas=2, **seat):
    built = {("Altstadt", plot): "red villa 2" for plot in range(villas)}
    table = (now := position(hand, built, seat=seat)).table
    seats = (table.seats[0], table.seats[1]._replace(seen=(tile("red villa 3"),)))
    hidden = (now.hidden[0], now.hidden[1][1:])
    return replace(now, table=table._replace(seats=seats), hidden=hidden).view()


def corrected(view, played, better):
    return of_verdict(view, judge_by(view, played, better))


HAND = ("red villa 3", "blue park 2", "green house 2")


def test_a_card_says_what_to_do_and_names_the_opponent_who_is_the_cause():
    view = with_gustavs_villa(HAND, villas=0)
    card = corrected(view, move("red villa 3", "Innenstadt", 4), move("blue park 2", "Oberrad", 3))
    assert in_words(card, NAMES) == (
        "Better: blue park 2 in Oberrad. You avoid giving Gustav a match: "
        "the red villa 3 would score 8 in Innenstadt. Then take purple park 3."
    )
    setback = nudges.setback(card, NAMES)
    assert setback == "Gustav can then score 8 with the red villa 3 in Innenstadt."


@pytest.mark.parametrize(("cranes", "buys"), [(3, "crane"), (0, "tile")])
def test_a_coin_is_a_reason_only_with_what_it_can_buy(cranes, buys):
    view = with_gustavs_villa(HAND, cranes=cranes)
    plots = view.table.board.districts[13].plots
    name = view.table.board.districts[13].name
    plain, coin = (move("blue park 2", name, plots.index(p)) for p in (Plot.PLAIN, Plot.COIN))
    words = in_words(corrected(view, plain, coin), NAMES)
    assert words.startswith("Better: blue park 2 on the coin plot. You earn a coin")
    assert buys in words.split(". ")[1] and ("crane" in words) == bool(cranes)


def test_a_crane_that_adds_little_is_kept():
    view = position(HAND, seat={"coins": 3, "cranes": 1}).view()
    spent = move("red villa 3", "Altstadt", 3, Reward.FOUR)
    card = corrected(view, spent, spent._replace(crane=None))
    assert in_words(card, NAMES).startswith("Better: no crane here. ") and card.step == CRANE
    assert card.fact.topic in (Topic.CRANE_FOR_LATER, Topic.CRANE_FOR_NEXT_TURN)


def test_a_fact_that_explains_little_of_the_gap_is_only_one_reason():
    view = with_gustavs_villa(HAND)
    plots = view.table.board.districts[13].plots
    name = view.table.board.districts[13].name
    plain, bonus = (move("blue park 2", name, plots.index(p)) for p in (Plot.PLAIN, Plot.POINTS))
    better, worse = option_pair(view, bonus, plain)
    for gap, start in ((3, "You build on a +2 plot"), (20, "One reason: You build on a +2 plot")):
        seen = better.influences._replace(value=worse.influences.value + gap)
        options = (worse._replace(behind=gap), better._replace(influences=seen))
        card = of_verdict(view, Verdict(plain, bonus, Parts(gap, 0, 0), options=options))
        assert reason(card, NAMES).startswith(start) and bool(card.main_fact) == (gap == 3)


def test_no_reason_is_invented_and_an_exact_result_is_said():
    view = with_gustavs_villa(HAND)
    one, other = move("blue park 2", "Niederrad", 3), move("blue park 2", "Niederrad", 4)
    better, worse = option_pair(view, other, one)
    card = of_verdict(view, Verdict(one, other, Parts(3, 0, 0), options=(worse, better)))
    assert card.fact is None and "No single thing decides it" in reason(card, NAMES)
    for margin, words in ((2, "win by 2"), (0, "share the win"), (-3, "lose by 3")):
        assert words in reason(card._replace(better=better._replace(margin=margin)), NAMES)
