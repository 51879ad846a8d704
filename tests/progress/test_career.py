"""Statistics, the ladder, the calendar and the challenges."""

import gc
from dataclasses import replace
from datetime import date

import pytest

from game.ai.level_list import LEVELS
from game.ai.levels import choose
from game.play.player import Player
from game.play.record import Aid, Origin
from game.progress.challenges import MOST_STARS, challenges, stars_earned
from game.progress.daily_deals import longest_streak, streak
from game.progress.new_game import daily, replayed
from game.progress.summary import Summary
from game.thinker.jobs import SEED
from tests.games import FRITZ, record
from tests.progress.archive import ME, archive_index, career_of, careers, duel, store

BEN = Player("Ben", profile="b" * 16)


def day(number, won=True, **changes):
    game = Summary.of(replace(daily(ME, "Hedwig", date(2026, 12, number)), resigned=0))
    seat = game.owners.index(ME.profile)
    facts = {"resigned": None, "started": f"2026-12-{number:02}T23:59:00"}
    return game._replace(winners=[seat if won else 1 - seat], **facts | changes)


def test_statistics_add_games_up():
    games = [Summary.of(duel(won=won))._replace(scores=[n, 9]) for won, n in ((1, 9), (0, 14))]
    found = career_of(*games, record((ME, FRITZ, FRITZ), 3, resigned=0))
    assert (found.games, found.wins, found.best[2], len(found.ratings)) == (3, 1, 14, 2)
    assert (found.tally["labourer", 2], found.against("labourer")) == ((1, 2), (1, 3))


def test_only_games_played_here_from_the_start_count():
    others = (Origin.IMPORTED, Origin.PLAYED_ON, Origin.CHALLENGE, Origin.DAILY_AGAIN)
    own = record((ME, FRITZ), 54, losses=(27.0, 0.0))
    found = career_of(own, *(duel(origin=origin) for origin in others))
    assert (found.games, found.losses, found.rating) == (1, [1.0], None)


def test_a_game_between_people_counts_for_each_and_rates_neither():
    store(game := record((ME, BEN, FRITZ), 51, origin=Origin.FRESH))
    anna, ben, points = careers()["Anna"], careers()["Ben"], Summary.of(game).scores
    ahead = points[0] > points[1]
    assert (anna.meetings, ben.meetings) == (
        {BEN.profile: {ahead: 1}},
        {ME.profile: {1 - ahead: 1}},
    )
    assert (anna.games, anna.best[3], ben.games, ben.best[3]) == (1, points[0], 1, points[1])
    assert anna.rating is ben.rating is None and not anna.tally


def test_the_ladder_is_climbed_in_turn_by_rated_wins_without_aids():
    idle = duel("apprentice"), duel(won=False), duel(aids=(Aid.UNDO,)), duel(rated=False)
    assert career_of(*idle).next_rung == "labourer"
    assert career_of(*idle, duel(), duel()).next_rung == "apprentice"
    top = career_of(*map(duel, LEVELS), duel("architect"))
    assert (top.next_rung, len(top.steps)) == (None, 7)


def test_only_the_first_try_at_a_daily_deal_counts():
    found = career_of(day(25, won=False), day(25), day(24))
    assert (found.games, found.wins, found.days[date(2026, 12, 25)].won) == (2, 1, False)
    again = replayed(daily(ME, "Hedwig", date(2026, 12, 23)))
    assert not career_of(replace(again, resigned=0)).games


def test_a_streak_is_of_deals_begun_on_their_day_and_played_out():
    late, given_up = day(20, started="2026-12-25T10:00:00"), day(16, resigned=0)
    days = career_of(*map(day, (15, 17, 18, 19)), late, given_up, day(21), day(22, False)).days
    assert [streak(days, date(2026, 12, today)) for today in (22, 23, 24)] == [2, 2, 0]
    assert longest_streak(days) == 3


@pytest.mark.slow
@pytest.mark.parametrize("id", challenges())
def test_a_challenges_stored_game_reaches_its_top_grade_against_the_real_opponents(id):
    challenge = challenges()[id]
    game = replace(challenge.game(ME), moves=challenge.model_game.moves)
    assert career_of(game).stars == {id: MOST_STARS}
    for now, move in list(zip(game.replay()[0], game.moves, strict=False))[challenge.given :]:
        assert challenge.set_moves[now.view()] == move
        # The architect may change from release to release. The other levels must not.
        if (level := game.players[now.table.mover].level) in LEVELS[:-1]:
            assert choose(level, now.view(), SEED) == move


def test_a_grade_needs_a_win_its_marks_and_the_ban_kept():
    def grade(id, **changes):
        return replace(challenges()[id], **changes).stars(challenges()[id].model_game)

    assert [grade("boom-town", marks=marks) for marks in ((998, 999), (1, 999))] == [1, 2]
    assert [grade("tight-fist", marks=marks) for marks in ((2, 1), (999, 1))] == [1, 2]
    assert grade("both-offers", ban="cranes") == grade("gold-rush", ban="buying") == 0
    game = challenges()["no-crane"].game(ME)
    assert (
        stars_earned(replace(game, resigned=0))
        == stars_earned(replace(game, challenge="later"))
        == 0
    )


def test_the_best_grade_is_kept():
    game = Summary.of(replace(challenges()["no-crane"].game(ME), resigned=1))
    found = career_of(game._replace(stars=2), game._replace(stars=1, id="other"))
    assert (found.stars, found.games) == ({"no-crane": 2}, 0)


def test_reading_the_index_leaves_the_garbage_collector_on():
    found = archive_index()
    assert gc.isenabled()
    found.career()
    assert gc.isenabled()
