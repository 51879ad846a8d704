"""A game with a friend far away, as the person at this window meets it."""

from unittest.mock import Mock

import pygame
import pytest

from game.play.record import Origin
from game.remote.addresses import DEFAULT_RELAYS
from game.remote.message import Cause
from game.rules.dice import Dice
from game.ui.table.state.director import Phase
from tests.ui.hands import COMMAND, next_move, post, screen_of, texts
from tools.far_away.computers import Machine, friends, shared_part


@pytest.fixture
def ben(tmp_path):
    return Machine("Ben", tmp_path / "Ben")


def paste(robot, text):
    robot.app.desktop.copy(text)
    robot.press(pygame.K_v, mod=COMMAND)


def copied(robot, *ids):
    robot.click(*ids)
    return robot.app.desktop.paste()


def joined(launch, ben, starter=1, **settings):
    """At the table of a game that Ben has begun. With `starter` 1, it is our turn."""
    robot = launch(**{"pace": "off"} | settings)
    paste(robot, f"Come and play!\n> {ben.invite(friends(1), starter=starter)[0]}")
    robot.click("name")
    robot.type("Anna")
    robot.click("join")
    robot.step()
    return robot


def play_a_round(robot, ben):
    robot.await_turn()
    robot.play(next_move(robot))
    ben.paste(robot.table.game.code())
    ben.move(Dice(1))
    paste(robot, ben.game.code())


def test_a_friend_is_invited_from_set_up_and_nothing_is_connected_unsaid(launch, ben, monkeypatch):
    robot = launch(pace="off")
    robot.click("new", "invite")
    assert "you play by sending each other codes" in texts(robot) and not robot.has("rated")
    with monkeypatch.context() as patch:
        patch.setenv("BAUMEISTER_RELAYS", "ws://127.0.0.1:9")
        robot.app.go(None)
        assert "A relay sees your internet address" in texts(robot)
    robot.click("more", "starter", "back", "start")
    assert not (robot.has("undo") or robot.has("hint"))
    ben.paste(copied(robot, "remote.invite.1"))
    assert "Send it to Friend only" in texts(robot)
    robot.play(next_move(robot))
    assert "Waiting for Friend" in texts(robot) and "No relay can be reached" in texts(robot)
    ben.paste(copied(robot, "remote.copy"))
    assert ben.move(Dice(1))
    paste(robot, ben.game.code())
    robot.await_turn()
    assert [each.name for each in robot.table.match.record.players] == ["Player 1", "Ben"]
    assert not robot.has("remote.invite.1") and len(robot.app.profiles.all) == 1


def test_the_dock_stops_asking_to_send_an_invitation_once_the_friend_has_joined(launch, ben):
    robot = launch(pace="off")
    robot.click("new", "invite", "more", "starter", "back", "start")
    ben.paste(copied(robot, "remote.invite.1"))
    robot.app.post.games.open_text(ben.game.code())
    robot.step()
    assert "Ben" in texts(robot) and "Send it to" not in texts(robot)


def test_someone_without_a_name_types_one_at_once_and_joins_with_enter(launch, ben):
    robot = launch(pace="off")
    paste(robot, ben.invite(friends(1))[0])
    robot.type("Anna")
    robot.press(pygame.K_RETURN)
    assert [each.name for each in robot.table.match.record.players] == ["Ben", "Anna"]
    paste(robot, ben.invite(friends(1))[0])
    assert robot.app.stage.focus == "join"


def test_hints_are_there_only_if_set_up_allows_them_and_the_invitation_says_so(launch, ben):
    robot = launch(pace="off")
    robot.click("new", "invite", "aids", "more", "starter", "back", "start")
    ben.paste(copied(robot, "remote.invite.1"))
    assert robot.has("hint") and ben.game.record.origin == Origin.FAR_AWAY_WITH_AIDS
    paste(robot, ben.invite(friends(1))[0])
    assert "Ben invites you to a game" in texts(robot) and "No hints and no coach" in texts(robot)


def test_an_invitation_opens_as_a_file_and_a_damaged_one_says_why(launch, ben, tmp_path):
    robot, (line,) = launch(), ben.invite(friends(1))
    (path := tmp_path / "from Ben.txt").write_text(line[:-40], "utf-16")
    robot.app.open_file(path)
    assert "Part of it is missing" in texts(robot)
    path.write_text(f"Hallo Jürgen!\r\n{line}\r\n", "cp1252")
    robot.app.open_file(path)
    assert screen_of(robot) == "Joining"


def test_a_friends_move_is_animated_even_after_days(launch, ben):
    robot = joined(launch, ben)
    robot.play(next_move(robot))
    ben.paste(robot.table.game.code())
    ben.move(Dice(1))
    robot.click("menu", "title")
    assert "Waiting for Ben" in texts(robot)
    robot.app.post.games.open_text(ben.game.code())
    robot = launch(pace="normal")
    robot.step()
    assert "Your turn against Ben" in texts(robot)
    robot.click("games")
    assert "Your turn against Ben" in texts(robot) and not robot.has("game.0.share")
    robot.click("back", "continue")
    assert robot.director.phase == Phase.SHOWING and ": Ben " in texts(robot)


def test_a_window_in_the_background_flashes_and_chimes_once(launch, ben, monkeypatch):
    robot = joined(launch, ben, starter=0)
    robot.click("menu", "title")
    monkeypatch.setattr(robot.app.window, "flash", flash := Mock(wraps=robot.app.window.flash))
    monkeypatch.setattr(robot.app.sound, "play", play := Mock())
    post(robot, pygame.WINDOWFOCUSLOST)
    ben.move(Dice(1))
    for _again in range(2):
        robot.app.post.games.open_text(ben.game.code())
        robot.step()
        ben.game.greet(0)
    assert (flash.call_count, play.call_count) == (1, 1)


def test_a_greeting_is_shown_in_the_readers_language(launch, ben):
    robot = joined(launch, ben, language="de")
    robot.click("remote.greet", "greeting.1")
    ben.paste(robot.table.game.code())
    ben.game.notice_greetings()
    assert ben.game.greeting == (0, 1)
    ben.game.greet(5)
    paste(robot, ben.game.code())
    robot.step()
    assert "Ben: „Danke" in texts(robot)


@pytest.mark.slow
def test_the_end_has_the_count_the_review_a_rematch_and_the_head_to_head(launch, ben):
    robot = joined(launch, ben)
    while not ben.game.agreement.is_finished:
        play_a_round(robot, ben)
    robot.wait(lambda: robot.has("review"))
    (path,) = robot.app.games.archive_folder.glob("*.json")
    assert shared_part(robot.app.games.load(path)) == shared_part(ben.archived())
    assert "Send Ben one more code" not in texts(robot)
    robot.app.thinker.release()
    robot.click("review", "back", "rematch")
    assert "Waiting for Ben" in texts(robot)
    ben.paste(copied(robot, "remote.copy"))
    assert ben.game.is_our_turn and not ben.game.agreement.moves
    robot.click("menu", "title", "statistics")
    assert "Ben (far away)" in texts(robot) and len(robot.app.profiles.all) == 1
    assert robot.app.archive_index.career().games == 1


@pytest.mark.parametrize("who", ["we", "Ben"])
def test_giving_up_ends_the_game_for_both(launch, ben, who):
    robot = joined(launch, ben)
    play_a_round(robot, ben)
    if who == "we":
        robot.click("menu")
        assert not robot.has("share")
        robot.click("give up", "give up")
    else:
        ben.game.end(Cause.RESIGNED, 1)
        robot.app.post.games.open_text(ben.game.code())
    robot.wait(lambda: robot.has("review"))
    ben.paste(copied(robot, "remote.copy"))
    assert ben.archived().resigned == robot.table.match.record.resigned == (who == "Ben")


def test_a_computer_takes_an_absent_friends_seat_and_they_are_told(launch, ben):
    robot = joined(launch, ben)
    play_a_round(robot, ben)
    game = robot.table.game
    robot.click("menu", "take over", "take over")
    record = robot.table.match.record
    assert record.moves == game.record.moves and record.players[1].level
    assert robot.has("undo") and not robot.app.post.listed
    ben.paste(game.code())
    assert ben.game.agreement.is_broken_off


def test_a_friend_who_leaves_is_announced_and_the_game_can_be_finished(launch, ben):
    robot = joined(launch, ben)
    ben.game.put_away()
    paste(robot, ben.game.code())
    assert "Ben has left this game" in texts(robot) and not robot.app.stage.nodes["hand.0"].usable
    robot.press(pygame.K_RETURN)
    assert screen_of(robot) == "GameScreen"


def test_the_relays_can_be_edited_and_a_wrong_address_changes_nothing(launch):
    robot = launch()
    robot.click("settings", "relays", "relay.5")
    robot.type("my relay")
    robot.click("done")
    assert "is no relay's address" in texts(robot) and robot.app.settings.now.relays is None
    robot.click("relay.5")
    robot.type("relay.example.org ")
    robot.click("done")
    assert launch().app.settings.now.relays == (*DEFAULT_RELAYS, "wss://relay.example.org")
