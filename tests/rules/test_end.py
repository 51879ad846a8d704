from dataclasses import replace

from game.rules.events import HandScored
from game.rules.play import play
from game.rules.scoring import best_colour, scores, winners
from tests.games import move, position, tile


def last_move(score):
    """Seat 0 builds 3 and keeps two blues; seat 1 holds 3 in its best colour."""
    disc = (tile("blue park 2"), None, None, None, None)
    before = position(("red villa 3", "blue house 2", "green park 3"), disc=disc)
    other = tuple(map(tile, ("red park 3", "blue park 2", "green park 2")))
    seats = (before.table.seats[0], before.table.seats[1]._replace(score=score))
    table = before.table._replace(seats=seats)
    before = replace(before, table=table, hidden=(before.hidden[0], other), bag=())
    assert winners(before) == ()
    return play(before, move("red villa 3", "Altstadt", 3))


def test_the_game_ends_when_the_last_tile_under_the_mayor_is_taken():
    after, events = last_move(0)
    assert after.table.over
    assert after.table.mayor == 0
    assert [event.best for event in events if isinstance(event, HandScored)] == [
        ("blue", 4),
        ("red", 3),
    ]


def test_only_the_best_colour_of_a_hand_scores():
    assert best_colour(map(tile, ("red park 2", "red villa 2", "blue park 3"))) == ("red", 4)
    assert scores(last_move(0)[0]) == (3 + 4, 3)


def test_most_points_wins_and_a_tie_is_shared():
    assert [winners(last_move(score)[0]) for score in (3, 4, 5)] == [(0,), (0, 1), (1,)]
