from dataclasses import replace

import pytest

from game.ai.names import RATINGS
from game.rules.deal import shuffled_city, with_both_offers
from game.session.formats.board_file import frankfurt
from game.session.formats.record_file import parse_record, write_record
from game.session.formats.text import to_bytes
from game.session.player import Player
from game.session.progress import Statistics, Summary, is_rated, nearest_level, ratings
from game.session.record import Aid, Origin
from tests.games import ANNA, BERT, FRITZ, record


def fresh(*args, **changes):
    return record(*args, **{"origin": Origin.FRESH} | changes)


@pytest.mark.parametrize(
    "board", [frankfurt(), with_both_offers(frankfurt()), shuffled_city(frankfurt(), 1)]
)
def test_a_duel_on_a_fresh_deal_and_a_built_in_board_is_rated(board):
    assert is_rated(fresh(board=board))


@pytest.mark.parametrize(
    "change",
    [
        {"players": (ANNA, BERT)},
        {"players": (ANNA, FRITZ, FRITZ)},
        {"players": (ANNA, Player("Dice", "random"))},
        {"board": replace(frankfurt(), disc=(1, 1, 1, 1, 1))},
        *({"aids": (aid,)} for aid in Aid),
        *({"origin": origin} for origin in (*Origin, None) if origin != Origin.FRESH),
    ],
)
def test_other_games_are_not(change):
    assert not is_rated(fresh(**change))


def test_giving_up_is_a_loss_even_when_ahead():
    game = Summary.of(fresh(turns=1, resigned=0))
    assert game.scores[0] > game.scores[1]
    assert not game.won
    assert ratings([game])[-1] < ratings([])[-1]


def test_a_win_counts_more_from_the_first_seat_and_against_a_stronger_level():
    won = replace(Summary.of(fresh(turns=54)), winners=[0])
    second = replace(won, seat=1, winners=[1], levels=["labourer", None])
    stronger = replace(won, levels=[None, "master"], against=RATINGS["master"])
    after = [ratings([game])[-1] for game in (second, won, stronger)]
    assert 800 < after[0] < 840 < after[1] < after[2] < 880


def test_a_tie_counts_as_half_a_win():
    game = Summary.of(fresh(turns=54))
    lost, tied, won = (ratings([replace(game, winners=w)])[-1] for w in ([1], [0, 1], [0]))
    assert lost < tied == pytest.approx((lost + won) / 2)


def test_the_ratings_step_settles_after_ten_games():
    game = Summary.of(fresh(turns=54))

    def step(after):
        before = [replace(game, winners=[0, 1])] * after
        lost, won = (ratings([*before, replace(game, winners=w)])[-1] for w in ([1], [0]))
        return round(won - lost)

    assert [step(after) for after in (0, 9, 10, 50)] == [80, 80, 32, 32]


def test_the_rating_follows_elo_with_the_second_seat_worth_63_points():
    won = replace(Summary.of(fresh(turns=54)), winners=[0])
    second = replace(won, seat=1, winners=[1], levels=["labourer", None])
    unrated = replace(won, rated=False)
    assert ratings([won, unrated]) == pytest.approx([800, 847.17], abs=0.01)
    assert ratings([second]) == pytest.approx([800, 832.83], abs=0.01)


def test_statistics_add_games_up():
    game = Summary.of(fresh(turns=54))
    results = [([0], 90), ([1], 140), ([0], 120)]
    games = [replace(game, winners=winners, scores=[own, 100]) for winners, own in results]
    found = Statistics.of([*games, replace(games[0], names=["A", "B", "C"], rated=False)])
    assert (found.games, found.wins, found.best, len(found.ratings)) == (4, 3, {2: 140, 3: 90}, 4)
    assert (found.tally["labourer", 2], found.against("labourer")) == ((2, 3), (3, 4))


def test_the_suggested_level_is_the_nearest():
    assert [nearest_level(r) for r in (0, RATINGS["mason"] + 20, 9999)] == [
        "labourer",
        "mason",
        "architect",
    ]


def test_statistics_count_only_a_persons_own_games():
    own = Summary.of(fresh(turns=54, losses=(27.0, 0.0)))
    others = [fresh(turns=54, origin=Origin.IMPORTED), fresh((ANNA, BERT), 54)]
    found = Statistics.of([own, *map(Summary.of, others)])
    assert found.tally == {("labourer", 2): (own.won, 1)}
    assert (found.games, found.best, found.losses) == (1, {2: own.scores[0]}, [1.0])


def test_a_new_rating_for_a_level_does_not_rewrite_history(monkeypatch):
    def after(game):
        stored = parse_record(to_bytes(write_record(replace(game, resigned=1))))
        return ratings([Summary.of(stored)])[-1]

    then, released = fresh(), fresh(ratings=())
    monkeypatch.setitem(RATINGS, "labourer", 1200)
    assert after(then) == after(released) < after(fresh())
