"""A sync client's conflict copies, a second window, and games whose tiles were seen before."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.learning.practice.mistakes import Mistakes
from game.learning.practice.solved import Solved
from game.play.player import Player
from game.play.record import Aid, Origin
from game.progress.challenges import challenges
from game.progress.new_game import daily, new_game
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles
from game.storage.settings import SettingsFile
from tests.games import BERT, FRITZ, record
from tests.progress.archive import ME, archive_index, career_of, duel

TODAY = date(2026, 12, 25)
LOTTE = Player("Lotte", "apprentice")
# As Dropbox, Syncthing and OneDrive name them.
ENDINGS = [" (conflicted copy)", ".sync-conflict-20261225-120000-ABCDEFG", "-LAPTOP"]


def conflict(path, ending=ENDINGS[0]):
    return shutil.copy(path, path.with_stem(path.stem + ending))


def started():
    games = Games(files := Home())
    ArchiveIndex(files, games, open_profiles(files)).refresh()
    return games


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_mistakes_copy_is_the_same_mistake_and_is_learnt_with_it(home, ending):
    mistakes, day = Mistakes(Home(), [home]), TODAY
    mistakes.note(record(turns=5), False, day)
    conflict(*(home / "mistakes").glob("*.json"), ending)
    for days in (1, 3, 7, 21):
        assert not mistakes.due(day + timedelta(days - 1))
        (due,) = mistakes.due(day := day + timedelta(days))
        mistakes.note(due, True, day)
    assert not mistakes.due(day + timedelta(999))


@pytest.mark.parametrize("ending", ENDINGS)
def test_puzzles_and_lessons_from_two_computers_add_up(ending):
    profiles = open_profiles(files := Home())
    folder = profiles.folder_of(profiles.change(profiles.current.id, name="Anna", lesson=2).id)
    Solved(files, [folder]).add("here")
    theirs = {"puzzles": {"solved": ["there"]}, "profile": {"name": "Annie", "lesson": 7}}
    for name, data in theirs.items():
        (folder / f"{name}{ending}.json").write_text(json.dumps({"format": 1} | data))
    (anna,) = open_profiles(Home()).all
    assert (anna.name, anna.lesson, Solved(Home(), [folder]).ids) == ("Anna", 7, {"here", "there"})


def test_a_first_try_that_was_missed_on_either_computer_counts_as_missed(home):
    (here := Solved(Home(), [home])).note_first_try("a", True)
    here.note_first_try("b", True)
    theirs = {"format": 1, "solved": [], "first_tries": {"a": False, "c": True}}
    conflict(home / "puzzles.json").write_text(json.dumps(theirs))
    assert Solved(Home(), [home]).first_tries == {"a": False, "b": True, "c": True}


def test_another_computers_settings_change_nothing_here(home):
    SettingsFile(Home()).change(music=1)
    conflict(home / "settings.json").write_text('{"format": 1, "music": 9}')
    assert SettingsFile(Home()).now.music == 1


def test_a_finished_games_leftover_copy_is_not_offered_and_cannot_replace_its_loss(time_machine):
    match = (games := started()).begin(duel(resigned=None, ended=None))
    leftover = conflict(*games.unfinished())
    match.resign(0)
    assert started().latest() is None
    time_machine.move_to(date(2020, 1, 1))
    started().open(leftover).resign(1)
    career = archive_index().career()
    assert (career.games, career.wins) == (1, 0)


def test_of_an_unfinished_games_copies_the_furthest_is_offered_and_a_fork_is_kept():
    game = record(turns=8)
    match = (games := started()).begin(game.up_to(4))
    conflict(*games.unfinished())
    match.play(game.moves[4])
    assert [games.load(path).moves for path in games.unfinished()] == [game.moves[:5]]
    games.begin(game.up_to(4)).play(game.moves[4]._replace(take=match.positions[4].table.mayor))
    games.begin(game.up_to(4).with_aid(Aid.HINT))
    assert len(games.unfinished()) > 1


@pytest.mark.parametrize("order", ["removed first", "merged first, on another computer"])
def test_merging_into_a_profile_that_another_window_removes_loses_nobody(home, order):
    one = open_profiles(Home())
    anna, ben, _carl = (one.add(Player(name)) for name in ("Anna", "Ben", "Carl"))
    other = open_profiles(Home())
    steps = [lambda: other.remove(ben.id), lambda: one.merge(anna.id, ben.id)]
    for step in steps if order == "removed first" else steps[::-1]:
        step()
    assert [each.name for each in open_profiles(Home()).all if each.name] == ["Anna", "Carl"]


def test_a_rated_game_is_assisted_once_a_copy_of_it_has_been_imported():
    game = duel(resigned=None, ended=None)
    original = (games := started()).begin(game)
    games.import_game(game).resign(0)
    original.resign(1)
    assert original.record.aids == (Aid.RECORD,) and archive_index().career().rating is None


@pytest.mark.parametrize(("rehearser", "aids"), [(ME, (Aid.RECORD,)), (BERT, ())])
@pytest.mark.parametrize("finished", [True, False])
def test_a_daily_deal_is_assisted_for_whoever_has_played_its_number(rehearser, aids, finished):
    rehearser = replace(rehearser, profile=rehearser.profile or "b" * 16)
    rehearsal = new_game("frankfurt", (rehearser, FRITZ), 0, 20261225)
    (games := started()).begin(replace(rehearsal, resigned=0 if finished else None))
    (match := games.begin(daily(ME, "Hedwig", TODAY))).resign(1)
    assert match.record.aids == aids


def test_pasting_a_record_that_goes_on_from_an_imported_game_advances_that_game():
    games, game = started(), record(turns=54)
    for turns in (4, 6, 6, 9):
        games.import_game(game.up_to(turns))
        assert [len(games.load(path).moves) for path in games.unfinished()] == [turns]
    games.import_game(game)
    assert (games.unfinished(), len(archive_index().listed())) == ([], 1)


def test_every_game_with_an_opponent_counts_as_having_met_them():
    challenge = next(each for each in challenges().values() if len(each.model_game.players) == 2)
    level = next(player.level for player in challenge.model_game.players if player.level)
    won = replace(challenge.game(ME), moves=challenge.model_game.moves)
    assert career_of(won).against(level) == (1, 1)
    table = record((ME, LOTTE, FRITZ, Player("Gustav", "master")), 4, resigned=0)
    assert career_of(table).against("apprentice") == (0, 1)


def test_what_the_statistics_leave_out_is_counted():
    again = duel(origin=Origin.PLAYED_ON)
    career = career_of(duel(), again, again)
    assert (career.games, career.left_out) == (1, {again.id})
