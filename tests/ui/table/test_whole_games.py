"""Whole games through the real event loop."""

import json

import pygame
import pytest

from game.cli.main import main
from game.formats.record_file import load_record
from game.rules.moves import legal_moves
from game.thinker.client import Thinker
from game.ui.table import ids
from tests.games import ANNA, FRITZ, record
from tests.ui.hands import finish, next_move, play_on, plot_of, seated, tab_to, texts


@pytest.mark.slow
@pytest.mark.parametrize(
    "clicks",
    [("add", "add"), ("seat.1", "person", "back")],
    ids=["against three computers", "two people"],
)
def test_a_game_by_mouse_with_a_break_ends_with_the_scores_of_its_record(
    launch, home, capsys, clicks
):
    robot = launch(Thinker())
    robot.click("new", *clicks, "start")
    play_on(robot, 24)
    before = robot.table.match.record
    robot.click("menu", "title", "quit")
    assert not robot.app.running

    robot = launch(Thinker())
    robot.click("continue")
    assert robot.table.match.record == before
    finish(robot)
    (path,) = (home / "archive").iterdir()
    assert main(["score", str(path)]) == 0
    position = json.loads(capsys.readouterr().out)
    assert position["to_move"] is None
    for player, points in zip(before.players, position["scores"], strict=True):
        row = next(
            node for node in robot.app.stage.tree.walk() if node.name.startswith(f"{player.name}: ")
        )
        assert list(row.walk())[-1].name == str(points)
    assert f"{before.players[position['winners'][0]].name} wins" in texts(robot)

    robot.click("table")
    assert list(robot.director.shown.markers) == position["scores"]
    robot.click("results", "rematch")
    assert robot.table.match.record.players == (*before.players[1:], before.players[0])


@pytest.mark.slow
def test_a_game_by_keyboard_alone(launch, home):
    robot = launch()
    for id in ("new", "add", "add", "start"):
        tab_to(robot, id)
    director, made = robot.director, []
    while robot.await_turn():
        made.append(move := next_move(robot))
        robot.press(pygame.K_1 + director.shown.place_of(move.tile))
        tab_to(robot, plot_of(move))
        if director.turn.draft.offers:
            tab_to(robot, ids.crane(move.crane))
        tab_to(robot, ids.disc(move.take))
        robot.press(pygame.K_RETURN)
    robot.wait(lambda: robot.has("title"))
    tab_to(robot, "title")
    tab_to(robot, "quit")
    game = load_record(*(home / "archive").iterdir())
    assert list(game.moves[game.people[0] :: 4]) == made
    assert any(move.crane for move in made) and not robot.app.running


@pytest.mark.slow
def test_the_same_clicks_give_the_same_record_with_animation_on_off_or_skipped(launch):
    game = record((ANNA, FRITZ, FRITZ, FRITZ))
    robot, clicks = launch(pace="off"), []
    click_at = robot.click_at
    robot.click_at = lambda at: (clicks.append(at), click_at(at))
    match = seated(robot, game).match
    play_on(robot)
    cranes = sum(bool(move.crane) for move in match.record.moves[::4])
    assert match.over and cranes and 4 * 12 + cranes <= len(clicks) <= 5 * 12

    for waits in (True, False):
        robot, skipped = launch(pace="normal"), 0
        again = seated(robot, game).director
        for at in clicks:
            if waits:
                robot.wait(lambda: again.turn and not again.timeline)  # noqa: B023
            skipped += bool(again.timeline)
            robot.click_at(at)
        play_on(robot)
        assert (robot.table.match.record.moves, skipped > 20) == (match.record.moves, not waits)


def test_a_turn_by_dragging(launch):
    robot = launch(draws=True)
    director = seated(robot, record()).director
    move = legal_moves(robot.table.match.position.view())[-1]._replace(crane=None)
    hand = ids.hand(director.shown.place_of(move.tile))
    for start, end in ((hand, plot_of(move)), (ids.disc(move.take), hand)):
        robot.mouse(pygame.MOUSEBUTTONDOWN, robot.place_of(start))
        robot.mouse(pygame.MOUSEMOTION, robot.place_of(end))
        robot.step()
        robot.mouse(pygame.MOUSEBUTTONUP, robot.place_of(end))
        robot.step()
    assert robot.table.match.record.moves == (move,)
