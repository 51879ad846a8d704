"""A review, its mistakes and the puzzles, in the window."""

from datetime import date, timedelta
from functools import partial

import pygame
import pytest

from game.cli.answers import review
from game.learning.coach.sentences import in_words, reason
from game.learning.practice.attempt import AttemptState
from game.learning.practice.exercises import PuzzleExercise
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.principles import PRINCIPLES
from game.learning.practice.puzzles import Theme, puzzles
from game.learning.practice.solved import Solved
from game.play.record import Origin
from game.rules.moves import legal_moves
from game.rules.scoring import winners
from game.text.numbers import decimal
from game.thinker.judging import judge
from game.ui.navigation.routes import ToExercise
from tests.games import ANNA, FRITZ, record
from tests.ui.hands import begun, screen_of, texts, tip, worst_move


def reviewed(robot, players=(ANNA, FRITZ), turns=12):
    """A short game keeps the test quick."""
    match = begun(robot, record(players, turns, resigned=1)).match
    robot.wait(lambda: robot.has("review"))
    robot.click("review")
    return match, robot.app.screen.review


def play_badly(robot):
    robot.play(worst_move(robot.table.match.position))


def play_well(robot):
    view = robot.table.match.position.view()
    robot.play(judge(view, legal_moves(view)[0]).best)


@pytest.mark.slow
def test_the_review_shows_the_commands_figures_and_a_game_can_be_played_on(launch):
    robot = launch(pace="off")
    match, found = reviewed(robot)
    printed = review(match.record)
    robot.hover("player.0")
    assert tip(robot) == f"Points given away: {round(printed['players'][0]['loss'])}"
    assert decimal(found.account(0, 1).start, signed=True) in texts(robot)
    assert match.record.losses[0] == pytest.approx(printed["players"][0]["loss"], abs=0.06)

    turn = found.costliest(0)[0]
    robot.click(f"move.{turn}")
    card = robot.app.screen.comparison
    assert printed["moves"][turn]["reason"] == in_words(card, ("Anna", "Fritz"))
    assert reason(card, ("Anna", "Fritz")) in texts(robot)
    assert decimal(-found.verdicts[turn].loss) in texts(robot)
    for id, move in (("played", match.record.moves[turn]), ("better", card.better.move)):
        robot.click(id)
        assert robot.app.stage.tree.lights.ghost == move
    robot.press(pygame.K_RIGHT, pygame.K_LEFT)
    robot.click("play on")
    again = robot.table.match.record
    assert (again.moves, again.origin) == (match.record.moves[:turn], Origin.PLAYED_ON)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "lines"), [((ANNA, FRITZ), 1), ((FRITZ, ANNA, FRITZ), 3)])
def test_stepping_through_moves_keeps_the_seats_and_the_dock_still(launch, players, lines):
    robot = launch(pace="off")
    reviewed(robot, players)
    assert len(robot.app.stage.nodes["graph"]._curves) == lines
    robot.click("step")
    places = set()
    for _ in range(12):
        nodes = robot.app.stage.nodes
        places.add(tuple(nodes[id].box for id in ("seat.0", "seat.1", "show me", "later")))
        robot.press(pygame.K_RIGHT)
    assert len(places) == 1


def test_a_key_and_a_list_lead_to_the_mistakes(launch):
    robot = launch(pace="off")
    _match, found = reviewed(robot)
    mistakes = [turn for turn in found.turns_of(0) if found.verdicts[turn].loss >= 2]
    robot.click("step")
    screen, visited = robot.app.screen, set()
    for _ in mistakes:
        robot.press(pygame.K_n)
        visited.add(screen.turn)
    assert visited == set(mistakes) and len(mistakes) > 1
    robot.press(pygame.K_HOME, pygame.K_l)
    robot.click("move.7")
    assert (robot.app.screen, screen.turn) == (screen, 7)


@pytest.mark.slow
def test_any_move_of_a_review_can_be_tried_even_a_computers(launch):
    robot = launch(pace="off")
    match, found = reviewed(robot)
    robot.click("step", "later", "try")
    robot.play(found.verdicts[1].played)
    assert robot.table.attempt.verdict == found.verdicts[1] and robot.has("show me")
    robot.click("retry", "leave")
    assert screen_of(robot) == "ReviewedMove" and len(match.record.moves) == 12


@pytest.mark.slow
def test_a_missed_mistake_is_offered_again_on_the_next_day(launch, time_machine):
    robot = launch(pace="off")
    reviewed(robot)
    robot.click("retry")
    play_well(robot)
    assert "Solved" in texts(robot)
    robot.click("next")
    missed = robot.table.match.record.moves
    play_badly(robot)
    assert robot.table.attempt.state == AttemptState.WRONG
    robot.click("retry")
    play_well(robot)
    tomorrow = date.today() + timedelta(1)
    assert [
        game.moves[:-1]
        for game in Mistakes(robot.app.home, robot.app.profiles.folders()).due(tomorrow)
    ] == [missed]

    robot = launch(pace="off")
    robot.click("puzzles")
    assert not robot.has("retry")
    time_machine.shift(timedelta(1))
    robot.step()
    robot.click("retry")
    play_well(robot)
    robot.click("next")
    assert screen_of(robot) == "PuzzlesScreen" and not robot.has("retry")


def test_a_puzzle_counts_unless_its_solution_was_shown(launch):
    robot = launch(pace="off")
    robot.click("puzzles", "theme.block", "puzzle.0")
    first = robot.table.exercise.puzzle
    play_badly(robot)
    assert "Not this one" in texts(robot)
    robot.click("retry")
    robot.play(first.solutions[-1])
    robot.click("next", "solution", "solution", "solution")
    second = robot.table.exercise.puzzle
    robot.play(robot.table.attempt.solution)
    assert "That is the solution" in texts(robot) and Solved(
        robot.app.home, robot.app.profiles.folders()
    ).ids == {first.id}
    robot = launch()
    robot.click("puzzles")
    assert f"1 of {sum(p.theme == Theme.BLOCK for p in puzzles())} solved" in texts(robot)
    robot.click("theme.block")
    marks = [robot.app.stage.nodes[f"puzzle.{n}"].name for n in range(3)]
    assert marks == ["1, easy, solved", "2, easy, not solved yet", "3, easy"]
    robot.click("puzzle.1")
    assert robot.table.exercise.puzzle == second


def test_an_ending_is_played_out_and_only_a_win_solves_it(launch):
    robot = launch(pace="off")
    puzzle = next(p for p in puzzles() if p.theme == Theme.ENDING and len(p.moves.split()) == 50)
    solved = Solved(robot.app.home, robot.app.profiles.folders())
    robot.app.go(ToExercise([partial(PuzzleExercise, puzzle, ANNA, solved)]))
    play_badly(robot)
    assert (
        robot.table.attempt.state == AttemptState.WRONG and robot.table.attempt.verdict.margin <= 0
    )
    robot.press(pygame.K_ESCAPE)
    robot.play(puzzle.solutions[0])
    while robot.await_turn():
        assert not solved.ids
        play_well(robot)
    robot.wait(lambda: robot.has("next"))
    assert winners(robot.table.match.position) == (0,) and solved.ids == {puzzle.id}


def test_each_principle_leads_to_its_position(launch):
    robot = launch()
    robot.click("rules", "principles")
    for principle in PRINCIPLES:
        assert principle.heading in texts(robot)
        robot.click("try")
        assert robot.table.exercise.puzzle == principle.puzzle
        robot.click("leave", "next")


def test_the_statistics_name_the_costliest_step_and_its_trend(launch):
    robot = launch()
    for number, take in ((1, 54.0), (2, 27.0)):
        notes = {"losses": (take + 5.4, 0.0), "parts": ((5.4, 0.0, take), (0.0,) * 3)}
        robot.app.games.begin(
            record(turns=54, number=number, started=f"2026-01-0{number}", **notes)
        )
    robot.click("statistics")
    assert "Your takes cost you most" in texts(robot) and "1.0 down from 2.0" in texts(robot)


def test_t_tries_a_move_in_a_review_where_the_bag_has_no_tracker(launch):
    robot = launch(pace="off")
    reviewed(robot)
    robot.click("step", "later")
    assert screen_of(robot) == "ReviewedMove"
    robot.press(pygame.K_t)
    assert robot.has("leave") and robot.table.attempt.verdict is None
