"""What a person is told when the disk is full, or when something unexpected goes wrong."""

import errno
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game.cli.main import main
from game.formats.record_file import load_record, parse_record
from game.play.record import Origin
from game.thinker.client import NoNumpyError
from tests.games import ANNA, record
from tests.progress.archive import careers, duel
from tests.ui.hands import begun, finish, next_move, play_on, post, screen_of, texts


@pytest.fixture
def fill_disk(monkeypatch):
    """Returns the function that makes room again."""

    def fill():
        patch = pytest.MonkeyPatch()
        full = Mock(side_effect=OSError(errno.ENOSPC, "No space left on device"))
        patch.setattr("game.storage.disk._flush", full)
        undos.append(patch.undo)
        return patch.undo

    undos = []
    yield fill
    for undo in undos:
        undo()


def test_on_a_full_disk_nothing_claims_to_be_saved_and_quitting_asks_first(launch, fill_disk):
    robot = launch(pace="off")
    match = begun(robot, record()).match
    fill_disk()
    play_on(robot, 4)
    robot.click("menu")
    assert "not saved: No space left" in texts(robot) and "is saved" not in texts(robot)
    post(robot, pygame.QUIT)
    post(robot, pygame.QUIT)
    assert robot.app.running and "could not be saved" in texts(robot)
    robot.click("copy")
    assert parse_record(robot.app.desktop.paste().encode()).moves == match.record.moves
    robot.click("cancel")
    assert screen_of(robot) == "Pause"
    robot.click("title", "quit", "quit")
    assert not robot.app.running


def test_once_there_is_room_the_game_is_saved_without_another_move(launch, fill_disk, home):
    robot = launch(pace="off")
    match = begun(robot, record()).match
    make_room = fill_disk()
    play_on(robot, 4)
    robot.click("menu")
    make_room()
    robot.step(10)
    assert load_record(*(home / "games").glob("*.json")).moves == match.record.moves
    assert "The game is saved" in texts(robot) and "Saving failed" not in texts(robot)


@pytest.mark.slow
def test_an_unsaved_result_shows_its_own_rating_line(launch, fill_disk):
    robot = launch(pace="off")
    robot.app.games.begin(duel(won=False, person=ANNA))
    before = round(careers()["Anna"].rating.value)
    begun(robot, record(turns=52, origin=Origin.FRESH, started="2026-01-02T10:00:00"))
    fill_disk()
    finish(robot)
    assert f"before: {before}" in texts(robot) and "not saved yet" in texts(robot)


@pytest.mark.parametrize(
    ("error", "said"), [(ZeroDivisionError(), "ZeroDivisionError"), (NoNumpyError(), "NumPy")]
)
def test_an_unexpected_error_saves_logs_and_tells(launch, home, monkeypatch, error, said):
    robot = launch(pace="off")
    game = begun(robot, record()).match
    robot.play(next_move(robot))
    monkeypatch.setattr(robot.table, "update", Mock(side_effect=error))
    robot.app.step_safely(0)
    (log,) = (home / "logs").iterdir()
    trace, _, rest = log.read_bytes().partition(b"\n{\n")
    assert type(error).__name__.encode() in trace and parse_record(b"{" + rest) == game.record
    assert said in texts(robot) and log.name in texts(robot).replace(" ", "")
    robot.click("close", "continue")
    assert robot.table.match.record.moves[:1] == game.record.moves[:1]


@pytest.fixture
def double_clicked(monkeypatch):
    monkeypatch.setattr("game.cli.streams.errors_are_read", lambda: False)
    monkeypatch.setattr("game.cli.window._is_unseen", lambda: False)
    monkeypatch.setattr("gc.freeze", Mock())
    monkeypatch.setattr("game.ui.shell.platform.sdl.message_box", box := Mock())
    return box


def test_a_bad_file_that_is_double_clicked_is_explained_in_the_window(
    double_clicked, monkeypatch, tmp_path
):
    (path := tmp_path / "letter.txt").write_text("Dear Anna")
    said = []
    monkeypatch.setattr(
        "game.ui.shell.loop.run", lambda app: said.extend(n.name for n in app.stage.tree.walk())
    )
    assert main([str(path)]) == 0
    assert "letter.txt\nIt holds neither a game nor a board." in said


def test_an_invitation_opens_from_a_terminal_too_and_any_other_letter_is_refused_there(
    monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr("game.cli.window._play", play := Mock(return_value=0))
    invitation = Path(__file__).parents[2] / "samples/far-away-1/invitation.txt"
    assert main([str(invitation)]) == 0
    (letter := tmp_path / "letter.txt").write_text("Dear Anna")
    assert main([str(letter)]) != 0
    play.assert_called_once_with(invitation)
    assert "neither a game nor a board" in capsys.readouterr().err


def test_an_error_that_the_window_cannot_survive_is_shown_in_a_box(
    double_clicked, monkeypatch, home
):
    monkeypatch.setattr("game.ui.shell.loop.run", Mock(side_effect=MemoryError))
    assert main([]) == 1
    assert next((home / "logs").iterdir()).name in double_clicked.call_args.args[1]
