"""Full disks, held files and clocks that go back."""

import errno
import os
import time
from unittest.mock import Mock

import pytest

from game.play.match import Match
from game.play.record import Aid, Origin
from game.storage.archive_index import ArchiveIndex
from game.storage.disk import true_path
from game.storage.games import Games, record_to_share
from game.storage.home import Home
from game.storage.migration import open_profiles
from tests.games import record
from tests.progress.archive import duel
from tests.storage.test_storage import failing, restarted, step, summaries


@pytest.fixture
def full(monkeypatch):
    """Fills the disk until the returned patch is undone."""
    with monkeypatch.context() as patch:

        def fill():
            patch.setattr("game.storage.disk._flush", failing(errno.ENOSPC))
            return patch

        yield fill


def test_a_damaged_save_on_a_full_disk_lives_on_in_its_spare(home, full):
    match = Games(Home()).begin(record(turns=5))
    next((home / "games").glob("*.json")).write_text("{")
    full()
    assert [restarted()[0].latest()[1] for _ in range(2)] == [match.record] * 2


def test_moves_that_wait_for_room_survive_leaving_and_continuing(full):
    match = (games := Games(files := Home())).begin(record())
    disk = full()
    step(match)
    step(match)
    games.open(games.latest()[0])
    assert [notice.split()[1] for notice in files.notices] == ["failed:"]
    disk.undo()
    files.queue.flush()
    assert [games.load(path) for path in restarted()[0].unfinished()] == [match.record]
    assert [notice.split()[1] for notice in files.notices] == ["works"]


def test_the_rating_change_is_that_of_its_own_game_even_unsaved(full):
    games = Games(files := Home())
    games.begin(first := duel())
    full()
    games.begin(second := duel(won=False))
    career = ArchiveIndex(files, games, open_profiles(files)).refresh().career()
    (start, between), (again, end) = (career.rating_change(each.id) for each in (first, second))
    assert start is None and between == again > end


def test_continue_opens_the_game_played_last_when_the_clock_was_set_back(home):
    games = Games(Home())
    games.begin(record(number=1))
    tomorrow = time.time() + 86_400
    os.utime(games.latest()[0], (tomorrow, tomorrow))
    games.begin(record(number=2))
    assert games.latest()[1].number == 2
    games.open(games.unfinished()[-1])
    assert games.latest()[1].number == 1


def test_on_windows_a_file_that_is_held_for_a_moment_is_waited_for(home, monkeypatch):
    files, replace, refusals = Home(), os.replace, [PermissionError()] * 3

    def held(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr("game.retries.sys", Mock(platform="win32"))
    monkeypatch.setattr("os.replace", held)
    assert files.write(home / "file", b"data") and (home / "file").read_bytes() == b"data"


def test_a_mac_is_asked_to_empty_the_drives_cache(home, monkeypatch):
    pytest.importorskip("fcntl")
    monkeypatch.setattr("game.storage.disk.sys", Mock(platform="darwin"))
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", call := Mock())
    Home().write(home / "file", b"data")
    assert call.call_args.args[1] == 51


@pytest.mark.skipif(os.name == "nt", reason="a link needs privileges there")
def test_a_folder_is_named_where_it_really_is(tmp_path):
    (tmp_path / "really").mkdir()
    (tmp_path / "seemingly").symlink_to("really")
    assert true_path(tmp_path / "seemingly" / "a") == tmp_path.resolve() / "really" / "a"


def test_handing_out_a_record_is_an_aid_only_while_the_bag_matters():
    unfinished, finished = Match(record(turns=53)), Match(record(turns=54))
    assert b'"aids": ["record"]' in record_to_share(unfinished) and b"aids" not in record_to_share(
        finished
    )
    assert (unfinished.record.aids, finished.record.aids) == ((Aid.RECORD,), ())


@pytest.mark.parametrize(
    ("turns", "origin", "results"),
    [(54, Origin.FRESH, 1), (1, Origin.FRESH, 1), (0, Origin.FRESH, 0), (9, Origin.NUMBERED, 0)],
)
def test_removing_a_game_keeps_a_result_and_dodges_none(home, turns, origin, results):
    games = Games(Home())
    games.begin(record(turns=turns, origin=origin))
    games.remove(next(home.rglob("*.json")))
    assert games.unfinished() == []
    found = [
        (bool(game.results), game.unlisted, game.resigned is not None) for game in summaries(Home())
    ]
    assert found == [(True, True, turns < 54)] * results
