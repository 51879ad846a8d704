"""Nothing is ever lost. Every test's home is named `Jürgen 李`."""

import errno
import json
import os
from dataclasses import replace

import pytest

from game.formats.board_file import frankfurt, load_board
from game.formats.record_file import load_record
from game.play.match import Match
from game.play.player import Player
from game.play.record import Aid, Origin
from game.rules.moves import legal_moves
from game.storage.boards import Boards
from game.storage.games import Games, record_to_share
from game.storage.home import Home
from game.storage.settings import Settings, SettingsFile
from tests.games import FRITZ, data_of, record
from tests.progress.archive import summaries


def step(match):
    match.play(legal_moves(match.position.view())[0])


def restarted():
    files = Home()
    return Games(files), files.notices


def failing(code):
    def fail(*_args, **_kwargs):
        raise OSError(code, os.strerror(code))

    return fail


def test_every_move_is_saved_and_a_finished_game_is_archived(home):
    match = Games(Home()).begin(record(turns=50))
    while not match.over:
        assert restarted()[0].latest()[1] == match.record
        step(match)
    assert list((home / "games").iterdir()) == []
    assert [load_record(path) for path in (home / "archive").iterdir()] == [match.record]


def test_a_file_is_flushed_before_it_takes_its_name(home, monkeypatch):
    calls, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("flush"))
    monkeypatch.setattr(os, "replace", lambda *paths: calls.append("rename") or replace(*paths))
    Home().write(home / "file", b"data")
    assert calls[:2] == ["flush", "rename"]
    assert (home / "file").read_bytes() == b"data"


@pytest.mark.parametrize("damage", [b"", b"\0" * 99, b'{"format": 1, "boa', b"[]"])
def test_a_damaged_file_is_set_aside_and_its_last_good_copy_is_used(home, damage):
    SettingsFile(Home()).change(music=1)
    match = Games(Home()).begin(record(turns=5))
    for path in home.rglob("*.json"):
        path.write_bytes(damage)
    files = Home()
    assert SettingsFile(files).now.music == 1
    assert Games(files).latest()[1] == match.record
    assert [path.read_bytes() for path in home.rglob("*.damaged-*")] == [damage] * 2
    assert ["last good copy" in notice for notice in files.notices] == [True] * 2


def test_empty_settings_with_no_copy_give_the_defaults(home):
    Home().write(home / "settings.json", b"")
    assert SettingsFile(files := Home()).now == Settings()
    assert "set aside" in files.notices[0]


def test_one_bad_setting_costs_only_that_setting(home):
    Home().write(home / "settings.json", b'{"format": 1, "music": "loud", "effects": 2}')
    assert SettingsFile(Home()).now == Settings(effects=2)


def test_one_bad_game_in_the_archive_costs_only_that_game(home):
    for number in range(3):
        Games(Home()).begin(record(turns=54, number=number))
    assert len(summaries(Home())) == 3
    next((home / "archive").iterdir()).write_text("{")
    assert len(summaries(files := Home())) == 2
    assert len(files.notices) == len(list(home.rglob("*.damaged-*"))) == 1


def test_the_statistics_come_back_from_the_records_when_their_cache_is_spoilt(home):
    Games(Home()).begin(record(turns=54))
    before, cache = summaries(Home()), home / "cache" / "archive.json"
    assert summaries() == before and "labourer" in cache.read_text()
    cache.write_text(cache.read_text().replace("labourer", "mason"))
    assert summaries(Home()) == before


def test_a_file_from_a_newer_version_is_left_alone(home):
    newer, paths = b'{"format": 2}', (home / "settings.json", home / "games" / "a.json")
    for path in paths:
        Home().write(path, newer)
    files = Home()
    (settings := SettingsFile(files)).change(music=0)
    assert settings.now.music == 0
    assert Games(files).latest() is None
    assert [path.read_bytes() for path in paths] == [newer] * 2
    assert ["newer version" in notice for notice in files.notices] == [True] * 2


def test_unknown_keys_survive_a_rewrite(home):
    Home().write(home / "settings.json", b'{"format": 1, "theme": {"felt": "green"}}')
    SettingsFile(Home()).change(music=0)
    assert json.loads((home / "settings.json").read_text())["theme"] == {"felt": "green"}

    data = data_of(record(turns=2)) | {"event": "club night"}
    Home().write(path := home / "games" / "a.json", json.dumps(data).encode())
    step(Games(Home()).open(path))
    assert restarted()[0].latest()[1].source["event"] == "club night"


@pytest.mark.parametrize(
    ("call", "code"), [("os.fsync", errno.ENOSPC), ("pathlib.Path.mkdir", errno.EROFS)]
)
def test_when_saving_fails_play_goes_on_and_the_next_move_tries_again(
    home, monkeypatch, call, code
):
    match = Games(files := Home()).begin(record())
    with monkeypatch.context() as broken:
        broken.setattr(call, failing(code))
        step(match)
    assert os.strerror(code) in files.notices[0]
    assert restarted()[0].latest()[1].moves == ()
    step(match)
    assert len(restarted()[0].latest()[1].moves) == 2
    assert list(home.rglob("*.tmp")) == []


def test_a_game_that_ended_on_a_full_disk_is_saved_with_the_next_one(home, monkeypatch):
    match = (games := Games(Home())).begin(record(turns=53))
    with monkeypatch.context() as broken:
        broken.setattr("os.fsync", failing(errno.ENOSPC))
        step(match)
    games.begin(record(number=2))
    assert len(summaries(Home())) == 1


def test_a_home_that_is_no_folder_stops_nothing(home):
    home.write_text("in the way")
    step((games := Games(files := Home())).begin(record()))
    assert len(games.latest()[1].moves) == 1
    assert "Saving failed" in files.notices[0]


def test_two_copies_that_continue_one_game_lose_no_move():
    one = Games(Home()).begin(record(turns=4))
    games, _ = restarted()
    other = games.open(games.latest()[0])
    one.play(legal_moves(one.position.view())[0])
    other.play(legal_moves(other.position.view())[-1])
    assert {games.load(path).moves for path in games.unfinished()} == {
        one.record.moves,
        other.record.moves,
    }


def test_two_copies_keep_each_others_settings_and_finished_games():
    one, other = SettingsFile(Home()), SettingsFile(Home())
    one.change(music=1)
    other.change(effects=2)
    assert SettingsFile(Home()).now == Settings(music=1, effects=2)
    for match in [Games(Home()).begin(record(turns=53)) for _ in range(2)]:
        step(match)
    assert len(summaries(Home())) == 2


def test_a_new_game_discards_none_and_one_can_be_deleted():
    games = Games(Home())
    for number in (1, 2, 3):
        games.begin(record(number=number))
    games.remove(next(path for path in games.unfinished() if games.load(path).number == 2))
    assert sorted(games.load(path).number for path in restarted()[0].unfinished()) == [1, 3]


def test_an_export_holds_the_record_and_no_name_reaches_its_path(home):
    game = record((Player("../../{x}%s"), FRITZ), 3)
    path = Games(Home()).export(record_to_share(Match(game)))
    assert (path.parent, load_record(path)) == (home / "exports", game.with_aid(Aid.RECORD))


def test_a_finished_record_is_imported_once_and_is_not_rated():
    for game in [record(turns=54, origin=Origin.FRESH, started=None)] * 2:
        Games(Home()).import_game(game)
    assert [game.results for game in summaries(Home())] == [[]]


def test_my_own_board_is_a_commented_copy_that_replaces_nothing():
    boards = Boards(Home())
    first, second = boards.save(frankfurt(), None), boards.save(frankfurt(), None)
    assert boards.files() == [first, second]
    assert first.read_text().startswith("# Your own board")
    assert load_board(first).districts == frankfurt().districts


def test_a_board_brought_in_replaces_no_other_of_its_name():
    boards = Boards(Home())
    own = boards.save(replace(frankfurt(), name="My city"), None)
    for _ in range(2):
        boards.import_board(own.read_bytes().replace(b"My city", b"Mainz"), own.name)
    assert sorted(load_board(path).name for path in boards.files()) == ["Mainz", "My city"]
