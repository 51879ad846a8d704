"""Hint, undo, coach, review and the daily deal, in the window."""

import pygame
import pytest

from game.cli.answers import review
from game.rules.moves import legal_moves, move_points
from game.session.jobs import Choose
from game.session.player import Player
from game.session.record import Aid, Origin
from game.session.thinker import Thinker
from game.ui.screens.words import decimal
from game.ui.table.director import Phase
from tests.games import ANNA, BERT, FRITZ, dealt_otherwise, record
from tests.ui.hands import begun, finish, next_move, play_on, screen_of, seated, texts
from tools.inline_thinker import InlineThinker


def test_a_hint_shows_three_moves_with_their_true_points_and_marks_the_game(launch):
    robot = launch()
    screen = seated(robot, record(turns=10))
    robot.click("hint")
    assert len(screen.hint.moves) == 3 and screen.match.record.aids == (Aid.HINT,)
    for rank, (move, behind) in enumerate(screen.hint.moves):
        assert f"Scores {move_points(screen.match.position.table, move)} now" in texts(robot)
        assert f"{rank + 1}/3" in texts(robot)
        assert (f"{decimal(behind)} points worse" in texts(robot)) == (behind >= 0.05)
        robot.click("advice")


@pytest.mark.parametrize("players", [(ANNA, FRITZ), (ANNA, FRITZ, FRITZ, FRITZ)])
def test_neither_a_hint_nor_a_computers_move_depends_on_what_is_hidden(launch, players):
    def hint(game):
        screen = seated(robot, game)
        robot.click("hint")
        return screen.hint.moves, texts(robot)

    def answer(game):
        match = seated(robot, game).match
        robot.step()
        return match.record.moves[len(game.moves)]

    robot = launch()
    for seed in range(3):
        game = record(players, len(players), seed)
        assert hint(game) == hint(dealt_otherwise(game, seed))
        game = record((ANNA, *[Player("Clara", "architect")] * (len(players) - 1)), 1, seed)
        assert answer(game) == answer(dealt_otherwise(game, seed))


def test_clicking_what_a_hint_lights_makes_its_move(launch):
    robot = launch(pace="off")
    screen = seated(robot, record(turns=10))
    robot.click("hint", "advice", "advice")
    move = screen.hint.moves[2].move
    while len(screen.match.record.moves) == 10:
        nodes = robot.app.stage.nodes.values()
        cranes = [node.box for node in nodes if node.id.startswith("crane") and node.chosen]
        robot.click_at((cranes or robot.app.stage.tree.targets)[0].centre)
    assert screen.match.record.moves[10] == move


def test_an_aid_asks_before_it_costs_a_game_its_rating(launch):
    robot = launch()
    screen = seated(robot, record(turns=10, origin=Origin.FRESH))
    robot.click("undo")
    assert "not rated" in texts(robot)
    robot.press(pygame.K_ESCAPE)
    assert (screen.match.record.aids, len(screen.match.record.moves)) == ((), 10)


def test_aids_that_are_switched_off_are_gone(launch):
    robot = launch(hint=False, undo=False, tracker=False)
    screen = seated(robot, game := record(turns=10))
    robot.press(pygame.K_h, pygame.K_z, pygame.K_t)
    assert (robot.app.screen, screen.match.record) == (screen, game)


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
    assert (director.match.record.moves, director.phase) == (game.moves, Phase.TURN)
    robot.play(second)
    if not real:
        assert [task.job.view.table for task in thinker.waiting] == [director.match.position.table]
        thinker.release()
    robot.await_turn()
    assert (director.match.record.moves[10], len(director.match.record.moves)) == (second, 12)


def test_between_people_an_undo_passes_through_the_curtain(launch):
    robot = launch()
    director = seated(robot, record((ANNA, BERT), 1)).director
    robot.click("curtain", "undo")
    assert director.phase == Phase.CURTAIN
    assert not any(held.tile for rack in director.shown.racks for held in rack)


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
    assert (len(match.record.moves), match.record.aids) == (34, (Aid.COACH,))


def test_the_review_shows_the_commands_figures_and_a_game_can_be_played_on(launch):
    robot = launch(pace="off")
    match = begun(robot, record(turns=52)).match
    finish(robot)
    robot.click("review")
    found, printed = robot.app.screen.review, review(match.record)["players"][0]
    assert printed["loss"] == pytest.approx(found.loss(0), abs=0.01)
    assert f"Points given away: {round(printed['loss'])}" in texts(robot)
    assert match.record.losses[0] == pytest.approx(printed["loss"], abs=0.06)

    turn = found.costliest(0)[0]
    robot.click(f"move.{turn}")
    assert f"gave away {decimal(found.losses[turn])}" in texts(robot)
    played = robot.app.stage.tree.targets
    robot.click("better")
    assert robot.app.stage.tree.targets != played
    robot.press(pygame.K_RIGHT, pygame.K_LEFT)
    robot.click("play on")
    again = robot.table.match.record
    assert (again.moves, again.origin) == (match.record.moves[:turn], Origin.PLAYED_ON)


def test_the_daily_deal_is_resumed_and_ends_with_the_architects_score(launch):
    robot = launch(pace="off")
    robot.click("daily", "play")
    robot.await_turn()
    robot.play(next_move(robot))
    robot.await_turn()
    before = robot.table.match.record
    robot.click("menu", "title", "daily")
    assert robot.table.match.record == before
    finish(robot)
    assert "the architect scored" in texts(robot) and str(before.number) in texts(robot)


def test_giving_up_a_rated_game_says_so_first_and_lowers_the_rating(launch):
    robot = launch()
    begun(robot, record(turns=2, origin=Origin.FRESH))
    robot.click("menu", "give up")
    assert "lowers your rating" in texts(robot)
    robot.click("give up", "statistics")
    assert screen_of(robot) == "StatisticsScreen" and robot.app.screen.statistics.ratings[-1] < 800


def test_the_statistics_review_the_games_that_were_left_too_soon(launch):
    robot = launch()
    for number in (1, 2):
        robot.app.games.begin(record(turns=54, number=number))
    robot.click("statistics")
    robot.wait(lambda: len(robot.app.screen.statistics.losses) == 2)
    assert min(robot.app.screen.statistics.losses) > 1
