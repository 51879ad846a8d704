"""The city editor, from set-up to a game on the new city."""

import pygame

from game.formats.board_file import frankfurt
from game.rules.board import Offer, Plot, Reward
from tests.ui.hands import COMMAND, screen_of, tab_to, texts


def editing(launch):
    (robot := launch(pace="off")).click("new", "own")
    return robot, robot.app.screen.draft


def test_a_city_is_made_by_clicks_and_played(launch):
    robot, _draft = editing(launch)
    robot.click("plot.0.3", "plot.0.2", "plot.0.2", "price.0", "value.0", "city.name")
    robot.type("Neustadt")
    robot.click("back", "landmark.0", "offer.double", "name")
    robot.type("Am Turm")
    robot.click("back", "play", "start")
    board = robot.table.match.record.board
    assert (board.name, board.disc[0], board.tile_values[0]) == ("Neustadt", 2, 3)
    first = board.districts[0]
    assert (first.name, first.plots[2:]) == ("Am Turm", (Plot.COIN, Plot.POINTS))
    assert first.cranes == (Offer(1, Reward.FOUR), Offer(1, Reward.DOUBLE))
    assert board.districts[1:] == frankfurt().districts[1:]


def test_a_plot_is_changed_and_the_change_undone_by_keys(launch):
    robot, draft = editing(launch)
    tab_to(robot, "district.0")
    robot.press(pygame.K_ESCAPE, pygame.K_DOWN)
    assert robot.app.stage.focus.startswith("plot.0.") and not draft.can_undo
    name = robot.app.stage.focused.name
    robot.press(pygame.K_RETURN)
    assert draft.is_changed and robot.app.stage.focused.name != name
    robot.press(pygame.K_z, mod=COMMAND)
    assert not draft.is_changed and draft.can_redo


def test_problems_are_said_at_their_places_and_the_work_is_kept(launch):
    robot, _draft = editing(launch)
    robot.click("district.1")
    robot.type("Westend")
    assert "Another district has this name" in texts(robot)
    robot.click("offer.double")
    robot, draft = editing(launch)
    nodes = robot.app.stage.nodes
    assert (
        "has this name" in nodes["district.2"].name
        and "one crane offer" in nodes["landmark.1"].name
    )
    assert not (nodes["play"].usable or nodes["make"].usable or robot.app.boards.files())
    robot.click("problem.0")
    assert robot.app.stage.focus == "offer.four"
    robot.click("back", "cancel")
    assert draft.board.districts == frankfurt().districts and robot.app.stage.nodes["play"].usable


def test_a_city_is_copied_shared_and_removed_after_asking(launch):
    robot, draft = editing(launch)
    robot.click("price.1", "make", "price.2", "copy", "close")
    assert len(robot.app.boards.files()) == 2
    robot.click("share", "export", "close", "share", "copy", "close", "remove", "cancel")
    assert (
        len(robot.app.boards.files()) == 2
        and len(list(robot.app.games.export_folder.glob("city-*.toml"))) == 1
    )
    robot.click("remove", "remove")
    assert screen_of(robot) == "Setup" and len(robot.app.boards.files()) == 1
    assert robot.app.stage.nodes["board.0"].chosen
    robot.click("back", "games", "paste", "start")
    assert robot.table.match.record.board == draft.board
