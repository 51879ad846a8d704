"""A press acts only on what the person could already see."""

import shutil

import pygame
import pytest

from game.play.record import Origin
from game.thinker.jobs import Choose
from game.ui.kit.devices.input import LONG_TOUCH
from game.ui.table import ids
from game.ui.table.state.director import Phase
from tests.games import ANNA, BERT, record
from tests.ui.hands import (
    begun,
    finish,
    next_move,
    plot_of,
    post,
    screen_of,
    seated,
    tip,
    with_a_crane,
)
from tools.inline_thinker import InlineThinker

MENUS = (
    *("settings", "one_click", "one_click", "reactions", "music", "keys", "back", "back"),
    *("daily", "day.3", "back", "guild", "challenges", "challenge.no-coins", "back", "back"),
    *("players", "add", "face.3", "back", "player.0", "statistics", "back"),
    *("rules", "next", "tutorial", "lesson.0", "next", "leave"),
    *("new", "level.mason", "add", "add", "seat.3", "remove", "seat.0", "face.3", "back"),
    *("level.apprentice", "board.1", "own", "back", "more", "starter", "back", "rated"),
    "start",
    *("bag", "back", "hint", "use", "advice", "close hint", "menu", "give up", "cancel", "resume"),
)
AFTERWARDS = (
    *("table", "results", "review", "step", "later", "summary", "back", "rematch", "menu"),
    *("give up", "give up"),
)
AT_LAST = ("title", "games", "game.0.remove", "cancel", "game.0.remove", "remove", "back")


def visit(robot, doubled):
    """Every screen that the clicks lead to, and the game's record."""
    seen, click_at = [], robot.click_at

    def click(at):
        # Steppers count every click, and on the disc a double-click lifts and takes.
        counts = robot.app.stage.at(at).counts_clicks
        click_at(at)
        if doubled and not counts:
            robot.step(0.1)
            click_at(at, hasty=True)
        else:
            robot.step(0.1)
            robot.step()
        nodes = robot.app.stage.tree.walk()
        seen.append((screen_of(robot), [(n.id, n.name, n.value, n.chosen) for n in nodes]))

    robot.click_at = click
    robot.click(*MENUS)
    match = robot.table.match
    finish(robot)
    robot.click(*AFTERWARDS)
    robot.wait(lambda: robot.has("title"))
    robot.click(*AT_LAST)
    return seen, match.record


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["normal", "off"])
def test_doubling_every_click_changes_nothing(launch, home, monkeypatch, pace):
    monkeypatch.setattr("game.progress.new_game.local_now", lambda: "2026-12-25T10:00:00")
    visits = []
    for doubled in (False, True):
        launch.close()
        shutil.rmtree(home, ignore_errors=True)
        visits.append(visit(launch(seed=1, pace=pace), doubled))
    (single, game), (double, again) = visits
    assert (
        game.moves == again.moves and game.finished and any(move.crane for move in game.moves[::3])
    )
    for number, (one, other) in enumerate(zip(single, double, strict=True)):
        assert one == other, number
    assert len({name for name, _nodes in single}) >= 16


def double_click(robot, id):
    robot.click_at(at := robot.place_of(id))
    robot.click_at(at, hasty=True)


@pytest.mark.parametrize("one_click", [False, True])
def test_a_double_click_on_the_disc_takes_one_tile_and_leaves_the_curtain_shut(launch, one_click):
    robot = launch(one_click=one_click)
    game, move = with_a_crane((ANNA, BERT))
    director = seated(robot, game).director
    robot.await_turn()
    robot.build(move)
    robot.click(ids.crane(move.crane))
    double_click(robot, ids.disc(move.take))
    assert (robot.table.match.record.moves[-1], director.phase) == (move, Phase.SHOWING)


@pytest.mark.slow
@pytest.mark.parametrize("text", [100, 200])
def test_buttons_that_are_pressed_again_and_again_stay_under_the_pointer(launch, text):
    robot = launch(pace="off", text_size=text)
    game, move = with_a_crane(first=4)
    screen = seated(robot, game)
    robot.build(move)
    robot.click(ids.crane(move.crane))
    for id, clicks in (("back", 5), ("undo", 2)):
        at = robot.place_of(id)
        for _ in range(clicks):
            robot.click_at(at)
    assert (len(screen.match.record.moves), screen.hint.cards) == (len(game.moves) - 4, [])
    robot.click("menu", "settings")
    at, sizes = robot.app.stage.nodes["text_size"].box.at(0.93, 0.6), set()
    for _ in range(5):
        robot.click_at(at)
        sizes.add(robot.app.settings.now.text_size)
    assert (len(sizes), robot.app.settings.now.language) == (5, None)


def test_a_stepper_counts_every_click(launch):
    robot = launch()
    robot.click("rules")
    double_click(robot, "next")
    assert robot.app.screen.page == 2


@pytest.mark.parametrize("by", ["click", "enter"])
def test_the_press_that_skips_an_animation_does_not_open_the_curtain(launch, by):
    robot = launch()
    director = seated(robot, record((ANNA, BERT))).director
    at = robot.place_of("curtain")
    robot.await_turn()
    robot.play(next_move(robot))
    press = {"click": lambda: robot.click_at(at), "enter": lambda: robot.press(pygame.K_RETURN)}[by]
    press()
    assert director.phase == Phase.CURTAIN
    press()
    assert director.phase == Phase.TURN and robot.app.stage.focus == "hand.0"


def test_the_enter_that_skips_a_build_does_not_answer_the_crane_offer(launch):
    robot = launch()
    game, move = with_a_crane()
    turn = seated(robot, game).director.turn
    robot.build(move)
    robot.press(pygame.K_RETURN)
    assert not turn.draft.answered and robot.app.stage.focus == "crane.none"


@pytest.mark.slow
def test_enter_pressed_to_skip_does_not_leave_the_final_scores(launch):
    robot = launch()
    seated(robot, game := record(turns=54))
    robot.step()
    robot.press(pygame.K_RETURN)
    assert screen_of(robot) == "Results"
    robot.click("again")
    again = robot.table.match.record
    assert (again.deal, again.moves, again.origin) == (game.deal, (), Origin.NUMBERED)


def test_what_has_only_just_appeared_by_itself_cannot_be_pressed(launch):
    robot = launch(thinker := InlineThinker((Choose,)), pace="off")
    screen = seated(robot, record(turns=1))
    robot.step()
    robot.look()
    thinker.release()
    robot.step()
    robot.click_at(robot.place_of("hint"), hasty=True)
    assert not screen.hint
    robot.click("hint")
    assert screen.hint


def test_quick_deliberate_play_is_not_slowed(launch):
    robot = launch()
    game, move = with_a_crane()
    director = seated(robot, game).director
    hand, disc = ids.hand(director.shown.place_of(move.tile)), ids.disc(move.take)
    for id in (hand, plot_of(move), ids.crane(move.crane), disc, disc):
        robot.click_at(robot.place_of(id), hasty=True)
    assert robot.table.match.record.moves[-1] == move


def hold(robot, key, repeats=8):
    for kind in [pygame.KEYDOWN] * repeats + [pygame.KEYUP]:
        robot.look()
        post(robot, kind, key=key, mod=0, scancode=0)


def test_only_moving_and_editing_repeat(launch):
    robot = launch(pace="off")
    match = begun(robot, record(turns=20)).match
    hold(robot, pygame.K_z)
    assert len(match.record.moves) == 18
    robot.click("menu", "title", "new", "seat.0")
    robot.type("Annabella")
    hold(robot, pygame.K_BACKSPACE, 5)
    assert robot.app.stage.nodes["name"].value == "Anna"


@pytest.mark.slow
def test_the_focus_and_a_long_touch_show_what_hovering_does(launch):
    robot = launch()
    screen = seated(robot, record(turns=10))
    explained = [id for id, node in robot.app.stage.nodes.items() if node.tip]
    assert len(explained) > 25
    for id in explained:
        robot.hover(id)
        hovered, at = tip(robot), robot.place_of(id)
        robot.look()
        robot.mouse(pygame.MOUSEBUTTONDOWN, at, touch=True)
        robot.step()
        robot.step(LONG_TOUCH)
        robot.mouse(pygame.MOUSEBUTTONUP, at, touch=True)
        robot.step()
        assert tip(robot) == hovered != "" and robot.app.screen is screen
    assert set(explained) - reached_by_keys(robot) == set()
    robot.hover("disc.2")
    hovered = tip(robot)
    robot.app.stage.focus = "disc.1"
    robot.press(pygame.K_TAB)
    assert tip(robot) == hovered


def reached_by_keys(robot):
    reached, waiting = set(), [robot.app.stage.focus]
    while waiting:
        reached.add(start := waiting.pop())
        for key in (pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            robot.app.stage.focus = start
            robot.press(key)
            waiting += {robot.app.stage.focus} - reached - set(waiting)
    return reached
