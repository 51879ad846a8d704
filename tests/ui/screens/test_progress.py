"""Progress in the window: on a full disk, past midnight, and after an update."""

import shutil
from datetime import date, datetime
from pathlib import Path

import pygame
import pytest

from game.formats.board_file import frankfurt
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.solved import Solved
from game.play.player import Player
from game.play.record import Origin
from game.progress.daily_deals import streak
from game.storage.home import Home
from game.storage.migration import open_profiles
from game.storage.settings import SettingsFile
from tests.games import record
from tests.progress.archive import archive_index, duel, store
from tests.ui.hands import post, screen_of, texts
from tests.ui.shell.test_failures import fill_disk  # noqa: F401 - a fixture

SAMPLES = Path(__file__).parents[2] / "samples"
DAY = date(2026, 12, 25)


def folders(files):
    return open_profiles(files).folders()


# For each kind of file: how a running game changes it, and whether the next start finds that.
PROGRESS = {
    "name": (
        lambda app: app.profiles.change(app.profiles.current.id, name="Anna"),
        lambda files: open_profiles(files).current.name == "Anna",
    ),
    "who is playing": (
        lambda app: app.profiles.choose(app.profiles.add(Player("Ben")).id),
        lambda files: open_profiles(files).current.name == "Ben",
    ),
    "puzzle": (
        lambda app: Solved(app.home, app.profiles.folders()).add("a"),
        lambda files: Solved(files, folders(files)).ids == {"a"},
    ),
    "mistake": (
        lambda app: Mistakes(app.home, app.profiles.folders()).note(record(turns=3), False, DAY),
        lambda files: Mistakes(files, folders(files)).due(date(2026, 12, 26)),
    ),
    "setting": (
        lambda app: app.settings.change(music=1),
        lambda files: SettingsFile(files).now.music == 1,
    ),
    "board": (
        lambda app: app.boards.save(frankfurt(), None),
        lambda files: list(files.folder.glob("boards/*.toml")),
    ),
    "result": (
        lambda app: app.games.begin(duel()),
        lambda files: archive_index(files).career().wins,
    ),
}


@pytest.mark.parametrize("kind", PROGRESS)
def test_what_a_full_disk_refused_is_asked_about_and_saved_once_there_is_room(
    launch,
    fill_disk,  # noqa: F811
    kind,
):
    (change, is_there), robot = PROGRESS[kind], launch()
    make_room = fill_disk()
    change(robot.app)
    post(robot, pygame.QUIT)
    assert robot.app.running and "No space left" in texts(robot)
    robot.click("cancel")
    make_room()
    robot.step(10)
    assert "nothing was lost" in texts(robot) and is_there(Home())
    post(robot, pygame.QUIT)
    assert not robot.app.running


@pytest.mark.parametrize("wakes_first", [True, False])
def test_play_after_midnight_begins_the_new_days_deal(launch, time_machine, wakes_first):
    time_machine.move_to(datetime(2026, 12, 25, 23, 50).timestamp())
    robot = launch()
    robot.click("daily")
    time_machine.move_to(datetime(2026, 12, 26, 8).timestamp())
    if wakes_first:
        robot.step()
    robot.click("play")
    game = robot.table.match.record
    assert (game.number, game.started[:13]) == (20261226, "2026-12-26T08")


def test_a_deal_that_was_chosen_on_its_day_and_begun_later_keeps_no_streak(launch, time_machine):
    robot = launch()
    robot.click("daily", "day.24")
    assert "Begin each deal on its own day" in texts(robot)
    time_machine.move_to(datetime(2026, 12, 27, 8).timestamp())
    robot.click("play")
    game = robot.table.match.record
    assert (game.number, game.started[:10]) == (20261224, "2026-12-27")
    assert streak(archive_index().career().days, date(2026, 12, 25)) == 0


def test_the_titles_calendar_sheet_follows_the_date(launch, time_machine):
    robot = launch()
    assert " 25 " in texts(robot)
    time_machine.move_to(datetime(2026, 12, 26, 0, 1).timestamp())
    robot.step()
    assert " 26 " in texts(robot)


def rest(robot):
    robot.wait(lambda: not (robot.step() or robot.app._preparing))


def test_a_player_of_version_1_1_is_told_once_that_their_rating_has_moved(launch, home):
    shutil.copytree(SAMPLES / "profiles-1", home)
    profiles = open_profiles(Home())
    profiles.choose(profiles.named("Anna").id)
    for told in (True, False):
        rest(robot := launch())
        assert ("It was 1534." in texts(robot)) == told
        if told:
            assert f"is now {round(archive_index().career().rating.value)}." in texts(robot)
            robot.click("close")


def test_continue_is_gone_once_the_title_has_seen_that_the_game_ended_elsewhere(launch):
    store(game := duel(), game.up_to(2))
    robot = launch()
    robot.click("continue")
    assert screen_of(robot) == "Dialog"
    rest(robot := launch())
    assert not robot.has("continue")


def test_of_two_profiles_with_one_name_set_up_seats_the_one_who_is_playing(launch):
    profiles = (robot := launch()).app.profiles
    for id in ("a" * 16, "b" * 16):
        profiles.choose(profiles.add(Player("Anna"), id).id)
    robot.click("new", "start")
    assert [each.profile for each in robot.table.match.record.players if each.profile] == [id]
    assert [each.name for each in profiles.all] == ["Anna", "Anna"]


def test_a_merge_into_a_player_who_is_gone_says_so(launch):
    profiles = (robot := launch()).app.profiles
    ben = profiles.add(Player("Ben"))
    robot.click("players", "player.0.edit", "merge", "into.0")
    open_profiles(Home()).remove(ben.id)
    robot.click("merge")
    assert "nothing was merged" in texts(robot) and len(open_profiles(Home()).all) == 1


def test_the_statistics_say_what_they_leave_out(launch):
    store(duel(), duel(origin=Origin.PLAYED_ON))
    (robot := launch()).click("statistics")
    assert "Games: 1." in texts(robot) and "Left out: 1 game" in texts(robot)
