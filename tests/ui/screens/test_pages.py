"""What the menus share: tabs, the ledger and its stamps, and set-up's row of boards."""

from dataclasses import replace
from datetime import date

import pytest

from game.formats.board_file import frankfurt
from game.progress.new_game import daily
from game.ui.widgets.day_square import DaySquare
from game.ui.widgets.tabs import TAB_GROUP
from tools.samples import played
from tools.screens import audit


def tabs_of(robot):
    return [node for node in robot.app.stage.nodes.values() if node.group == TAB_GROUP]


@pytest.mark.parametrize("text_size", [100, 200])
def test_tabs_stand_in_one_place_and_never_scroll_away(launch, text_size):
    robot, places = launch(text_size=text_size), set()
    for screen in ("guild", "games", "rules"):
        robot.click(screen)
        first, last = tabs_of(robot)
        places.add((round(first.box.bottom), round((first.box.x + last.box.right) / 2)))
        for tab in (first, last):
            robot.click(tab.id)
            assert [(each.id, each.clip) for each in tabs_of(robot) if each.chosen] == [
                (tab.id, None)
            ]
        robot.click("back")
    assert len(places) == 1


def test_only_the_days_that_were_begun_are_stamped(launch):
    robot = launch()
    person = robot.app.profiles.current.player
    robot.app.games.begin(played(daily(person, "Hedwig", date(2026, 12, 23)), 4))
    given_up = played(daily(person, "Hedwig", date(2026, 12, 24)), 4)
    robot.app.games.begin(replace(given_up, resigned=given_up.people[0]))
    robot.click("daily")
    robot.wait(lambda: robot.has("play"))
    squares = [node for node in robot.app.stage.tree.walk() if isinstance(node, DaySquare)]
    stamped = {each.day: each.stamp.sprite for each in squares if each.stamp}
    assert stamped == {23: "stamp-begun", 24: "stamp-given-up"}


@pytest.mark.parametrize("own", [0, 1, 2, 9])
def test_set_up_does_not_scroll_however_many_boards_there_are(launch, own):
    robot = launch()
    for _board in range(own):
        robot.app.boards.save(frankfurt(), None)
    robot.click("new", "add", "add")
    robot.app.draw()
    assert not any(scroll.hidden for scroll in robot.app.stage.scrolls)
    assert audit.faults(robot.app) == []
    assert robot.has("boards") == (own > 2)


def test_the_row_of_boards_turns_to_the_one_that_is_chosen(launch):
    robot = launch()
    for _board in range(3):
        robot.app.boards.save(frankfurt(), None)
    robot.click("new", "boards", "board.5", "start")
    (robot := launch()).click("new")
    assert robot.app.stage.nodes["board.5"].chosen
    robot.click("own", "copy", "close", "play")
    assert robot.app.stage.nodes["board.6"].chosen
