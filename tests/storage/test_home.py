"""Where the player's folder is, and the index of its archive."""

import sys
from unittest.mock import Mock

import pytest

from game.formats.record_file import parse_record
from game.storage.games import Games
from game.storage.home import Home
from tests.games import record
from tests.progress.archive import summaries


def test_the_folder_is_where_every_release_has_kept_it(monkeypatch, tmp_path):
    monkeypatch.delenv("BAUMEISTER_HOME")
    if sys.platform == "linux":
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        assert Home().folder == tmp_path / "Baumeister"
    # On Windows that is %APPDATA%\Baumeister, with no folder for a maker between.
    monkeypatch.setattr("platformdirs.user_data_path", asked := Mock())
    Home()
    asked.assert_called_once_with("Baumeister", appauthor=False, roaming=True)


def test_a_file_from_a_newer_version_is_never_written_over(home):
    home.mkdir()
    (path := home / "game.json").write_text(newer := '{"format": 2}')
    assert (files := Home()).read(path, parse_record) is None
    assert not files.write(path, b"{}") and path.read_text() == newer


@pytest.mark.parametrize("damage", [None, b"", b"[]", b'{"format": 2}', b"[" * 9000])
def test_the_index_spares_reading_the_archive_unless_it_is_damaged(home, monkeypatch, damage):
    games = Games(files := Home())
    games.begin(record(turns=54))
    before = summaries(files)
    if damage is not None:
        (home / "cache" / "archive.json").write_bytes(damage)
    load = Mock(wraps=games.load_with_position)
    monkeypatch.setattr(Games, "load_with_position", load)
    assert summaries(files) == before != []
    assert load.called == (damage is not None)
