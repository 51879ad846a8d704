"""What the coach says is true, and comes from what the mover can see."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.search.estimate import Estimate
from game.learning.coach.facts import Topic, differences
from game.learning.coach.reasons import Explainer
from game.learning.coach.sentences import outcome, sentence
from game.play.tile_names import tile_name
from game.rules.board import Reward
from game.rules.deal import guess
from game.rules.dice import Dice
from game.rules.events import Built, Refilled, Taken
from game.rules.moves import coins_after, legal_moves, move_points
from game.rules.play import play
from game.rules.scoring import best_colour
from game.rules.table import View
from game.text.translation import LANGUAGES, set_language
from game.thinker.handlers import answer
from game.thinker.jobs import Advise, Foresee
from game.thinker.verdict import Parts, Verdict
from tests.games import boards, midgame, move, position, seeds, table_sizes, tile

NAMES = ("Anna", "Gustav", "Hedwig", "Lotte")
PURSE = (Topic.COINS, Topic.PRICE, Topic.COIN_PLOT)


def builds(now, seat, tiles, cranes=False):
    """Every legal move that the seat would have with those tiles, and its points."""
    seats = tuple(each._replace(seen=()) for each in now.table.seats)
    table = replace(now.table, turn=seat, seats=seats)
    moves = legal_moves(View(table, seat, tuple(tiles)))
    return {each: move_points(table, each) for each in moves if cranes or not each.crane}


def by_the_rules(fact, before, made, other):
    """The fact's figure for the move `made`, and the builds that it was chosen from."""
    now, seat = play(before, made)[0], before.table.mover
    table, taken = now.table, before.table.disc[made.take]
    hand = list(now.hand(seat))
    if taken != before.table.disc[other.take]:
        hand.remove(taken)
    if fact.topic in (Topic.POINTS, Topic.CRANE_PASSED):
        return move_points(before.table, made), None
    if fact.topic in PURSE:
        return table.seats[seat].coins, None
    if fact.topic in (Topic.FINAL_HAND, Topic.LATE_HAND):
        return best_colour(now.hand(seat)).points, None
    if fact.topic == Topic.LAST_WORD:
        ends = [play(now, each)[0] for each in legal_moves(now.view())]
        totals = [
            e.table.seats[fact.seat].score + best_colour(e.hand(fact.seat)).points for e in ends
        ]
        return max(totals) - table.seats[fact.seat].score, None
    tiles = {
        Topic.ANSWER: table.seats[fact.seat].seen,
        Topic.OPENS: [fact.tile],
        Topic.DENIAL: [fact.tile],
        Topic.GIFT: [table.disc[table.mayor]],
        Topic.GIFT_LIFTED: [table.disc[table.mayor]],
        Topic.TAKEN: [taken],
        Topic.FOLLOW_UP: hand,
    }[fact.topic]
    options = builds(now, fact.seat, tiles, cranes=fact.topic == Topic.ANSWER or fact.crane)
    return max(options.values(), default=0), options


def check(fact, now, better, worse):
    table, after = now.table, play(now, worse)[0].table
    if fact.topic == Topic.CRANE_SPENT:
        plain = move_points(table, worse._replace(crane=None))
        assert worse.crane and not better.crane
        assert (fact.better, fact.worse) == (
            table.rounds - table.round,
            move_points(table, worse) - plain,
        )
        return
    (good, ours), (bad, theirs) = (
        by_the_rules(fact, now, *pair) for pair in ((better, worse), (worse, better))
    )
    assert fact.worse == bad and (fact.better == good or fact.topic == Topic.DENIAL)
    own = fact.seat in (None, table.mover)
    # It speaks for the better move: that gives the mover more, or an opponent less.
    assert fact.better > fact.worse if own else fact.better < fact.worse
    if ours is not None:
        options, figure = (ours, good) if own else (theirs, bad)
        named = [
            m for m, n in options.items() if n == figure and m[:3] == (fact.tile, *fact.address)
        ]
        assert any(bool(m.crane) == fact.crane for m in named)
    if fact.topic in (Topic.ANSWER, Topic.OPENS):
        assert fact.tile in table.seats[fact.seat].seen and not own
    if fact.topic in (Topic.GIFT, Topic.DENIAL, Topic.LAST_WORD):
        assert fact.seat == after.mover
    if fact.topic in (Topic.GIFT, Topic.GIFT_LIFTED):
        other = play(now, better)[0].table
        assert (other.disc[other.mayor] == fact.tile) == (fact.topic == Topic.GIFT_LIFTED)
    if fact.topic == Topic.DENIAL:
        assert after.disc[fact.slot] == table.disc[better.take] == fact.tile
        assert 0 < after.price(fact.slot) <= after.seats[fact.seat].coins
    if fact.topic == Topic.PRICE:
        assert table.price(worse.take) > table.price(better.take)
    if fact.topic == Topic.CRANE_PASSED:
        assert better.crane and worse[:4] == (*better[:3], None)


@pytest.mark.slow
@settings(max_examples=40)
@given(boards, table_sizes, seeds, st.integers(-9, 45), st.sampled_from(list(LANGUAGES)))
def test_each_number_and_name_in_a_reason_is_true(board, players, seed, turn, language):
    set_language(language)
    now, dice = midgame(board, players, seed, turn), Dice(seed)
    view, moves = now.view(), legal_moves(now.view())
    for _ in range(8):
        better = dice.choice(moves)
        worse = dice.choice(dice.choice([moves, [m for m in moves if m[:3] == better[:3]]]))
        for fact in [each for each in differences(view, better, worse) if each.weight > 0]:
            check(fact, now, better, worse)
            for praises in (True, False):
                words = sentence(fact, now.table, NAMES, praises)
                assert {name for name in NAMES if name in words} == (
                    set() if fact.seat in (None, view.seat) else {NAMES[fact.seat]}
                )
                places = {each.name for each in board.districts if each.name in words}
                assert places <= {board.districts[at[0]].name for at in [fact.address] if at}
                assert not fact.tile or tile_name(fact.tile) in words
                figures = re.findall(r"\d+", words.replace(tile_name(fact.tile), ""))
                assert figures and set(map(int, figures)) <= {fact.better, fact.worse}


@pytest.mark.slow
@settings(max_examples=8)
@given(boards, table_sizes, seeds, st.integers(0, 12))
def test_a_hint_names_and_plays_out_no_hidden_tile(hasty, board, players, seed, turn):
    now = midgame(board, players, seed, turn)
    view, table = now.view(), now.table
    assert guess(view, Dice(seed + 1)).view() == view
    known = {*view.hand, *table.disc, *(each for seat in table.seats for each in seat.seen)}
    estimates = answer(Advise(view), None).estimates
    for each in estimates[:3]:
        words = Explainer(view, NAMES[:players]).of_hint(estimates, each).text
        assert not [kind for kind in set(board.tiles()) - known if tile_name(kind) in words]
    events = [event for made in answer(Foresee(view, estimates[0].move), None) for event in made]
    assert not any(isinstance(event, Refilled) for event in events)
    assert {event.tile for event in events if isinstance(event, Built | Taken)} <= known
    assert all(e.was_seen for e in events if isinstance(e, Built) and e.seat != view.seat)


def with_gustavs_villa(hand):
    built = {("Altstadt", plot): "red villa 2" for plot in (0, 1)}
    table = (now := position(hand, built)).table
    seats = (table.seats[0], table.seats[1]._replace(seen=(tile("red villa 3"),)))
    return replace(now, table=replace(table, seats=seats)).view()


def test_a_reason_names_the_opponent_who_is_its_cause():
    view = with_gustavs_villa(("red villa 3", "blue park 2"))
    opening, quiet = move("red villa 3", "Altstadt", 3), move("red villa 3", "Wallanlagen", 4)
    reason = Explainer(view, NAMES[:2]).against(opening, quiet, 2)
    assert reason.text == (
        "It lets the red villa 3 that Gustav holds score 12 in Altstadt, instead of 9. "
        "The 4 extra points now do not make up for that."
    )


def test_a_crane_is_blamed_only_if_it_was_the_slip():
    view = position(("red villa 3",), seat={"coins": 3}).view()
    played = move("red villa 3", "Altstadt", 3, Reward.FOUR)
    other, explainer = move("red villa 3", "Innenstadt", 4), Explainer(view, NAMES[:2])
    for parts, blamed in ((Parts(3, 0.2, 0), False), (Parts(3, 2, 0), True)):
        text = explainer.of_verdict(Verdict(played, other, other, parts)).text
        assert ("spends a crane" in text) == blamed
    estimates = [Estimate(other, 0), Estimate(played, 3)]
    for built in (False, True):
        assert ("spends a crane" in explainer.of_hint(estimates, estimates[1], built).text) != built


def test_no_reason_is_invented():
    view = with_gustavs_villa(("blue park 2",))
    one, other = move("blue park 2", "Niederrad", 3), move("blue park 2", "Niederrad", 4)
    assert coins_after(view.table, one) == coins_after(view.table, other)
    explainer = Explainer(view, NAMES[:2])
    assert "long run" in explainer.of_verdict(Verdict(one, other, other, Parts(3, 0, 0))).text
    assert "as good" in explainer.of_verdict(Verdict(one, other, other, Parts(0.4, 0, 0))).text
    assert not explainer.of_hint([Estimate(other, 0)], Estimate(one, 3)).facts


@pytest.mark.parametrize(
    ("margin", "words"),
    [(2, "wins by 2, whatever Gustav does"), (0, "a tie"), (-3, "loses by 3, if Gustav")],
)
def test_an_exact_result_is_said(margin, words):
    assert words in outcome(margin, position().table, NAMES[:2])
