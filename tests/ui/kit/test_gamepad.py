"""Everything can be done with a gamepad, or with a finger."""

import ctypes
import sys
from itertools import chain

import pygame
import pytest

from game.ui.kit.devices.pad import PadButton
from game.ui.kit.devices.pad_symbols import symbols_on
from game.ui.shell.platform import gamepads, sdl
from game.ui.table import ids
from tests.games import ANNA, BERT, record
from tests.ui.hands import finish, next_move, post, screen_of, seated, texts, tip
from tests.ui.pads import (
    LB,
    RB,
    SELECT,
    START,
    A,
    B,
    FingerRobot,
    PadRobot,
    X,
    Y,
    axis,
    paths,
)
from tools.inline_thinker import InlineThinker
from tools.screens import tour

LEFT_X = pygame.CONTROLLER_AXIS_LEFTX


@pytest.fixture
def pad(launch):
    return lambda *arguments, **settings: PadRobot(launch(*arguments, **settings).app, draws=False)


@pytest.mark.slow
def test_every_screen_is_visited_and_every_control_can_be_reached(pad, answers):
    robot, stops = pad(InlineThinker(memory=answers), size=(1280, 800)), []
    for stop in chain(tour.tour(robot, 3, "Anna"), tour.tutorial(robot)):
        stage = robot.app.stage
        usable = {id for id, node in stage.nodes.items() if node.usable and node.focusable}
        assert usable - set(paths(stage)) == set(), stop
        stops.append(stop)
    assert {"table-puzzle-solved", "table-review", "editor", "joining", "tutorial-9-5"} < set(stops)


@pytest.mark.slow
def test_a_whole_game_from_the_first_start_to_quitting(pad):
    robot = pad(pace="fast")
    robot.push(A, A)
    match = robot.table.match
    finish(robot)
    assert match.position.table.over and robot.presses / 27 < 9
    robot.app.thinker.release()
    robot.click("review", "step", "later", "summary", "back", "title")
    robot.push(B, A)
    assert not robot.app.running


def test_a_plain_turn_is_four_presses_and_each_aid_has_a_button(pad):
    match = seated(robot := pad(pace="off"), record((ANNA, BERT), turns=20)).match
    robot.await_turn()
    robot.push(A, A)
    robot.push(*[A] * (3 if robot.has("crane.none") else 2))
    assert len(match.record.moves) == 21
    robot.push(SELECT)
    assert len(match.record.moves) == 20
    for button, screen in ((X, "Tracker"), (START, "Pause")):
        robot.push(button)
        assert screen_of(robot) == screen
        robot.push(B)
    robot.push(Y)
    assert robot.has("close hint")


def test_the_shoulders_go_between_the_tables_zones_and_between_pages_and_tabs(pad):
    seated(robot := pad(pace="off"), record(turns=20))
    robot.push(A)
    seen = []
    for _ in range(5):
        robot.push(RB)
        seen.append(robot.app.stage.focus.split(".")[0])
    assert seen == ["disc", "back", "undo", "hand", "plot"]
    robot = pad()
    robot.click("rules")
    robot.push(RB, RB, LB)
    assert robot.app.screen.page == 1
    robot.push(B)
    robot.click("guild")
    robot.push(RB)
    assert robot.app.stage.nodes["challenges"].chosen


def test_the_focus_shows_what_pointing_shows(pad):
    seated(robot := pad(), record(turns=20))
    robot.hover(ids.disc(2))
    assert "Could score" in tip(robot)


def test_a_held_stick_repeats_and_a_drifting_one_does_nothing(pad):
    robot = pad()
    robot.click("new", "seat.0", "name")
    robot.push(A)
    robot.step()
    for value in (5000, -9000, 12_000):
        assert not axis(robot, LEFT_X, value) and not robot.app.devices.pads.is_held
    axis(robot, LEFT_X, 30_000)
    axis(robot, LEFT_X, 18_000)
    assert robot.app.stage.focus == "key.1"
    for seconds, key in ((0.3, 1), (0.15, 2), (0.13, 3)):
        robot.step(seconds)
        assert robot.app.stage.focus == f"key.{key}"
    post(robot, pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    robot.step(1)
    assert robot.app.stage.focus == "key.3"


def test_a_name_is_typed_without_a_keyboard_or_by_the_systems_own(pad, monkeypatch):
    robot = pad()
    robot.click("new", "seat.0", "name")
    robot.type("anna lena")
    assert robot.app.stage.nodes["name"].value == "Anna Lena"
    monkeypatch.setattr(sdl, "has_screen_keyboard", lambda: True)
    robot.push(A)
    assert screen_of(robot) == "SeatSheet"


def test_a_window_without_the_focus_ignores_the_pad_and_any_device_takes_over(pad):
    robot = pad()
    post(robot, pygame.WINDOWFOCUSLOST)
    robot.push(A)
    assert screen_of(robot) == "Title"
    post(robot, pygame.WINDOWFOCUSGAINED)
    robot.push(A, pad=7)
    assert screen_of(robot) == "Setup" and not pygame.mouse.get_visible()
    shown = {button: node.id for button, node in symbols_on(robot.app.stage)}
    assert shown == {PadButton.CHOOSE: "start", PadButton.BACK: "back"} and " B " in texts(robot)
    post(robot, pygame.MOUSEMOTION, pos=(5, 5))
    assert pygame.mouse.get_visible() and " B " not in texts(robot)


def test_a_press_does_not_act_on_what_has_only_just_appeared(pad):
    seated(robot := pad(), record((ANNA, BERT)))
    robot.await_turn()
    robot.play(next_move(robot))
    robot.wait(lambda: robot.has("curtain"), 0.05)
    robot.push(A, hasty=True)
    assert robot.has("curtain")
    robot.push(A)
    assert not robot.has("curtain")


@pytest.mark.skipif(sys.platform != "linux", reason="It looks SDL up as Linux does.")
def test_sdls_virtual_gamepad_is_plugged_in_used_and_pulled(launch, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    robot, library = launch(), sdl._sdl()
    pads = robot.app.devices.pads
    pads.start()
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    stick = ctypes.c_void_p(library.SDL_JoystickOpen(index))
    for trigger in (4, 5):
        library.SDL_JoystickSetVirtualAxis(stick, trigger, -32768)
    robot.step()
    robot.look()
    for down in (1, 0):
        library.SDL_JoystickSetVirtualButton(stick, A, down)
        robot.step()
    assert screen_of(robot) == "Setup" and robot.app.input.pad == gamepads.XBOX
    for value, wakes in ((1000, False), (-6000, False), (-32_000, True)):
        library.SDL_JoystickSetVirtualAxis(stick, LEFT_X, value)
        pads.wait_for_event(0.01, 0.01)
        assert sdl.has_events() == wakes
    robot.step()
    assert robot.app.stage.focus == "more" and pads.is_held
    library.SDL_JoystickDetachVirtual(index)
    robot.step()
    assert not pads.is_held


@pytest.mark.slow
def test_a_whole_game_by_touch_alone(launch):
    robot = FingerRobot(launch(pace="off", size=(1280, 800)).app, draws=False)
    robot.click(
        "new", "seat.0", "name", "key.0", "key.13", "key.13", "erase", "back", "back", "start"
    )
    match = robot.table.match
    finish(robot)
    assert match.position.table.over and "An" in [each.name for each in match.record.players]
    robot.click("title")
    assert screen_of(robot) == "Title"


def test_a_tap_near_a_lit_plot_first_shows_it_and_then_builds_there(launch):
    screen = seated(robot := launch(pace="off", size=(1280, 800)), record(turns=20))
    robot.tap_at(robot.place_of(ids.hand(screen.director.shown.place_of(next_move(robot).tile))))
    lit = [node for node in robot.app.stage.nodes.values() if node.aimed_first]
    plot = max(lit, key=lambda node: node.box.bottom)
    x, y = plot.box.at(0.5, 1)
    robot.tap_at((x, y + 15))
    assert not screen.director.turn.draft.address and "your tile" in tip(robot)
    robot.tap_at((x, y + 15))
    assert ids.plot(screen.director.turn.draft.address) == plot.id
    robot.tap_at(robot.place_of("back"))
    assert not screen.director.turn.draft.address
