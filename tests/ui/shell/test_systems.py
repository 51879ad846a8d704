"""What Windows, macOS, input methods and sound servers do to the window."""

from unittest.mock import Mock

import pygame
import pytest

from game.ui.shell.platform import sdl
from game.ui.shell.platform.window import SDL_HINTS
from tests.games import record
from tests.ui.ears import Ears, accesskit
from tests.ui.hands import post, screen_of, seated, texts

CTRL, CMD, ALT, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT, pygame.KMOD_LSHIFT
LEFT, RIGHT, BACKSPACE = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE


def pretend(monkeypatch, system, *modules):
    for module in modules:
        monkeypatch.setattr(f"game.ui.{module}.sys", Mock(platform=system), raising=False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "keys", "text", "copied"),
    [
        ("linux", [(BACKSPACE, CTRL)], "Anna |", ""),
        ("win32", [(pygame.K_HOME, 0), (pygame.K_DELETE, CTRL)], "| Maria", ""),
        ("linux", [(LEFT, 0), (pygame.K_HOME, SHIFT)], "|a", ""),
        ("linux", [(LEFT, CTRL | SHIFT), (pygame.K_c, CTRL), (LEFT, 0)], "Anna |Maria", "Maria"),
        ("win32", [(LEFT, SHIFT), (LEFT, SHIFT), (pygame.K_x, CTRL)], "Anna Mar|", "ia"),
        ("win32", [(pygame.K_a, CTRL), (pygame.K_DELETE, SHIFT)], "|", "Anna Maria"),
        (
            "linux",
            [(pygame.K_x, CTRL), (LEFT, CTRL), (LEFT, CTRL), (RIGHT, CTRL)],
            "Anna| Maria",
            "",
        ),
        ("darwin", [(BACKSPACE, ALT)], "Anna |", ""),
        ("darwin", [(LEFT, 0), (BACKSPACE, CMD)], "|a", ""),
        ("darwin", [(LEFT, CMD | SHIFT), (pygame.K_x, CMD)], "|", "Anna Maria"),
    ],
)
def test_a_text_field_has_the_systems_usual_keys(launch, monkeypatch, system, keys, text, copied):
    """A bar is typed after the keys, to show the caret."""
    robot = launch()
    monkeypatch.setattr("game.ui.kit.devices.keys.sys", Mock(platform=system))
    pretend(monkeypatch, system, "kit.entry")
    robot.app.desktop.copy("")
    robot.click("new", "seat.0")
    robot.type("Anna Maria")
    for key, mod in keys:
        robot.press(key, mod=mod)
        robot.app.draw()
    robot.type("|")
    assert (robot.app.stage.nodes["name"].value, robot.app.desktop.paste()) == (text, copied)


@pytest.mark.slow
def test_sound_comes_back_once_its_server_has(launch, monkeypatch):
    sound = (robot := launch()).app.sound
    sound.start()
    with monkeypatch.context() as patch:
        patch.setattr("pygame.mixer.init", tries := Mock(side_effect=pygame.error))
        post(robot, pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
        for _ in range(100):
            robot.step(0.1)
        assert not sound.available and tries.call_count == 4
    robot.step(10)
    sound.wait()
    assert sound.music_plays


def test_the_input_method_is_placed_after_it_starts_and_set_again_with_the_focus(
    launch, monkeypatch
):
    robot, calls = launch(), Mock()
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, getattr(calls, name))
    post(robot, pygame.WINDOWFOCUSGAINED)
    robot.click("new", "seat.0")
    names = [name for name, *_ in calls.mock_calls]
    assert names == ["stop_text_input", "start_text_input", "set_text_input_rect"]
    assert SDL_HINTS["SDL_IME_SHOW_UI"] == "1"


def test_a_lifted_tile_says_that_it_is_chosen_and_is_not_marked_as_selected(launch):
    seated(robot := launch(), record())
    (ears := Ears(robot)).press("hand.0")
    assert ears["hand.0"].label.endswith(", chosen") and ears["hand.0"].is_selected is None
    assert ears["hand.0"].supports_action(accesskit.Action.CLICK)


def test_a_panic_in_accesskit_is_logged_and_the_game_goes_on(launch, home):
    class PanicException(BaseException): ...

    ears = Ears(robot := launch())
    ears.adapter._adapter.update_if_active = Mock(side_effect=PanicException("no such node"))
    try:
        robot.click("rules")
    except PanicException:
        pytest.fail("The panic ended the game.")
    robot.step()
    assert screen_of(robot) == "Rules" and "Screen readers cannot read" in texts(robot)
    assert "no such node" in next((home / "logs").iterdir()).read_text("utf-8")


def test_with_a_listener_the_arrows_can_be_set_to_move_as_without_one(launch):
    def after_the_arrows(robot):
        robot.press(pygame.K_DOWN, pygame.K_UP, pygame.K_UP, pygame.K_RIGHT, pygame.K_TAB)
        return robot.app.stage.focus

    usual = after_the_arrows(launch())
    Ears(robot := launch())
    assert after_the_arrows(robot) != usual
    robot.click("settings", "reader_keys")
    Ears(robot := launch())
    assert after_the_arrows(robot) == usual


def test_on_a_mac_our_own_arguments_are_not_opened_as_dropped_files(launch, monkeypatch):
    robot = launch()
    monkeypatch.setattr("game.ui.shell.app.sys", Mock(platform="darwin", orig_argv=[__file__]))
    post(robot, pygame.DROPFILE, file=__file__)
    assert screen_of(robot) == "Title"
    robot.step(10)
    post(robot, pygame.DROPFILE, file=__file__)
    assert screen_of(robot) == "Dialog"


def test_on_a_mac_the_full_screen_key_is_the_menus_unless_the_full_screen_is_ours(
    launch, monkeypatch
):
    robot = launch(fullscreen=True)
    pretend(monkeypatch, "darwin", "kit.devices.keys")
    for _ in range(2):
        robot.press(pygame.K_f, mod=CTRL | CMD)
        assert not sdl.flags(robot.app.window._window.id) & sdl.FULL_SCREEN
