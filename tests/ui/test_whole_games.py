"""Whole games through the real event loop."""

import json

import pygame
import pytest

from game.cli.main import main
from game.rules.moves import legal_moves
from game.session.formats.record_file import load_record
from game.session.record import plaques
from game.session.thinker import Thinker
from game.ui.drawing.canvas import Canvas
from tests.games import ANNA, FRITZ, record
from tests.ui.hands import next_move, play_on, scene_of, seated, tab_to, texts


@pytest.mark.parametrize(
    "clicks", [("add", "add"), (("kind", 1),)], ids=["against three computers", "two people"]
)
def test_a_game_by_mouse_with_a_break_ends_with_the_scores_of_its_record(
    launch, home, capsys, clicks
):
    robot = launch(Thinker())
    robot.click("new", *clicks, "start")
    play_on(robot, 24)
    before = robot.table.flow.match.record
    robot.click("menu", "title", "quit")
    assert not robot.app.running

    robot = launch(Thinker())
    robot.click("continue")
    assert robot.table.flow.match.record == before
    play_on(robot)
    robot.wait(lambda: scene_of(robot) == "Results")
    robot.step(5)
    (path,) = (home / "archive").iterdir()
    assert main(["score", str(path)]) == 0
    position = json.loads(capsys.readouterr().out)
    assert position["to_move"] is None
    totals = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.ui.scenes.results.paint_pennant", lambda *a: totals.append(a[1:3]))
        robot.app.scene.draw(Canvas((1280, 720)), True)
    assert sorted(totals) == sorted(zip(plaques(before.players), position["scores"], strict=True))
    assert before.players[position["winners"][0]].name in texts(robot).split("Tiles")[0][-60:]

    robot.click("table")
    assert list(robot.table.flow.shown.markers) == position["scores"]
    robot.click("results", "rematch")
    assert robot.table.flow.match.record.players == (*before.players[1:], before.players[0])


def test_a_game_by_keyboard_alone(launch, home):
    robot = launch()
    for key in ("new", "add", "add", "start"):
        tab_to(robot, key)
    flow, made = robot.table.flow, []
    while robot.await_turn():
        made.append(move := next_move(robot))
        rack = [held.tile for held in flow.shown.racks[flow.shown.viewer]]
        robot.press(pygame.K_1 + rack.index(move.tile))
        tab_to(robot, ("plot", (move.district, move.plot)))
        if flow.turn.draft.offers:
            robot.press(pygame.K_TAB)
            tab_to(robot, ("crane", move.crane))
        tab_to(robot, ("slot", move.take))
        robot.press(pygame.K_RETURN)
    robot.wait(lambda: scene_of(robot) == "Results")
    tab_to(robot, "title")
    tab_to(robot, "quit")
    game = load_record(*(home / "archive").iterdir())
    assert list(game.moves[game.people[0] :: 4]) == made
    assert any(move.crane for move in made) and not robot.app.running


def test_the_same_clicks_give_the_same_record_with_animation_on_off_or_skipped(launch):
    game = record((ANNA, FRITZ, FRITZ, FRITZ))
    robot, clicks = launch(pace="off"), []
    click_at = robot.click_at
    robot.click_at = lambda at: (clicks.append(at), click_at(at))
    flow = seated(robot, game).flow
    play_on(robot)
    assert flow.match.over and any(move.crane for move in flow.match.record.moves[::4])

    for waits in (True, False):
        robot, skipped = launch(pace="normal"), 0
        again = seated(robot, game).flow
        for at in clicks:
            if waits:
                robot.wait(lambda: again.turn and not again.timeline)  # noqa: B023
            skipped += bool(again.timeline)
            robot.click_at(at)
        play_on(robot)
        assert (again.match.record, skipped > 20) == (flow.match.record, not waits)


def test_a_turn_by_dragging(launch):
    robot = launch()
    flow = seated(robot, record()).flow
    move = legal_moves(flow.match.position.view())[-1]._replace(crane=None)
    place = [held.tile for held in flow.shown.racks[0]].index(move.tile)
    address = "plot", (move.district, move.plot)
    for start, end in ((("hand", place), address), (("slot", move.take), ("hand", place))):
        robot.mouse(pygame.MOUSEBUTTONDOWN, robot.place_of(start))
        robot.mouse(pygame.MOUSEMOTION, robot.place_of(end))
        robot.mouse(pygame.MOUSEBUTTONUP, robot.place_of(end))
        robot.step()
    assert flow.match.record.moves == (move,)
