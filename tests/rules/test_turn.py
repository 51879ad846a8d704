"""Steps A to F, each with its edges."""

from dataclasses import replace

import pytest

from game.formats.board_file import frankfurt
from game.rules.board import Reward
from game.rules.deal import with_both_offers
from game.rules.events import Built, CraneRaised, MayorMoved, Refilled, Taken
from game.rules.moves import Refusal, legal_moves, why_illegal
from game.rules.play import IllegalMoveError, play
from tests.games import district, move, position, tile

# Altstadt is coin, points, points, plain, with 4 points for 1 coin.
# Innenstadt is coin, coin, points, points, plain, plain, with the double for 2 coins.
VILLA, FOUR, DOUBLE = "red villa 3", Reward.FOUR, Reward.DOUBLE
X = tile("blue park 2")


def mover_after(before, *args, **kwargs):
    return play(before, move(VILLA, *args, **kwargs))[0].table.seats[0]


def test_a_tile_scores_its_value():
    assert mover_after(position(), "Altstadt", 3).score == 3


def test_a_plot_gives_two_points_or_a_coin():
    assert mover_after(position(), "Altstadt", 1)[:2] == (5, 0)
    assert mover_after(position(), "Altstadt", 0)[:2] == (3, 1)


def test_only_the_same_picture_in_the_same_district_matches():
    built = {
        ("Altstadt", 0): "red villa 2",
        ("Altstadt", 1): "red villa 3",
        ("Altstadt", 2): "red park 3",
        ("Innenstadt", 0): "red villa 2",
    }
    assert mover_after(position(built=built), "Altstadt", 3).score == 3 + 2 + 3


def test_a_fourth_coin_is_lost():
    after, events = play(position(seat={"coins": 3}), move(VILLA, "Altstadt", 0))
    assert after.table.seats[0].coins == 3
    assert events[0].build.coin_lost


def test_the_fourth_coin_is_lost_before_the_crane_is_paid():
    assert mover_after(position(seat={"coins": 3}), "Altstadt", 0, FOUR).coins == 2


def test_the_plots_coin_can_pay_for_the_crane():
    assert mover_after(position(), "Altstadt", 0, FOUR)[:3] == (7, 0, 2)


def test_the_double_counts_the_plots_points_and_the_matches():
    before = position(built={("Innenstadt", 0): "red villa 2"}, seat={"coins": 2})
    assert mover_after(before, "Innenstadt", 2, DOUBLE).score == 2 * (3 + 2 + 2)


def test_the_double_gives_no_second_coin():
    assert mover_after(position(seat={"coins": 1}), "Innenstadt", 0, DOUBLE)[:2] == (6, 0)


def test_a_district_with_two_offers_lets_the_builder_choose():
    before = position(board=with_both_offers(frankfurt()), seat={"coins": 2})
    assert mover_after(before, "Altstadt", 1, FOUR)[:2] == (9, 1)
    assert mover_after(before, "Altstadt", 1, DOUBLE)[:2] == (10, 0)


def test_the_tile_at_the_mayor_is_free_and_another_costs_its_price():
    before = position(seat={"coins": 2}, mayor=3)
    assert [mover_after(before, "Altstadt", 3, take=s).coins for s in range(5)] == [1, 0, 1, 2, 1]


@pytest.mark.parametrize(
    ("disc", "mayor", "take", "then"),
    [
        pytest.param((X, X, X, X, X), 0, 0, 1, id="goes clockwise"),
        pytest.param((X, X, X, X, X), 4, 4, 0, id="goes round"),
        pytest.param((X, X, X, X, X), 0, 1, 2, id="passes the slot just emptied"),
        pytest.param((X, X, X, X, X), 0, 3, 1, id="leaves his tile when another is bought"),
        pytest.param((X, None, None, X, None), 0, 0, 3, id="passes empty slots"),
        pytest.param((X, None, X, None, None), 0, 2, 0, id="stays by the last tile"),
    ],
)
def test_the_mayor(disc, mayor, take, then):
    before = position(seat={"coins": 2}, disc=disc, mayor=mayor)
    assert play(before, move(VILLA, "Altstadt", 3, take=take))[0].table.mayor == then


def test_the_emptied_slot_is_refilled_from_the_bag():
    before = position()
    after, _ = play(before, move(VILLA, "Altstadt", 3))
    assert after.table.disc == (before.bag[0], *before.table.disc[1:])
    assert after.hand(0) == (before.table.disc[0],)


def test_an_empty_bag_leaves_the_slot_empty():
    after, _ = play(replace(position(), bag=()), move(VILLA, "Altstadt", 3))
    assert after.table.disc[0] is None


def test_building_a_tile_equal_to_a_seen_one_counts_that_one_as_played():
    before = position(seat={"seen": (tile(VILLA),)})
    after, _ = play(before, move(VILLA, "Altstadt", 3))
    assert after.hidden[0] == (tile(VILLA),)
    assert after.table.seats[0].seen == (before.table.disc[0],)


def test_the_events_come_in_the_order_of_the_steps():
    _, events = play(position(), move(VILLA, "Altstadt", 0, FOUR))
    assert list(map(type, events)) == [Built, CraneRaised, Taken, MayorMoved, Refilled]


RAISED = tuple(1 if number == district("Altstadt") else None for number in range(15))


@pytest.mark.parametrize(
    ("refusal", "before", "tried"),
    [
        (Refusal.GAME_OVER, {"disc": (None,) * 5}, (VILLA, "Altstadt", 3)),
        (Refusal.NOT_IN_HAND, {}, ("red villa 2", "Altstadt", 3)),
        (Refusal.NO_SUCH_PLOT, {}, (VILLA, "Altstadt", 4)),
        (Refusal.NO_SUCH_PLOT, {}, (VILLA, "Altstadt", -1)),
        (Refusal.WRONG_COLOUR, {}, (VILLA, "Westend", 0)),
        (Refusal.PLOT_TAKEN, {"built": {("Altstadt", 3): "red park 2"}}, (VILLA, "Altstadt", 3)),
        (Refusal.NO_CRANE_LEFT, {"seat": {"cranes": 0}}, (VILLA, "Altstadt", 0, FOUR)),
        (Refusal.DISTRICT_HAS_CRANE, {"raised": RAISED}, (VILLA, "Altstadt", 0, FOUR)),
        (Refusal.NOT_OFFERED, {"seat": {"coins": 3}}, (VILLA, "Altstadt", 0, DOUBLE)),
        (Refusal.CRANE_TOO_DEAR, {}, (VILLA, "Altstadt", 1, FOUR)),
        (Refusal.NO_SUCH_SLOT, {}, (VILLA, "Altstadt", 3, None, 5)),
        (Refusal.SLOT_EMPTY, {"disc": (X, None, X, X, X)}, (VILLA, "Altstadt", 0, None, 1)),
        (Refusal.TILE_TOO_DEAR, {}, (VILLA, "Altstadt", 0, FOUR, 2)),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(refusal, before, tried):
    with pytest.raises(IllegalMoveError) as caught:
        play(position(**before), move(*tried))
    assert caught.value.refusal == refusal


def test_only_the_mover_may_move():
    view = position().view(1)
    assert legal_moves(view) == []
    assert why_illegal(view, move(VILLA, "Altstadt", 3)) == Refusal.NOT_YOUR_TURN
