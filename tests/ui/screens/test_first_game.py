"""What a newcomer meets: an unrated first game, its first prompts, and the title."""

from dataclasses import replace

import pytest

from game.learning.lessons import lessons, prepared_game
from game.play import clock
from game.progress.new_game import daily
from game.progress.rated_games import is_rated
from game.rules.moves import legal_moves
from game.ui.navigation.routes import ToLesson
from game.ui.table import ids
from tests.games import record
from tests.progress.archive import ME, duel, store
from tests.ui.hands import screen_of, texts


def test_the_first_game_is_unrated_so_a_hint_asks_nothing_and_the_second_is_rated(launch):
    robot = launch(pace="off")
    robot.click("new", "start")
    robot.await_turn()
    robot.click("hint")
    assert screen_of(robot) == "GameScreen" and not is_rated(robot.table.match.record)
    robot.click("menu", "give up", "give up")
    robot.wait(lambda: robot.has("review"))
    robot.click("title", "new", "start")
    assert is_rated(robot.table.match.record)


@pytest.mark.parametrize("way", [("new", "rated", "start"), ("guild", "start")])
def test_a_first_game_is_rated_on_request_and_in_the_guild(launch, way):
    (robot := launch()).click(*way)
    assert is_rated(robot.table.match.record)


@pytest.mark.parametrize("who", ["newcomer", "pupil", "veteran"])
def test_only_a_newcomer_who_skipped_the_tutorial_is_told_the_goal_and_only_once(launch, who):
    store(*[duel()] * (who == "veteran"))
    robot, told = launch(pace="off"), []
    robot.app.profiles.change(robot.app.profiles.current.id, lesson=5 * (who == "pupil"))
    for _game in range(2):
        robot.click("new", "start")
        for _turn in range(2):
            robot.await_turn()
            goal = "most points at the end" in texts(robot)
            robot.click(ids.hand(0))
            told.append((goal, "That is matching" in texts(robot)))
            robot.play(legal_moves(robot.table.match.position.view())[0])
        robot.click("menu", "title")
    assert told == [(who == "newcomer",) * 2] + [(False, False)] * 3


def test_any_lesson_can_be_picked_and_an_early_one_loses_no_progress(launch):
    (robot := launch()).app.go(ToLesson(6))
    robot.click("leave", "rules", "tutorial", "lesson.1")
    assert robot.table.lesson == lessons()[1] and robot.app.profiles.current.lesson == 6


def test_the_tile_that_the_seventh_lesson_buys_is_not_like_the_free_one():
    turn = lessons()[6].turn
    table, bought = prepared_game().up_to(turn).position().table, prepared_game().moves[turn].take
    assert table.disc[bought].kind != table.disc[table.mayor].kind


def test_set_up_says_who_is_easy_and_who_is_hard(launch):
    (robot := launch()).click("new")
    names = [robot.app.stage.nodes[f"level.{each}"].name for each in ("labourer", "architect")]
    assert "Easiest" in names[0] and "Hardest" in names[1]


def test_the_title_shows_the_streak_and_that_todays_deal_is_done(launch):
    robot = launch()
    played = record(turns=54, number=20261225)
    store(replace(daily(ME, "Hedwig", clock.today()), moves=played.moves))
    robot.wait(lambda: not robot.step() and not robot.app._preparing)
    assert "1 day in a row" in texts(robot) and " 25 " not in texts(robot)
    assert robot.app.stage.nodes["daily"].tip == "You have played today's deal."
