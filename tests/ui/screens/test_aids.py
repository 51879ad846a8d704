"""Undo, what aids do to a rating, and the daily deal, in the window."""

import pygame
import pytest

from game.play.record import Origin
from game.rules.moves import legal_moves
from game.thinker.client import Thinker
from game.thinker.jobs import Choose
from game.ui.table.state.director import Phase
from tests.games import ANNA, BERT, record
from tests.ui.hands import begun, screen_of, seated, texts
from tools.inline_thinker import InlineThinker


def test_an_aid_asks_before_it_costs_a_game_its_rating(launch):
    robot = launch()
    screen = seated(robot, record(turns=10, origin=Origin.FRESH))
    robot.click("undo")
    assert "but a loss still" in texts(robot)
    robot.press(pygame.K_ESCAPE)
    assert (screen.match.record.aids, len(screen.match.record.moves)) == ((), 10)


def test_aids_that_are_switched_off_are_gone(launch):
    robot = launch(hint=False, undo=False, tracker=False)
    screen = seated(robot, game := record(turns=10))
    robot.press(pygame.K_h, pygame.K_z, pygame.K_t)
    assert (robot.app.screen, screen.match.record) == (screen, game)


@pytest.mark.slow
@pytest.mark.parametrize("real", [False, True], ids=["held back", "in its process"])
def test_undo_during_thinking_neither_stalls_nor_lets_a_stale_move_in(launch, real):
    robot = launch(thinker := Thinker() if real else InlineThinker((Choose,)), pace="off")
    director = seated(robot, game := record(turns=10)).director
    first, *_, second = legal_moves(game.position().view())
    robot.play(first)
    assert "is thinking" in texts(robot)
    robot.click("undo")
    if not real:
        thinker.release()
    robot.step()
    assert (robot.table.match.record.moves, director.phase) == (game.moves, Phase.TURN)
    robot.play(second)
    if not real:
        asked = [task.job.view.table for task in thinker.waiting if not task.background]
        assert asked == [robot.table.match.position.table]
        thinker.release()
    robot.await_turn()
    assert (robot.table.match.record.moves[10], len(robot.table.match.record.moves)) == (second, 12)


def test_between_people_an_undo_passes_through_the_curtain(launch):
    robot = launch()
    director = seated(robot, record((ANNA, BERT), 1)).director
    robot.click("curtain", "undo")
    assert director.phase == Phase.CURTAIN
    assert not any(held.tile for rack in director.shown.racks for held in rack)


def test_giving_up_a_rated_game_says_so_first_and_lowers_the_rating(launch):
    robot = launch()
    begun(robot, record(turns=2, origin=Origin.FRESH))
    robot.click("menu", "give up")
    assert "lowers your rating" in texts(robot)
    robot.click("give up")
    robot.wait(lambda: robot.has("title"))
    robot.click("title", "statistics")
    assert screen_of(robot) == "StatisticsScreen" and robot.app.screen.career.rating.value < 800


@pytest.mark.slow
def test_the_statistics_review_the_games_that_were_left_too_soon(launch):
    robot = launch()
    for number in (1, 2):
        robot.app.games.begin(record(turns=54, number=number))
    robot.click("statistics")
    robot.wait(lambda: len(robot.app.screen.career.losses) == 2)
    assert min(robot.app.screen.career.losses) > 1
