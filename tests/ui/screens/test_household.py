"""Profiles, the guild and the calendar, in the window."""

import shutil
from dataclasses import replace

import pygame
import pytest

from game.play.player import Player
from game.play.record import Aid, Origin
from game.progress.challenges import challenges
from game.progress.profile import FIRST_PROFILE
from game.progress.rated_games import is_rated
from game.rules.moves import legal_moves
from game.rules.scoring import scores
from game.ui.table import ids
from tests.progress.archive import careers, duel, store
from tests.storage.test_released_formats import SAMPLES
from tests.ui.hands import begun, finish, next_move, play_on, screen_of, texts, worst_move


def games_by_name():
    return {name: career.games for name, career in careers().items()}


def start_as(robot, *clicks, name=None):
    robot.click("new", "seat.0", *clicks)
    if name:
        robot.click("name")
        robot.type(name)
    robot.click("back", "start")


def give_up(robot):
    robot.click("menu", "give up", "give up")
    robot.wait(lambda: robot.has("review"))
    robot.click("title")


@pytest.mark.slow
def test_a_name_in_set_up_names_the_first_profile_and_another_makes_a_second(launch):
    robot = launch()
    for name in (None, "Anna", "Ben", "anna"):
        start_as(robot, name=name)
        give_up(robot)
    assert games_by_name() == {"Anna": 3, "Ben": 1}


def test_someone_new_does_not_inherit_an_unnamed_players_games(launch):
    robot = launch()
    start_as(robot)
    give_up(robot)
    start_as(robot, "profile.new", name="Ben")
    give_up(robot)
    assert games_by_name() == {"Player 1": 1, "Ben": 1}


def test_two_people_of_one_name_get_a_profile_each(launch):
    robot = launch()
    robot.click("new")
    for seat in (0, 1):
        robot.click(f"seat.{seat}", "person", "name")
        robot.type("Kim")
        robot.click("back")
    robot.click("start")
    people = {(each.name, each.profile) for each in robot.table.match.record.players}
    assert people == {(each.name, each.id) for each in robot.app.profiles.all}
    assert {name for name, _id in people} == {"Kim", "Kim II"}


def test_a_second_person_is_one_of_the_household_who_is_not_seated_yet(launch):
    store(duel(), duel(person=Player("Ben", profile="b" * 16)))
    robot = launch()
    robot.click("new", "seat.1", "person")
    assert [robot.has(f"profile.{number}") for number in (0, 1)].count(True) == 1
    robot.click("back", "start")
    assert {each.name for each in robot.table.match.record.players} == {"Anna", "Ben"}


def test_the_title_shows_the_chosen_players_game_tutorial_and_opponent(launch):
    robot = launch()
    robot.click("new", "level.master", "start", "menu", "title", "players", "add")
    robot.type("Bne")
    robot.press(pygame.K_ESCAPE)
    robot.click("add")
    robot.type("Ben")
    robot.press(pygame.K_RETURN)
    robot.click("back")
    assert [each.called for each in robot.app.profiles.all] == ["Player 1", "Ben"]
    assert (robot.has("continue"), robot.has("learn")) == (False, True)
    robot = launch()
    robot.click("new")
    assert "Play Fritz" in texts(robot) and "Ben" in texts(robot)
    robot.click("back", "players", "player.0")
    assert (robot.has("continue"), robot.has("learn")) == (True, False)


def test_profiles_are_renamed_merged_and_removed(launch):
    store(duel(), *(duel(person=Player(n, profile=n[0].lower() * 16)) for n in ("Ben", "Cleo")))
    robot = launch()
    robot.click("players", "player.1.edit")
    robot.type("cleo")
    assert "has this name already" in texts(robot)
    robot.type("patra")
    robot.click("done", "player.1.edit", "merge", "into.0", "merge")
    assert games_by_name() == {"Anna": 2, "cleopatra": 1}
    robot.click("player.0.edit", "remove", "remove", "player.0.edit")
    assert games_by_name() == {"cleopatra": 1} and not robot.has("remove")


def test_why_the_rating_moved_is_told_until_it_has_been_read(launch, home):
    shutil.copytree(SAMPLES / "format-1", home)
    assert screen_of(launch()) == "Dialog"
    launch().press(pygame.K_ESCAPE)
    assert launch().has("continue")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("clicks", "coach", "rated"),
    [
        ((), False, True),
        (("board.2", "add"), False, True),
        (("rated",), False, False),
        (("rated",), True, False),
        (("own", "play"), False, False),
        (("seat.1", "person", "back", "rated"), False, False),
    ],
)
def test_the_rated_switch_is_on_only_for_a_game_that_is(launch, clicks, coach, rated):
    robot = launch(coach=coach)
    robot.click("new", "start", "menu", "give up", "give up")
    robot.wait(lambda: robot.has("title"))
    robot.click("title", "new", *clicks)
    assert robot.app.stage.nodes["rated"].chosen == rated and "1500" not in texts(robot)
    robot.click("start")
    assert is_rated(robot.table.match.record) == rated


def test_in_a_rated_game_an_aid_asks_once_and_the_coach_keeps_out(launch):
    robot = launch(coach=True, pace="off")
    match = begun(robot, duel(resigned=None, ended=None)).match
    robot.play(worst_move(match.position))
    robot.await_turn()
    robot.click("hint", "cancel")
    assert (len(match.record.moves), match.record.aids) == (4, ())
    robot.click("undo", "use", "hint")
    assert robot.has("close hint") and match.record.aids == (Aid.HINT, Aid.UNDO)


@pytest.mark.slow
def test_a_win_on_the_ladder_leads_to_the_next_opponent(launch):
    robot = launch(pace="off")
    robot.click("guild", "start")
    finish(robot)
    assert all(words in texts(robot) for words in ("step 1 of 7", "provisional", "Never mind."))
    robot.click("guild")
    assert "Play Lotte" in texts(robot)


@pytest.mark.slow
@pytest.mark.parametrize("id", ["no-crane", "free-tiles", "last-word"])
def test_a_challenge_keeps_its_ban_and_gives_its_stars(launch, id):
    robot, proof, tempted = launch(pace="off"), challenges()[id].model_game, 0
    robot.click("guild", "challenges", f"challenge.{id}")
    assert not robot.has("watch")
    robot.click("play")
    match = robot.table.match
    while robot.await_turn():
        assert not (robot.has("hint") or robot.has("undo"))
        now, move = match.position, proof.moves[len(match.record.moves)]
        robot.build(move)
        for other in legal_moves(now.view()):
            if other[:3] == move[:3] and not challenges()[id].allows(now.table, other):
                node = robot.app.stage.nodes.get(ids.disc(other.take))
                assert not robot.has(ids.crane(other.crane)) if id == "no-crane" else node.refusal
                tempted += 1
        robot.click(*[ids.crane(move.crane)] * robot.has("crane.none"), *[ids.disc(move.take)] * 2)
    robot.wait(lambda: robot.has("challenges"))
    assert bool(tempted) == bool(challenges()[id].ban) and "all three stars" in texts(robot)
    robot.click("challenges")
    assert "3 stars" in robot.app.stage.nodes[f"challenge.{id}"].name


@pytest.mark.slow
def test_after_a_try_a_challenge_can_be_seen_done_and_that_earns_nothing(launch):
    challenge = challenges()["last-word"]
    store(replace(challenge.game(Player("Anna", profile=FIRST_PROFILE)), resigned=0))
    robot = launch(pace="off")
    robot.click("guild", "challenges", "challenge.last-word", "watch")
    for _frame in range(180):
        robot.step()
    assert len(robot.table.match.record.moves) == challenge.given + 2
    robot.wait(lambda: robot.has("back"), 1)
    assert robot.table.match.record.moves == challenge.model_game.moves
    assert careers()["Anna"].stars == {"last-word": 0}


@pytest.mark.slow
def test_the_daily_deal_is_remembered_shared_and_watched(launch):
    robot = launch(pace="off")
    robot.click("daily", "play")
    play_on(robot, 4)
    robot.click("menu", "title", "daily", "play")
    match = robot.table.match
    assert len(match.record.moves) >= 4
    finish(robot)
    assert robot.table.analysis.stand_in.background
    robot.app.thinker.release()
    robot.step()
    assert "the architect scored" in texts(robot)
    own = scores(match.position)[seat := match.record.people[0]]
    clara = robot.table.analysis.stand_in.result
    robot.click("copy", "close", "calendar")
    line = robot.app.desktop.paste()
    assert "25 December 2026" in line and str(own) in line and "\n" not in line
    assert str(own) in robot.app.stage.nodes["day.25"].name and not robot.has("day.26")
    robot.click("watch", "step")
    robot.step(60)
    assert len(robot.table.match.record.moves) == 1 and all(robot.director.shown.tiles_of(seat))
    robot.click("pause")
    robot.wait(lambda: robot.has("back"), 2)
    assert scores(robot.table.match.position) == clara
    robot.click("back", "play")
    assert robot.table.match.record.origin == Origin.DAILY_AGAIN


def test_a_past_day_can_be_played_and_its_first_try_cannot_be_dodged(launch):
    robot = launch(pace="off")
    robot.click("daily")
    robot.press(pygame.K_PAGEDOWN, pygame.K_PAGEUP)
    robot.click("day.3", "play")
    robot.await_turn()
    robot.play(next_move(robot))
    assert robot.table.match.record.number == 20261103
    robot.click("menu", "title", "games", "game.0.remove", "remove")
    assert [day.won for day in careers()["Player 1"].days.values()] == [False]
