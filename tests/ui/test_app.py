"""The menus, files dropped on the window, and what happens when something fails."""

import json
from unittest.mock import Mock

import pygame
import pytest

from game.assets import asset
from game.session.formats.board_file import FRANKFURT
from game.session.formats.record_file import parse_record
from game.session.record import Origin, Player
from game.ui.desktop import system_language
from game.ui.sound import Sound
from game.ui.window import first_size
from tests.games import FRITZ, data_of, record
from tests.ui.hands import next_move, play_on, scene_of, texts


def drop(robot, path, text):
    path.write_text(text, "utf-8")
    pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(path)))
    robot.step()


def test_two_clicks_reach_a_first_game(launch):
    robot = launch()
    robot.click("new", "start")
    assert {player.level for player in robot.table.flow.match.record.players} == {None, "labourer"}


def test_set_up_takes_typed_and_pasted_text_and_remembers_its_choices(launch, monkeypatch):
    monkeypatch.setattr("game.ui.text_field.clipboard", lambda: "rgen\n李\x1b")
    robot = launch()
    robot.click("new", "add", "starter", "board", ("colour", 0), ("name", 0))
    robot.type("Ju\u0308")
    robot.press(pygame.K_v, mod=pygame.KMOD_CTRL)
    robot.click("deal")
    robot.type("4x2")
    robot.click("start")
    first = robot.table.flow.match.record
    assert (first.players[0].name, first.number, first.origin) == ("Jürgen 李", 42, Origin.NUMBERED)
    assert [player.plaque for player in first.players] == ["ebony", "ivory", "rose"]
    robot = launch()
    robot.click("new", "start")
    again = robot.table.flow.match.record
    assert (again.players, again.board, again.origin) == (first.players, first.board, Origin.FRESH)


@pytest.mark.parametrize("name", ["{name} %s {0", "\u0301", "李😀\u202e", "a\0b\x1b[2J", "ß" * 40])
def test_any_name_is_only_text(launch, name):
    robot = launch(pace="off", language="de")
    robot.app.go.begin(record((Player(name), Player(name, "labourer")), 52))
    assert texts(robot).count(name) >= 2
    play_on(robot)
    robot.wait(lambda: scene_of(robot) == "Results")
    assert "gewinnt" in texts(robot)


def test_the_language_follows_the_system_and_switches_at_once(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr:de_AT.UTF-8")
    assert system_language() == "de"
    robot = launch()
    assert "Neue Partie" in texts(robot)
    robot.click("settings", "language")
    assert "Settings" in texts(robot)


def test_a_dropped_record_opens_where_it_stopped(launch, tmp_path):
    robot, game = launch(), record(turns=8, origin=Origin.FRESH)
    drop(robot, tmp_path / "game.json", json.dumps(data_of(game)))
    opened = robot.table.flow.match.record
    assert (opened.moves, opened.origin) == (game.moves, Origin.IMPORTED)


def test_a_dropped_board_is_played_and_editing_it_changes_no_old_game(launch, tmp_path, home):
    robot, text = launch(), asset(FRANKFURT).read_text("utf-8")
    drop(robot, tmp_path / "mainz.toml", text.replace("Westend", "Mombach"))
    robot.click("start")
    assert "Mombach" in texts(robot)
    (home / "boards" / "mainz.toml").write_text(text.replace('"plain"', '"plian"'), "utf-8")
    robot = launch()
    robot.click("new", "start")
    assert 'Did you mean "plain"?' in texts(robot)
    robot.click(0, "back", "continue")
    assert "Mombach" in texts(robot)


def test_an_unfinished_game_is_deleted_only_after_a_question(launch):
    robot = launch()
    robot.app.games.begin(record())
    (path,) = robot.app.games.unfinished()
    robot.click("games", (path, "delete"), 1)
    assert path.exists()
    robot.click((path, "delete"), 0)
    assert not path.exists()


def test_a_damaged_settings_file_is_reported_on_the_title(launch, home):
    home.mkdir()
    (home / "settings.json").touch()
    robot = launch()
    robot.step()
    assert "set aside" in texts(robot)


def test_an_unexpected_error_saves_logs_and_tells(launch, home, monkeypatch):
    robot = launch(pace="off")
    robot.app.go.begin(record())
    robot.play(next_move(robot))
    game = robot.table.flow.match.record
    monkeypatch.setattr(robot.table, "update", lambda _seconds: 1 / 0)
    robot.app.step_safely(0)
    (log,) = (home / "logs").iterdir()
    trace, _, rest = log.read_bytes().partition(b"\n{\n")
    assert b"ZeroDivisionError" in trace and parse_record(b"{" + rest) == game
    assert str(log) in texts(robot)
    robot.click(0, "continue")
    assert robot.table.flow.match.record.moves[:1] == game.moves[:1]


def test_a_whole_game_asks_only_for_sounds_that_exist(launch):
    robot = launch()
    robot.app.sound.start()
    heard, play = set(), robot.app.sound.play
    robot.app.sound.play = lambda name: (heard.add(name.split("-")[0]), play(name))
    robot.app.go.begin(record((Player("Anna"), FRITZ, FRITZ, FRITZ)))
    robot.click(("slot", 0))
    play_on(robot)
    robot.wait(lambda: scene_of(robot) == "Results")
    assert robot.app.sound.available
    assert heard >= {"tile", "coin", "crane", "disc", "note", "refusal", "turn", "victory"}


def test_with_no_audio_device_there_is_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    (sound := Sound()).start()
    sound.set_volumes(5, 5)
    sound.play("tile")
    assert not sound.available


def test_windows_without_a_device_is_not_kept_waiting_for_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr("ctypes.windll", Mock(**{"winmm.waveOutGetNumDevs": int}), raising=False)
        patch.setattr("pygame.mixer.init", init := Mock())
        patch.delenv("SDL_AUDIODRIVER")
        Sound().start()
    init.assert_not_called()


def test_leaving_full_screen_gives_back_the_old_size_even_if_the_system_resists(launch):
    robot = launch()
    window, before = robot.app.window, robot.app.window.size
    robot.press(pygame.K_F11)
    whole = window.surface.get_size()
    assert window.fullscreen and whole != before
    robot.press(pygame.K_F11)
    pygame.display.set_mode(whole, pygame.RESIZABLE)
    robot.step()
    assert window.surface.get_size() == window.size == before


def test_the_window_first_opens_inside_the_desktop_and_remembers_its_size(launch):
    for desktop in ((1024, 600), (1366, 768), (3440, 1440), (1080, 1920)):
        assert pygame.Rect((0, 0), desktop).contains((0, 0), first_size(desktop, (5000, 900)))
    robot = launch()
    pygame.display.set_mode((1000, 700), pygame.RESIZABLE)
    robot.step()
    assert launch().app.window.size == (1000, 700)
