"""Order and intervals survive a clock that is wrong for a while."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from game.learning.practice.mistakes import Mistakes
from game.progress.daily_deals import longest_streak, streak
from game.progress.new_game import daily
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles
from tests.games import record
from tests.progress.archive import ME, archive_index, career_of, duel

TODAY = date(2026, 12, 25)


def win_against(level):
    """In a copy of the game that has just been started."""
    games = Games(files := Home())
    ArchiveIndex(files, games, open_profiles(files))
    games.begin(duel(level, resigned=None, ended=None)).resign(1)


def test_the_ladder_goes_on_after_a_win_with_the_clock_a_year_ahead(time_machine):
    time_machine.move_to(datetime(2027, 12, 25))
    win_against("labourer")
    time_machine.move_to(datetime(2026, 12, 25))
    win_against("apprentice")
    win_against("journeyman")
    assert archive_index().career().next_rung == "mason"


def test_a_mistake_missed_with_the_clock_a_year_ahead_does_not_wait_a_year(home):
    mistakes, game = Mistakes(Home(), [home]), record(turns=5)
    mistakes.note(game, False, TODAY + timedelta(365))
    assert [each.moves for each in mistakes.due(TODAY + timedelta(1))] == [game.moves]
    mistakes.note(game, True, TODAY + timedelta(1))
    assert [len(mistakes.due(TODAY + timedelta(days))) for days in (3, 4)] == [0, 1]


def test_a_daily_deal_of_the_year_1_is_a_day_like_any_other():
    game = daily(ME, "Hedwig", TODAY)
    moves = record(turns=54, number=10101)
    old = replace(game, number=10101, deal=moves.deal, moves=moves.moves)
    days = career_of(replace(old, started="0001-01-01T00:00:00", ended="0001-01-01T00:00:00")).days
    assert (longest_streak(days), streak(days, date.min), streak(days, TODAY)) == (1, 1, 0)
