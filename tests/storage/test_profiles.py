"""Profiles, and how a folder from before them gets its own."""

import errno
import json
import os
import shutil
from contextlib import suppress
from datetime import date
from itertools import count

import pytest

from game.formats.parsing import to_bytes
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.solved import Solved
from game.play.player import Player
from game.play.record import Origin
from game.progress.profile import FIRST_PROFILE
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles
from tests.games import FRITZ, data_of, record
from tests.progress.archive import archive_index, as_first_released, careers, duel, store
from tests.storage.test_released_formats import SAMPLES


def restarted():
    return open_profiles(Home())


def names():
    return [each.called for each in restarted().all]


def old_game(*names, **changes):
    if len(names) == 1:
        return as_first_released(duel(person=Player(*names)), **changes)
    return record(tuple(map(Player, names)), 2, resigned=1, id=None, rated=None)


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def with_anna_and_ben():
    profiles = restarted()
    anna, ben = profiles.change(FIRST_PROFILE, name="Anna"), profiles.add(Player("Ben"))
    between = record((anna.player, ben.player), 2, resigned=1)
    store(duel(), duel(person=ben.player), duel("mason", person=ben.player), between)
    return profiles, anna, ben


def test_one_player_alone_has_a_profile_without_making_one(home):
    assert (names(), restarted().current.id, home.exists()) == (["Player 1"], FIRST_PROFILE, False)
    restarted().add(Player("Ben"))
    assert names() == ["Player 1", "Ben"]


def test_a_renamed_profile_keeps_its_games():
    profiles, _anna, ben = with_anna_and_ben()
    profiles.change(ben.id, name="Benedikt")
    assert {name: each.games for name, each in careers().items()} == {"Anna": 2, "Benedikt": 3}


def test_removing_a_profile_destroys_no_game(home):
    profiles, _anna, ben = with_anna_and_ben()
    profiles.choose(ben.id)
    archive = contents(home / "archive")
    profiles.remove(ben.id)
    assert (names(), careers()["Anna"].games, len(archive_index().listed())) == (["Anna"], 2, 2)
    assert contents(home / "archive") == archive


def test_a_merged_profile_has_the_games_and_the_progress_of_both():
    profiles, anna, ben = with_anna_and_ben()
    profiles.change(ben.id, lesson=4)
    for person in (anna, ben):
        Solved(Home(), profiles.folders(person.id)).add(person.name)
    Mistakes(Home(), profiles.folders(ben.id)).note(record(turns=3), False, date(2026, 1, 1))
    assert not Mistakes(Home(), profiles.folders(anna.id)).due(date.max)
    profiles.merge(ben.id, anna.id)
    career, folders = careers()["Anna"], restarted().folders()
    assert (names(), career.games, len(career.ratings), career.meetings) == (["Anna"], 3, 3, {})
    assert (restarted().current.lesson, Solved(Home(), folders).ids) == (4, {"Anna", "Ben"})
    assert len(Mistakes(Home(), folders).due(date.max)) == 1


def test_each_has_their_own_unfinished_games_and_all_see_an_imported_one():
    profiles, anna, ben = with_anna_and_ben()
    games = [record((each.player, FRITZ)) for each in (anna, ben)]
    games += [
        record((anna.player, ben.player)),
        record((ben.player, FRITZ), origin=Origin.IMPORTED),
    ]
    assert list(map(profiles.shows_game, games)) == [True, False, True, True]


def test_two_copies_keep_each_others_changes():
    _profiles, anna, ben = with_anna_and_ben()
    one, other = restarted(), restarted()
    one.change(anna.id, name="Anne", lesson=0)
    other.change(anna.id, lesson=5)
    one.change(anna.id, name="Anne", portrait=3, lesson=0)
    one.add(Player("Cleo"))
    other.add(Player("Dora"))
    assert (names(), restarted().current.lesson) == (["Anne", "Ben", "Cleo", "Dora"], 5)
    one.merge(anna.id, ben.id)
    # As on another computer, which has not been synced yet.
    other.refresh = lambda: None
    other.merge(ben.id, anna.id)
    assert careers()["Anne"].games == 3


def test_if_two_copies_remove_each_others_last_profile_there_is_still_one():
    _profiles, anna, ben = with_anna_and_ben()
    one, other = restarted(), restarted()
    one.remove(anna.id)
    other.remove(ben.id)
    assert {name: each.games for name, each in careers().items()} == {"Player 1": 0}


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b\\c", "李\u202e"])
def test_neither_a_name_nor_a_records_word_becomes_a_path(home, name):
    data = data_of(old_game(name))
    data["players"][0]["profile"] = name
    Home().write(home / "archive" / "a.json", json.dumps(data).encode())
    restarted().add(Player(name + "2"))
    assert {len(path.name) for path in (home / "profiles").iterdir()} == {16}
    assert (careers()[name].games, os.listdir(home.parent)) == (1, [home.name])  # noqa: PTH208


def test_a_damaged_or_lost_profile_comes_back(home):
    _profiles, anna, ben = with_anna_and_ben()
    archive_index()
    (home / "profiles" / anna.id / "profile.json").write_bytes(b"\0")
    shutil.rmtree(home / "profiles" / ben.id)
    assert {name: each.games for name, each in careers().items()} == {"Anna": 2, "Ben": 3}


def test_a_newer_releases_profile_is_left_alone(home):
    _profiles, _anna, ben = with_anna_and_ben()
    for path in (home / "profiles" / ben.id / "profile.json", home / "profiles.json"):
        path.write_bytes(b'{"format": 2}')
    before = contents(home / "profiles"), (home / "profiles.json").read_bytes()
    restarted().choose(ben.id)
    assert list(careers()) == ["Anna"]
    assert (contents(home / "profiles"), (home / "profiles.json").read_bytes()) == before


def test_old_games_go_to_profiles_by_name():
    people = "Player 1", "Spieler 1", "Spieler 2", "Anna", "ANNA", "Ben"
    store(*map(old_game, people), old_game("Anna", "Player 2"), old_game("Spieler 1", "Spieler 2"))
    store(old_game("Stranger", origin=Origin.IMPORTED))
    found = {name.lower(): each.games for name, each in careers().items()}
    assert found == {"player 1": 4, "anna": 3, "ben": 1, "spieler 2": 2}
    assert restarted().all[0].id == FIRST_PROFILE


def test_the_first_start_reads_the_latest_games_and_the_index_finds_the_rest(home, monkeypatch):
    monkeypatch.setattr("game.storage.migration.LATEST_GAMES", 2)
    for age, name in enumerate(("Cleo", "Ben", "Anna", "Anna")):
        Home().write(path := home / "archive" / f"{age}.json", to_bytes(data_of(old_game(name))))
        os.utime(path, (age + 1, age + 1))
    assert names() == ["Anna"] and restarted().must_explain_rating
    assert {name: each.games for name, each in careers().items()} == {
        "Anna": 2,
        "Ben": 1,
        "Cleo": 1,
    }
    assert restarted().current.name == "Anna"


def test_an_old_game_that_arrives_later_finds_its_namesake():
    with_anna_and_ben()[0].choose(None, must_explain_rating=False)
    store(old_game("Ben"), old_game("Cleo"))
    assert {name: each.games for name, each in careers().items()} == {
        "Anna": 2,
        "Ben": 4,
        "Cleo": 1,
    }


@pytest.mark.parametrize("rated", [True, False])
def test_only_someone_who_had_a_rating_is_owed_a_word(rated):
    store(old_game("Anna", origin=Origin.FRESH if rated else Origin.NUMBERED))
    assert restarted().must_explain_rating == restarted().must_explain_rating == rated


def with_the_samples(home):
    for sample in ("format-1", "practice-1"):
        shutil.copytree(SAMPLES / sample, home, dirs_exist_ok=True)
    store(old_game("Ben"))
    return contents(home)


def migrated(home):
    profiles = restarted()
    practice = Solved(Home(), profiles.folders()).ids, Mistakes(Home(), profiles.folders())
    games = {name: (each.games, each.rating) for name, each in careers().items()}
    return (
        profiles.all,
        profiles.current,
        profiles.must_explain_rating,
        games,
        practice[0],
        practice[1].due(date.max),
    )


class Killed(BaseException):
    """Nothing in the game cleans up after it."""


@pytest.mark.slow
@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "full")])
def test_a_kill_or_a_full_disk_at_any_point_of_the_migration_loses_nothing(
    home, monkeypatch, error
):
    before = with_the_samples(home)
    whole = migrated(home)
    assert (whole[1].name, whole[1].lesson, len(whole[4]), len(whole[5])) == ("Jürgen", 3, 3, 1)
    for fatal in count():
        for path in contents(home).keys() - before.keys():
            path.unlink()
        calls = count()

        def dying(real, calls=calls, fatal=fatal):
            def call(*arguments):
                if next(calls) >= fatal:
                    raise error
                return real(*arguments)

            return call

        with monkeypatch.context() as broken, suppress(Killed):
            for name in ("fsync", "replace"):
                broken.setattr(os, name, dying(getattr(os, name)))
            assert restarted().current == whole[1]
        assert migrated(home) == whole and before.items() <= contents(home).items()
        if next(calls) <= fatal:
            break
    assert fatal > 20


@pytest.mark.parametrize("folder", ["games", "archive"])
@pytest.mark.parametrize(("word", "later"), [("labourer", "grandmaster"), ("plain", "harbour")])
def test_a_game_with_a_word_from_a_newer_release_is_left_alone(home, folder, word, later):
    data = json.dumps(data_of(duel())).replace(f'"{word}"', f'"{later}"').encode()
    Home().write(path := home / folder / "a.json", data, spare=True)
    assert Games(files := Home()).load(path) is None
    assert path.read_bytes() == data and not list(home.rglob("*.damaged-*"))
    assert "newer version" in files.notices[0] and "damaged" not in files.notices[0]
