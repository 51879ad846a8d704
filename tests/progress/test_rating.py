"""The rating, and which games move it."""

import shutil
from dataclasses import replace

import pytest

from game.ai.level_list import RATINGS
from game.formats.board_file import frankfurt
from game.play.player import Player
from game.play.record import Aid, Origin, RatingTerms
from game.progress.new_game import new_game
from game.progress.rated_games import cost_of_an_aid, is_rated
from game.progress.rating import TERMS, Rating, Result, suggested_level
from game.progress.summary import Summary
from game.rules.deal import shuffled_city, with_both_offers
from game.rules.moves import legal_moves
from game.storage.games import Games
from game.storage.home import Home
from tests.games import BERT, FRITZ, record
from tests.progress.archive import (
    ME,
    archive_index,
    as_first_released,
    career_of,
    careers,
    duel,
    store,
)
from tools.benchmarks.rating import near_the_truth


def rating(*games):
    return career_of(*games).rating


def test_the_worked_example_of_glickmans_paper():
    results = [Result(1400, 30, 1), Result(1550, 100, 0), Result(1700, 300, 0)]
    after = Rating(1500, 200).approximated(results)
    assert (round(after.value), round(after.deviation, 1)) == (1464, 151.4)


def test_ten_games_find_most_players_strength():
    shares = near_the_truth(runs=300)
    assert sum(shares.values()) / len(shares) >= 0.8 and min(shares.values()) >= 0.7


def test_one_game_moves_a_newcomer_as_far_as_the_exact_posterior_and_no_further():
    win, loss = (Rating().after([Result(*each)]).value for each in ((2380, 50, 1), (800, 50, 0)))
    assert (win, loss) == (pytest.approx(2376, abs=10), pytest.approx(734, abs=10))
    assert rating(duel("master")).value < RATINGS["architect"]


def test_three_results_of_one_game_say_less_than_three_games():
    won = Result(1500, 50, 1)
    together, apart = Rating().after([won] * 3), Rating().after([won]).after([won]).after([won])
    assert Rating().after([won]).value < together.value < apart.value - 50
    assert together.deviation > apart.deviation + 5


def test_a_newcomer_has_no_rating_and_is_offered_the_labourer():
    assert (rating(), suggested_level(rating())) == (None, "labourer")


@pytest.mark.parametrize("game", [duel("mason"), as_first_released(duel("mason"))])
def test_a_newcomer_who_beats_the_mason_is_not_sent_to_the_labourer(game):
    assert rating(game).value >= 1400 and rating(game).provisional
    assert RATINGS[suggested_level(rating(game))] >= RATINGS["mason"]


def test_a_rating_settles_and_still_follows_a_learner():
    games = [duel("mason", won=bool(n % 2)) for n in range(60)]
    assert rating(*games[:8]).provisional and not rating(*games[:20]).provisional
    assert 10 < rating(*games, duel("mason")).value - rating(*games).value < 25


def test_a_first_loss_gives_no_absurd_rating():
    assert 400 < rating(duel(won=False)).value < RATINGS["labourer"]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_table_is_rated_and_a_loss_costs_less_from_an_earlier_seat(size):
    def after(seat):
        players = [Player("Konrad", "foreman")] * (size - 1)
        game = new_game("frankfurt", (*players[:seat], ME, *players[seat:]), 0)
        return rating(replace(game, resigned=seat)).value

    values = [after(seat) for seat in range(size)]
    assert values == sorted(set(values), reverse=True) and values[0] < Rating().value


def test_at_a_larger_table_each_opponent_counts_by_who_finished_ahead():
    players = (ME, FRITZ, FRITZ, FRITZ)
    game = record(players, 48, origin=Origin.FRESH, terms=TERMS[4], ratings=(None, 800, 800, 800))
    summary = Summary.of(game)
    own, *others = summary.scores
    assert [score for *_, score in summary.results] == [own > other for other in others]
    assert len({score for *_, score in summary.results}) == 2


@pytest.mark.parametrize("board", ["frankfurt", "both offers", "shuffled"])
def test_a_fresh_deal_on_a_built_in_board_is_rated(board):
    assert is_rated(new_game(board, (ME, FRITZ)))


@pytest.mark.parametrize(
    "change",
    [
        {"players": (ME, BERT)},
        {"players": (ME, BERT, FRITZ)},
        {"players": (ME, Player("Dice", "random"))},
        {"board": replace(frankfurt(), disc=(1, 1, 1, 1, 1))},
        {"number": 5},
        {"rated": False},
    ],
)
def test_other_games_are_not(change):
    assert not is_rated(new_game(**{"board": "frankfurt", "players": (ME, FRITZ)} | change))


@pytest.mark.parametrize(
    ("change", "rated"),
    [
        ({"board": with_both_offers(frankfurt())}, True),
        ({"board": shuffled_city(frankfurt(), 1)}, True),
        ({"board": shuffled_city(frankfurt(), 2)}, False),
        ({"players": (ME, FRITZ, FRITZ)}, False),
        *(({"aids": (aid,)}, False) for aid in Aid),
        *(({"origin": origin}, origin == Origin.FRESH) for origin in (*Origin, None)),
    ],
)
def test_an_old_game_is_rated_only_if_it_was(change, rated):
    assert is_rated(as_first_released(duel(), **change)) == rated


def test_giving_up_is_a_loss_even_when_ahead():
    game = Summary.of(duel(won=False, moves=record(turns=1).moves))
    assert game.scores[0] > game.scores[1]
    assert rating(game).value < Rating().value


def test_one_persons_loss_leaves_anothers_rating_alone():
    store(duel("mason"))
    before = careers()["Anna"].rating
    store(duel(won=False, person=Player("Ben", profile="b" * 16)))
    assert careers()["Anna"].rating == before != careers()["Ben"].rating


def test_a_paused_game_counts_when_it_ends():
    paused = Games(Home()).begin(duel(resigned=None, ended=None, started="2020-01-01T10:00:00"))
    store(duel("apprentice"), duel("journeyman", won=False))
    before = archive_index().career().rating
    paused.resign(1)
    career = archive_index().career()
    assert career.rating_change(paused.record.id) == (before, career.rating)
    assert career.rating.value > before.value


def test_games_keep_their_order_when_the_clocks_go_back():
    first = duel(ended="2026-10-25T02:50:00+02:00")
    store(second := duel(ended="2026-10-25T02:10:00+01:00"), first)
    assert list(archive_index().career().ratings) == [first.id, second.id]


@pytest.mark.parametrize("game", [duel(), as_first_released(duel())])
def test_a_sync_clients_copy_counts_once_and_is_listed_once(home, game):
    store(game)
    (path,) = (home / "archive").iterdir()
    shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    assert (archive_index().career().games, len(archive_index().career().ratings)) == (1, 1)
    ((name, _game),) = archive_index().listed()
    Games(Home()).remove(home / "archive" / name)
    assert (archive_index().listed(), archive_index().career().games) == ([], 1)


@pytest.mark.parametrize("game", [duel(), as_first_released(duel())])
def test_of_two_windows_that_finish_one_game_the_first_counts(game):
    one = Games(Home()).begin(replace(game, resigned=None, ended=None))
    other = (games := Games(Home())).open(games.latest()[0])
    other.resign(0)
    one.resign(1)
    career = archive_index().career()
    assert (career.games, career.wins, len(career.ratings), len(archive_index().listed())) == (
        1,
        0,
        1,
        2,
    )


def test_an_unfinished_file_is_one_game_however_often_it_is_dropped():
    games, game = Games(files := Home()), record(turns=8, started=None)
    match = games.import_game(game)
    assert games.import_game(game).record.moves == game.moves and not files.notices
    match = games.open(*games.unfinished())
    match.play(legal_moves(match.position.view())[0])
    assert games.import_game(game).record.moves == match.record.moves and files.notices
    games.import_game(game.up_to(4))
    assert len(games.unfinished()) == 2


@pytest.mark.parametrize("game", [duel(), as_first_released(duel())])
def test_an_undo_dodges_no_loss(game):
    store(replace(game, resigned=None, ended=None))
    match = (games := Games(Home())).open(games.latest()[0])
    assert cost_of_an_aid(match.record)
    match.undo()
    assert not cost_of_an_aid(match.record)
    match.resign(0)
    assert archive_index().career().rating.value < Rating().value


def test_after_an_aid_nothing_raises_the_rating():
    won = Summary.of(duel(aids=(Aid.HINT,)))
    second = won._replace(winners=[1], results=[[2400, 50, 0], [2400, 50, 1]])
    assert (rating(won), rating(second), career_of(won).wins) == (None, None, 1)
    assert rating(second._replace(assisted=False)).value > Rating().value


def test_new_constants_and_a_new_frankfurt_rewrite_no_history(monkeypatch):
    games = duel(), as_first_released(duel("mason", won=False))
    before = rating(*games)
    assert before != rating(games[0])
    monkeypatch.setitem(RATINGS, "labourer", 1200)
    monkeypatch.setitem(RATINGS, "mason", 1200)
    monkeypatch.setitem(TERMS, 2, RatingTerms((-200, 200), 300))
    assert rating(duel()) != rating(games[0])
    monkeypatch.setattr(
        "game.formats.built_in_boards.frankfurt", lambda: with_both_offers(frankfurt())
    )
    assert rating(*games) == before


def test_a_win_at_a_larger_table_is_no_step_on_the_ladder():
    won = Summary.of(duel())
    of_three = won._replace(
        scores=[*won.scores, 0], owners=[*won.owners, None], friends=[*won.friends, None]
    )
    assert (career_of(won).steps, career_of(of_three).steps) == ([won.id], [])
