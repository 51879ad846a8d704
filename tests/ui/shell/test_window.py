"""The window, the keys as systems report them, the clipboard and sound."""

import json
import os
import shutil
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game import VERSION, environment
from game.ai.level_list import BASELINES, LEVELS
from game.play.player import Player
from game.storage.settings import PACES, SWITCHES, parse_settings
from game.ui.kit.devices.keys import name_of
from game.ui.shell.platform import desktop, sdl
from game.ui.shell.platform.sound import Sound
from game.ui.shell.platform.window import MINIMUM_SIZE, TITLE_BAR, opening
from tests.games import FRITZ, record
from tests.ui.hands import begun, finish, post, screen_of, seated, texts

SIDES = st.one_of(st.integers(1, 12), st.integers(1, 1500))
PLAYERS = st.fixed_dictionaries(
    {"name": st.text("Aß李{ ", min_size=1, max_size=40).filter(str.strip)},
    optional={"level": st.sampled_from(LEVELS + BASELINES), "portrait": st.integers(1, 6)},
)
STORED = st.fixed_dictionaries(
    {"format": st.just(1)},
    optional={
        "language": st.sampled_from(["de", "en"]),
        "pace": st.sampled_from(PACES),
        "effects": st.integers(0, 10),
        "music": st.integers(0, 10),
        "text_size": st.integers(100, 200),
        "lesson": st.integers(0, 99),
        "window": st.lists(st.one_of(SIDES, st.integers(1, 16384)), min_size=2, max_size=2),
        "players": st.lists(PLAYERS, min_size=2, max_size=4),
        "starter": st.integers(0, 3),
        "board": st.text(max_size=300),
    }
    | {switch: st.booleans() for switch in SWITCHES},
)


@pytest.mark.slow
@settings(max_examples=40)
@given(stored=STORED, size=st.tuples(SIDES, SIDES))
@example(stored={"format": 1, "window": [1280, 1]}, size=(1, 1))
@example(stored={"format": 1, "text_size": 200, "board": "\0"}, size=(1280, 1))
def test_any_accepted_settings_start_the_game_at_any_size(launch, home, stored, size):
    launch.close()
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / "settings.json").write_bytes(data := json.dumps(stored).encode())
    robot = launch(draws=True, size=None)
    assert robot.app.settings.now == parse_settings(data)[0]
    robot.app.settings.change(fullscreen=False)
    robot.step()
    robot.resize(size)
    assert (screen_of(robot), robot.app.window.surface.get_size()) == ("Title", size)
    assert VERSION in texts(robot).replace(" ", "")
    for id in ("new", "start"):
        robot.app.go(robot.app.stage.nodes[id].press(None))
        robot.step()
    assert screen_of(robot) == "GameScreen"


@pytest.mark.parametrize("remembered", [(), (5000, 900), (1280, 1), (900, 500)])
@pytest.mark.parametrize(
    ("area", "small"),
    [
        ((0, 0, 1024, 600), True),
        ((0, 24, 1366, 744), True),
        ((1920, 0, 1280, 1024), False),
        ((-3440, 0, 3440, 1440), False),
        ((0, 0, 1080, 1920), False),
    ],
)
def test_the_window_opens_inside_its_monitor_and_maximised_on_a_small_one(area, small, remembered):
    found = opening(monitor := pygame.Rect(area), remembered, False)
    assert monitor.contains(found.area) and found.area.top >= monitor.top + TITLE_BAR
    assert found.area.w >= MINIMUM_SIZE[0] and found.area.h >= MINIMUM_SIZE[1]
    if remembered == (900, 500):
        assert (found.area.size, found.maximised) == (remembered, False)
    else:
        assert found.maximised == small


def test_its_size_is_remembered_and_so_is_being_maximised(launch, monkeypatch):
    launch(size=(1000, 700)).step()
    robot = launch(size=None)
    assert robot.app.window.surface.get_size() == (1000, 700)
    monkeypatch.setattr(sdl, "flags", lambda _id: sdl.MAXIMISED)
    robot.resize((1024, 768))
    now = launch(size=None).app.settings.now
    assert (now.window, now.maximised) == ((1000, 700), True)


@pytest.mark.parametrize(
    ("system", "key", "mod"),
    [
        ("linux", pygame.K_F11, 0),
        ("win32", pygame.K_RETURN, pygame.KMOD_LALT),
        ("darwin", pygame.K_RETURN, pygame.KMOD_LALT),
    ],
)
def test_full_screen_keeps_the_desktops_mode_and_presses_nothing(
    launch, monkeypatch, system, key, mod
):
    robot, desktop_mode = launch(size=(900, 500)), 0x1001
    monkeypatch.setattr("game.ui.kit.devices.keys.sys", Mock(platform=system))
    robot.press(key, mod=mod)
    assert sdl.flags(robot.app.window._window.id) & desktop_mode == desktop_mode
    robot.press(key, mod=mod)
    assert (screen_of(robot), sdl.flags(robot.app.window._window.id) & desktop_mode) == ("Title", 0)


def test_minimised_it_draws_nothing_and_pauses_the_music(launch, monkeypatch):
    robot = launch(draws=True)
    robot.app.sound.start()
    robot.app.sound.wait()
    assert robot.app.sound.music_plays
    seated(robot, record((FRITZ, FRITZ)))
    monkeypatch.setattr(sdl, "show_areas", shown := Mock())
    with monkeypatch.context() as patch:
        patch.setattr(sdl, "flags", lambda _id: sdl.MINIMISED)
        assert robot.step(0.1) and robot.step(0.1)
        assert not (shown.called or pygame.mixer.get_init())
    robot.step(0.1)
    robot.app.sound.wait()
    assert shown.called and robot.app.sound.music_plays


def test_a_click_is_in_points_where_the_surface_has_more_pixels(launch, monkeypatch):
    robot = launch()
    monkeypatch.setattr(type(robot.app.window), "pixels_a_point", 2)
    x, y = robot.place_of("rules")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(robot, kind, pos=(x / 2, y / 2), button=pygame.BUTTON_LEFT)
    assert screen_of(robot) == "Rules"


@pytest.mark.parametrize(
    ("system", "key", "scancode", "mod", "name"),
    [
        ("linux", ord("\N{CYRILLIC SMALL LETTER ER}"), pygame.KSCAN_H, 0, "h"),
        ("linux", pygame.K_z, pygame.KSCAN_Y, 0, "z"),
        ("linux", ord("&"), pygame.KSCAN_1, 0, "1"),
        ("linux", pygame.K_KP2, pygame.KSCAN_KP2, pygame.KMOD_NUM, "2"),
        ("linux", pygame.K_KP2, pygame.KSCAN_KP2, 0, "down"),
        ("darwin", pygame.K_KP2, pygame.KSCAN_KP2, 0, "2"),
        ("win32", pygame.K_a, pygame.KSCAN_A, pygame.KMOD_LCTRL | pygame.KMOD_RALT, ""),
        ("win32", pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LCTRL, "command+v"),
        ("darwin", pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LGUI, "command+v"),
    ],
)
def test_a_key_means_the_same_on_every_layout(monkeypatch, system, key, scancode, mod, name):
    monkeypatch.setattr("game.ui.kit.devices.keys.sys", Mock(platform=system))
    assert name_of(key, scancode, mod) == name


def test_on_a_mac_hiding_and_minimising_are_not_also_hint_and_menu(launch, monkeypatch):
    monkeypatch.setattr("game.ui.kit.devices.keys.sys", Mock(platform="darwin"))
    robot = launch()
    screen = seated(robot, record())
    robot.press(pygame.K_h, pygame.K_m, mod=pygame.KMOD_LGUI)
    assert robot.app.screen is screen and not screen.hint


def test_a_letter_typed_with_altgr_does_not_select_all(launch):
    robot = launch()
    robot.click("new", "seat.0")
    robot.type("D")
    robot.press(pygame.K_a, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    robot.type("ąbrowski")
    assert robot.app.stage.nodes["name"].value == "Dąbrowski"


def test_one_flick_of_a_touchpad_turns_one_page_and_so_does_page_down(launch):
    robot = launch()
    robot.click("rules")
    for _ in range(40):
        post(robot, pygame.MOUSEWHEEL, y=-1, precise_y=-0.7)
    assert robot.app.screen.page == 1
    robot.press(pygame.K_PAGEDOWN)
    assert robot.app.screen.page == 2


def test_the_file_manager_gets_none_of_our_variables(launch, monkeypatch, tmp_path):
    started = {"HOME": "/home/anna", "_PYI_ARCHIVE_FILE": "x", "LD_LIBRARY_PATH": "/ours"}
    monkeypatch.setattr(environment, "_AT_START", started | {"LD_LIBRARY_PATH_ORIG": "/theirs"})
    monkeypatch.setattr(environment, "sys", Mock(frozen=True))
    launch().app.desktop.show_folder(tmp_path)
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "baumeister"
    handed = desktop.subprocess.Popen.call_args.kwargs["env"]
    assert handed == {"HOME": "/home/anna", "LD_LIBRARY_PATH": "/theirs"}


@pytest.mark.slow
def test_a_whole_game_asks_only_for_sounds_that_exist(launch, monkeypatch):
    heard, play = set(), Sound.play
    monkeypatch.setattr(
        Sound, "play", lambda own, name: (heard.add(name.split("-")[0]), play(own, name))
    )
    robot = launch()
    robot.app.sound.start()
    robot.app.sound.wait()
    begun(robot, record((Player("Anna"), FRITZ, FRITZ, FRITZ)))
    robot.click("disc.0")
    finish(robot)
    assert robot.app.sound.available
    assert heard >= {"tile", "coin", "crane", "disc", "note", "refusal", "turn", "victory"}
    assert heard >= {"flourish", "lead", "bell", "roll"}


def test_with_no_audio_device_there_is_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    (sound := Sound()).start()
    sound.set_volumes(5, 5)
    sound.play("tile")
    assert not sound.available


def test_windows_without_a_device_is_not_kept_waiting_for_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(desktop, "sys", Mock(platform="win32"))
        patch.setattr("ctypes.windll", Mock(**{"winmm.waveOutGetNumDevs": int}), raising=False)
        patch.setattr("pygame.mixer.init", init := Mock())
        patch.delenv("SDL_AUDIODRIVER")
        Sound().start()
    init.assert_not_called()
