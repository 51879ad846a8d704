"""Hint, undo, coach, review and the daily deal, in the window."""

import pygame
import pytest

from game.cli.answers import review
from game.rules.moves import legal_moves, move_points
from game.session.jobs import Choose
from game.session.record import Aid, Origin
from game.session.thinker import Thinker
from game.ui.words import decimal
from tests.games import ANNA, BERT, record
from tests.ui.hands import next_move, play_on, scene_of, seated, texts
from tools.inline_thinker import InlineThinker


def test_a_hint_shows_three_moves_and_marks_the_game(launch):
    robot = launch()
    scene = seated(robot, record(turns=10))
    robot.click("hint")
    assert len(scene.aids.hint) == 3 and "Scores " in texts(robot)
    assert scene.match.record.aids == (Aid.HINT,)


def test_following_a_hints_arrows_makes_its_move(launch):
    robot = launch(pace="off")
    scene = seated(robot, record(turns=10))
    robot.click("hint", ("advice", 2))
    move = scene.aids.hint[scene.aids.rank].move
    assert move == scene.aids.hint[2].move
    while len(scene.match.record.moves) == 10:
        robot.click(scene.flow.turn.next_click(move))
    assert scene.match.record.moves[10] == move


def test_enter_pressed_to_skip_does_not_leave_the_final_scores(launch):
    robot = launch()
    seated(robot, game := record(turns=54))
    robot.step()
    robot.press(pygame.K_RETURN)
    assert scene_of(robot) == "Results"
    robot.click("again")
    again = robot.table.flow.match.record
    assert (again.deal, again.moves, again.origin) == (game.deal, (), Origin.NUMBERED)


def test_an_aid_asks_before_it_costs_a_game_its_rating(launch):
    robot = launch()
    scene = seated(robot, record(turns=10, origin=Origin.FRESH))
    robot.click("undo")
    assert "not rated" in texts(robot)
    robot.press(pygame.K_ESCAPE)
    assert (scene.match.record.aids, len(scene.match.record.moves)) == ((), 10)


def test_aids_that_are_switched_off_are_gone(launch):
    robot = launch(hint=False, undo=False, tracker=False)
    scene = seated(robot, game := record(turns=10))
    robot.press(pygame.K_h, pygame.K_z, pygame.K_t)
    assert (robot.app.scene, scene.match.record) == (scene, game)


@pytest.mark.parametrize("real", [False, True], ids=["held back", "in its process"])
def test_undo_during_thinking_neither_stalls_nor_lets_a_stale_move_in(launch, real):
    robot = launch(thinker := Thinker() if real else InlineThinker((Choose,)), pace="off")
    flow = seated(robot, game := record(turns=10)).flow
    first, *_, second = legal_moves(game.position().view())
    robot.play(first)
    assert "is thinking" in texts(robot)
    robot.click("undo")
    if not real:
        thinker.release()
    robot.step()
    assert (flow.match.record.moves, bool(flow.turn)) == (game.moves, True)
    robot.play(second)
    if not real:
        assert [task.job.view.table for task in thinker.waiting] == [flow.match.position.table]
        thinker.release()
    robot.await_turn()
    assert (flow.match.record.moves[10], len(flow.match.record.moves)) == (second, 12)


def test_between_people_an_undo_passes_through_the_curtain(launch):
    robot = launch()
    flow = seated(robot, record((ANNA, BERT), 1)).flow
    robot.click("curtain", "undo")
    assert flow.awaits_curtain
    assert not any(held.tile for rack in flow.shown.racks for held in rack)


def test_the_coach_offers_another_try_only_for_a_costly_move(launch):
    robot = launch(coach=True, pace="off")
    match = seated(robot, game := record(turns=30)).match
    table = game.position().table
    worst = min(legal_moves(game.position().view()), key=lambda move: move_points(table, move))
    robot.play(worst)
    assert "another try" in texts(robot)
    robot.press(pygame.K_RETURN)
    assert match.record.moves == game.moves
    play_on(robot, 34)
    assert (scene_of(robot), match.record.aids) == ("GameScene", (Aid.COACH,))


def test_the_review_shows_the_commands_figures_and_a_game_can_be_played_on(launch):
    robot = launch(pace="off")
    robot.app.go.begin(record(turns=52))
    match = robot.table.flow.match
    play_on(robot)
    robot.wait(lambda: scene_of(robot) == "Results")
    robot.click("review")
    printed = review(match.record)["players"][0]
    assert printed["loss"] == pytest.approx(robot.app.scene.review.loss(0), abs=0.01)
    assert f"Skill {decimal(-robot.app.scene.review.loss(0))}" in texts(robot)
    assert match.record.losses[0] == pytest.approx(printed["loss"], abs=0.06)

    turn = robot.app.scene.review.costliest(0)[0]
    robot.click(turn)
    assert "gave away" in texts(robot)
    robot.press(pygame.K_RIGHT, pygame.K_LEFT)
    robot.click("play on")
    again = robot.table.flow.match.record
    assert (again.moves, again.origin) == (match.record.moves[:turn], Origin.PLAYED_ON)


def test_the_daily_deal_is_resumed_and_ends_with_the_architects_score(launch):
    robot = launch(pace="off")
    robot.click("daily", 0)
    robot.await_turn()
    robot.play(next_move(robot))
    robot.await_turn()
    before = robot.table.flow.match.record
    robot.click("menu", "title", "daily")
    assert robot.table.flow.match.record == before
    play_on(robot)
    robot.wait(lambda: scene_of(robot) == "Results")
    assert "the architect scored" in texts(robot) and str(before.number) in texts(robot)


def test_giving_up_a_rated_game_says_so_first_and_lowers_the_rating(launch):
    robot = launch()
    robot.app.go.begin(record(turns=2, origin=Origin.FRESH))
    robot.click("menu", "give up")
    assert "lowers your rating" in texts(robot)
    robot.click(0, "statistics")
    assert robot.app.scene.statistics.ratings[-1] < 800


def test_the_statistics_review_the_games_that_were_left_too_soon(launch):
    robot = launch()
    for number in (1, 2):
        robot.app.games.begin(record(turns=54, number=number))
    robot.click("statistics")
    robot.wait(lambda: len(robot.app.scene.statistics.losses) == 2)
    assert min(robot.app.scene.statistics.losses) > 1
