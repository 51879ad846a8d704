"""Hints and reviews."""

from dataclasses import replace

import pytest
from game.session.advice import reason

from game.ai.hindsight import luck_of_draw
from game.rules.moves import move_points
from game.rules.play import play
from game.rules.scoring import scores
from game.rules.tiles import without
from game.session.jobs import Advise, ReviewGame, StandIn
from game.session.work import answer
from tests.games import (
    ANNA,
    BERT,
    FRITZ,
    dealt_otherwise,
    move,
    position,
    record,
    tile,
)

pytestmark = pytest.mark.usefixtures("hasty")


def ask(job):
    return answer(job, lambda _share: None)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_moves_review_does_not_depend_on_what_its_player_could_not_see(players):
    game = record((ANNA,) * players, players)
    made = record((ANNA,) * players, players + 1).moves
    games = [replace(each, moves=made) for each in (game, dealt_otherwise(game, 1))]
    first, second = (ask(ReviewGame(each)) for each in games)
    assert first.luck != second.luck
    assert (first.losses[-1], first.best[-1]) == (second.losses[-1], second.best[-1])


def test_a_hint_ranks_three_moves():
    gaps = [each.behind for each in ask(Advise(record(turns=10).position().view()))]
    assert len(gaps) >= 3 and gaps[0] == 0 < gaps[-1] and gaps == sorted(gaps)


def test_a_reason_is_made_of_facts():
    built = {("Altstadt", plot): "red villa 2" for plot in (0, 1)} | {("Altstadt", 2): "red park 2"}
    table = (now := position(("red park 3",), built)).table
    seats = (table.seats[0], table.seats[1]._replace(seen=(tile("red villa 3"),)))
    view = replace(now, table=replace(table, seats=seats)).view()
    assert reason(view, move("red park 3", "Altstadt", 3), "Gustav") == (
        "Scores 5 now. It cuts the best build that Gustav is known to have from 7 to 5."
    )


def test_luck_is_zero_on_average_over_all_that_could_be_drawn():
    game = record(turns=41)
    before, last = game.up_to(40).position(), game.moves[-1]
    lucks = [
        luck_of_draw(play(replace(before, bag=(t, *without(before.bag, t))), last)[0], last.take)[0]
        for t in before.bag
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-6)
    assert max(lucks) > 0.2


def test_a_review_finds_the_losses_and_ends_with_the_true_leads():
    game = record((ANNA, BERT, ANNA), 51)
    review, positions = ask(ReviewGame(game)), game.replay()[0]
    points = scores(positions[-1])
    assert review.leads[-1] == pytest.approx([p - (sum(points) - p) / 2 for p in points])
    assert min(review.losses) == 0 and review.loss(0) > 20
    worst = review.costliest(0)
    assert [review.losses[turn] for turn in worst] == sorted(review.losses[::3])[:-4:-1]
    gains = [
        move_points(now.table, best) - move_points(now.table, made)
        for now, best, made in zip(positions, review.best, game.moves, strict=False)
    ]
    assert sum(gains) > 50


def test_the_architect_stands_in_for_the_person():
    other, own = ask(StandIn(record((FRITZ, ANNA)), 1))
    assert own > other + 20
