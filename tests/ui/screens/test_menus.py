"""Set-up, the list of games, settings and notices."""

import json

import pygame
import pytest

from game.assets import asset
from game.formats.board_file import FRANKFURT_PATH
from game.formats.record_file import parse_record
from game.play.player import Player
from game.play.record import Aid, Origin
from game.ui.shell.platform.desktop import system_language
from tests.games import data_of, record
from tests.progress.archive import duel
from tests.ui.hands import COMMAND, begun, finish, post, screen_of, seated, texts


def drop(robot, path, text):
    path.write_text(text, "utf-8")
    post(robot, pygame.DROPFILE, file=str(path))


def test_two_clicks_reach_a_first_game(launch):
    robot = launch()
    robot.click("new", "start")
    assert {player.level for player in robot.table.match.record.players} == {None, "labourer"}


def test_set_up_takes_typed_and_pasted_text_and_remembers_its_choices(launch):
    robot = launch()
    robot.app.desktop.copy("rgen\n李\x1b")
    robot.click("new", "add", "level.mason", "board.1", "seat.0", "colour.ebony", "name")
    robot.type("Ju\u0308")
    robot.press(pygame.K_v, mod=COMMAND)
    robot.click("back", "more", "starter", "deal")
    robot.type("4x2")
    robot.click("back", "start")
    first = robot.table.match.record
    assert (first.players[0].name, first.number, first.origin) == ("Jürgen 李", 42, Origin.NUMBERED)
    assert [player.plaque for player in first.players] == ["ebony", "ivory", "rose"]
    assert [player.level for player in first.players] == [None, "labourer", "mason"]
    robot = launch()
    robot.click("new", "start")
    again = robot.table.match.record
    assert (again.players, again.board, again.origin) == (first.players, first.board, Origin.FRESH)


def test_the_gallery_shows_the_record_against_each_opponent(launch):
    robot = launch()
    for resigned in (0, 0, 1):
        robot.app.games.begin(record(turns=4, origin=Origin.FRESH, resigned=resigned))
    robot.click("new")
    robot.step()
    assert "1 won, 2 lost" in robot.app.stage.nodes["level.labourer"].name
    assert "not met" in robot.app.stage.nodes["level.mason"].name


@pytest.mark.slow
@pytest.mark.parametrize("name", ["{name} %s {0", "\u0301", "李😀\u202e", "a\0b\x1b[2J", "ß" * 40])
def test_any_name_is_only_text(launch, name):
    robot = launch(pace="off", language="de")
    begun(robot, record((Player(name), Player(name, "labourer")), 52))
    assert texts(robot).count(name[:8]) >= 2
    finish(robot)
    assert "gewinnt" in texts(robot)


def test_the_language_follows_the_system_and_switches_at_once(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "tlh:de_AT.UTF-8")
    assert system_language() == "de"
    robot = launch()
    assert "Neue Partie" in texts(robot)
    robot.click("settings", "language", "language.en", "back")
    assert "Settings" in texts(robot)


def test_the_text_size_takes_effect_at_once(launch):
    def sizes():
        robot.app.draw()
        return {line.text: line.size for line in robot.app.display.canvas.written}

    robot = launch()
    robot.click("settings")
    before = sizes()
    robot.press(pygame.K_LEFT)
    assert sizes()["Text size"] == 2 * before["Text size"]


def test_a_dropped_record_opens_where_it_stopped(launch, tmp_path):
    robot, game = launch(), record(turns=8, origin=Origin.FRESH)
    drop(robot, tmp_path / "game.json", json.dumps(data_of(game)))
    opened = robot.table.match.record
    assert (opened.moves, opened.origin) == (game.moves, Origin.IMPORTED)


def test_a_dropped_board_is_played_and_editing_it_changes_no_old_game(launch, tmp_path, home):
    robot, text = launch(), asset(FRANKFURT_PATH).read_text("utf-8")
    drop(robot, tmp_path / "mainz.toml", text.replace("Westend", "Mombach"))
    robot.click("start")
    assert "Mombach" in texts(robot)
    (home / "boards" / "mainz.toml").write_text(text.replace('"plain"', '"plian"'), "utf-8")
    robot = launch()
    robot.click("new", "start")
    assert 'Did you mean "plain"?' in texts(robot)
    robot.click("close", "back", "continue")
    assert "Mombach" in texts(robot)


def test_a_file_is_found_by_browsing_and_is_then_labelled_imported(launch, tmp_path, monkeypatch):
    (folder := tmp_path / "Downloads" / "Post").mkdir(parents=True)
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder.parent)
    (folder / "holiday.jpg").touch()
    (folder / "game.txt").write_text(json.dumps(data_of(game := record(turns=8))), "utf-8")
    robot = launch()
    robot.click("games", "open", "entry.0")
    assert not robot.has("entry.1")
    robot.click("entry.0")
    assert robot.table.match.record.moves == game.moves
    robot.click("menu", "title", "games")
    assert "imported" in texts(robot)


@pytest.mark.slow
@pytest.mark.parametrize("way", ["copy", "export"])
@pytest.mark.parametrize(("turns", "aids"), [(8, (Aid.RECORD,)), (54, ())])
def test_handing_out_a_record_is_an_aid_until_the_game_is_over(launch, home, way, turns, aids):
    robot = launch()
    robot.app.games.begin(game := record(turns=turns, origin=Origin.FRESH))
    robot.click("games", "game.0.share")
    assert ("but a loss still" in texts(robot)) == bool(aids)
    robot.click(way, "close", "back")
    assert ("assisted" in texts(robot)) == bool(aids)
    if way == "export":
        robot.app.desktop.copy(next((home / "exports").iterdir()).read_text("utf-8"))
    assert parse_record(robot.app.desktop.paste().encode()).aids == aids
    robot.click("paste")
    assert robot.table.match.record.moves == game.moves


def test_pasting_something_else_says_so(launch):
    robot = launch()
    robot.app.desktop.copy("Dear Anna, see you on Sunday.")
    robot.click("games", "paste")
    assert "neither a game nor a board" in texts(robot)


def test_the_city_is_saved_as_a_picture_and_that_is_no_aid(launch, home):
    robot = launch()
    match = begun(robot, record(turns=30)).match
    robot.click("menu", "share", "picture")
    (path,) = (home / "exports").iterdir()
    assert (pygame.image.load(path).get_size(), match.record.aids) == ((1600, 1280), ())


def test_an_unfinished_game_is_removed_only_after_a_question(launch):
    robot = launch()
    robot.app.games.begin(record())
    (path,) = robot.app.games.unfinished()
    robot.click("games", "game.0.remove", "cancel")
    assert path.exists()
    robot.click("game.0.remove", "remove")
    assert not path.exists()
    robot.click("new")
    assert screen_of(robot) == "Setup"


def test_a_finished_game_leaves_the_list_and_still_counts(launch):
    robot = launch()
    robot.app.games.begin(duel(won=False))
    robot.click("games", "game.0.remove", "remove")
    assert not robot.has("game.0")
    robot.click("back", "statistics")
    assert robot.app.screen.career.rating.value < 800


def test_a_notice_stays_until_it_could_be_read_and_the_person_acts(launch, home):
    home.mkdir()
    (home / "settings.json").touch()
    robot = launch()
    robot.click("rules")
    robot.step(600)
    assert "set aside" in texts(robot)
    robot.click("next")
    assert "set aside" not in texts(robot)


def test_a_notice_waits_while_a_card_is_in_the_dock(launch):
    robot = launch()
    seated(robot, record(turns=10))
    robot.click("hint")
    robot.app.notices.add("Something to read.")
    robot.step(600)
    assert "Something" not in texts(robot)
    robot.click("close hint")
    assert "Something" in texts(robot)
