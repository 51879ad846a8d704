"""What a screen reader hears, and what it can do."""

import random
import re
import sys
from dataclasses import replace
from itertools import chain

import pygame
import pytest

from game.rules.board import SLOTS
from game.rules.moves import legal_moves
from game.ui.kit.announcements import LETTERS_A_SECOND, Announcements
from game.ui.shell import selftest
from game.ui.table import ids
from tests.games import ANNA, BERT, FRITZ, dealt_otherwise, record
from tests.ui.ears import Ears, accesskit
from tests.ui.hands import screen_of, seated, texts, with_a_crane
from tools.inline_thinker import InlineThinker
from tools.screens import tour

CLICK, LABEL = accesskit.Action.CLICK, accesskit.Role.LABEL
SHIFT = pygame.KMOD_SHIFT


@pytest.fixture
def ears(launch):
    return Ears(launch(pace="off"))


@pytest.fixture
def midgame(ears):
    """Anna holds three blue tiles, and Fritz has just moved."""
    seated(ears.robot, with_a_crane(first=14)[0])
    ears.robot.step()
    return ears


def all_that_can_be_heard(ears, game):
    seated(ears.robot, game)
    ears.robot.step()
    heard = [ears.words()]
    for key, mod in (("c", 0), ("c", SHIFT), ("d", 0), ("p", 0), ("b", 0), ("r", 0), ("t", 0)):
        heard += [ears.after_key(ord(key), mod), ears.words()]
    return heard


@pytest.mark.slow
def test_every_screen_has_a_name_and_all_that_is_on_it_can_be_heard(launch, answers):
    ears = Ears(robot := launch(InlineThinker(memory=answers)))
    for stop in chain(tour.tour(robot, 3, "Anna"), tour.tutorial(robot)):
        if robot.app.screen.moving:
            continue
        robot.step(0)
        screen = ears.nodes[ears.nodes[0].children[0]]
        nodes = {ears.nodes[number].author_id: ears.nodes[number] for number in screen.children}
        first = ears.nodes[screen.children[0]]
        assert screen.label and (first.role, first.value) == (LABEL, screen.label), stop
        assert [id for id, n in nodes.items() if not (n.label or n.value)] in ([], ["news"]), stop
        assert not re.search(r"[.?!:]\. ", ears.words()), stop
        usable = {id for id, node in robot.app.stage.nodes.items() if node.usable}
        pressable = {id for id, node in nodes.items() if node.supports_action(CLICK)}
        assert pressable == {id for id in usable if not id.endswith(".bar")}, stop


@pytest.mark.slow
@pytest.mark.parametrize("turns", [0, 3, 6])
def test_the_tree_is_the_same_whatever_is_hidden(launch, turns):
    game = record((ANNA, FRITZ, FRITZ), turns)
    other = dealt_otherwise(game, 1)
    assert other.position().hidden != game.position().hidden
    first, second = (all_that_can_be_heard(Ears(launch(pace="off")), g) for g in (game, other))
    assert first == second and "hidden tile" in first[0]


def test_behind_the_curtain_not_even_the_movers_tiles_are_told(launch):
    game = record((ANNA, BERT))
    rest = random.Random(1).sample(game.deal.tiles[SLOTS:], len(game.deal.tiles) - SLOTS)
    other = replace(game, deal=game.deal._replace(tiles=(*game.deal.tiles[:SLOTS], *rest)))
    first, second = (all_that_can_be_heard(Ears(launch(pace="off")), g) for g in (game, other))
    assert first == second
    seated((ears := Ears(launch(pace="off"))).robot, game)
    ears.robot.step()
    ears.press("curtain")
    assert all(str(tile) in ears.after_key(pygame.K_c) for tile in game.position().hidden[0])


def test_the_keys_read_the_table(midgame):
    read = midgame.after_key
    assert read(pygame.K_c) == "Anna holds: blue park 2, blue villa 2, blue house 3."
    assert read(pygame.K_c, SHIFT) == "Fritz holds: yellow villa 3, red park 3, yellow villa 3."
    assert read(pygame.K_d).startswith("purple park 2, free. green house 3, 1 coin. blue house 3")
    assert read(pygame.K_p).startswith("Anna: 21 points, 1 coin, 3 cranes left. Fritz: 26 points")
    assert read(pygame.K_b).startswith("Oberrad, blue district. Nothing is built here.")
    assert read(pygame.K_b).startswith("Niederrad, blue district. Built: blue park 3.")
    assert read(pygame.K_r) == (
        "Fritz builds green villa 2 in Bockenheim: 2 points and a coin. "
        "Buys yellow villa 3 for 1 coin."
    )
    assert read(pygame.K_r).startswith("Anna builds red villa 2 in Altstadt")
    midgame.robot.press(pygame.K_F1)
    assert "Read the last move" in midgame.words()


def test_plots_are_heard_best_first_and_equal_ones_once(midgame):
    midgame.press("hand.1")
    heard = []
    while (name := midgame.focused.label) not in heard[:1]:
        heard.append(name)
        midgame.robot.press(pygame.K_RIGHT)
    assert heard[0] == "7 points, Sachsenhausen, matches 1 villa, plot with 2 points"
    pressable = [n.label for n in midgame.nodes.values() if n.supports_action(CLICK)]
    plots = [name for name in pressable if "plot" in name]
    assert sorted(heard) == sorted(set(plots)) and len(plots) > len(heard)
    assert [name[0] for name in heard] == sorted((name[0] for name in heard), reverse=True)


def test_what_cannot_be_used_has_no_action_and_says_why(midgame):
    plot = midgame["plot.0.0"]
    assert plot.label == "Rödelheim, plot with a coin. First choose a tile from your hand."
    assert plot.is_disabled and not plot.supports_action(CLICK)
    midgame.ask("FOCUS", "plot.0.0")
    assert midgame.focused.author_id == "plot.0.0"


@pytest.mark.slow
@pytest.mark.parametrize("in_the_focus", [True, False])
@pytest.mark.parametrize("pace", ["off", "normal"])
def test_each_move_is_told(launch, monkeypatch, pace, in_the_focus):
    monkeypatch.setattr("game.ui.shell.platform.screen_reader.NEWS_IN_THE_FOCUS", in_the_focus)
    ears = Ears(robot := launch(pace=pace))
    match = seated(robot, record((ANNA, FRITZ, replace(FRITZ, name="Max")))).match
    robot.step()
    move = legal_moves(match.position.view())[0]
    plot, disc = ids.plot((move.district, move.plot)), ids.disc(move.take)
    ears.press(ids.hand(robot.director.shown.place_of(move.tile)), plot, disc, disc)
    robot.wait(lambda: len(match.record.moves) == 3 and not robot.step(0.25))
    for player, made in zip(match.record.players, match.record.moves, strict=True):
        district = match.record.board.districts[made.district].name
        assert f"{player.name} builds {made.tile} in {district}: " in " ".join(ears.news)
    assert "Your turn. Round 2 of 17." in ears.news[-1]


def test_a_reader_sets_switches_sliders_and_fields(ears):
    settings = ears.robot.app.settings
    ears.press("settings", "coach")
    assert settings.now.coach and ears["coach"].toggled == accesskit.Toggled.TRUE
    ears.ask("SET_VALUE", "music", 3.0)
    ears.ask("INCREMENT", "music")
    assert ears["music"].numeric_value == 4
    ears.press("back", "new", "seat.0")
    ears.ask("SET_VALUE", "name", "Zoë\n李")
    assert ears.nodes[ears["name"].children[0]].value == "Zoë 李"


def test_bounds_are_where_a_click_would_hit(launch):
    ears = Ears(robot := launch(size=(1920, 1080)))
    box = ears["new"].bounds
    robot.click_at(robot.app.display.canvas.to_units((box.x1 - 2, box.y1 - 2)))
    assert screen_of(robot) == "Setup"


def test_a_late_request_does_not_hit_the_next_screen(ears):
    ears.press("new", "more")
    back = ears.number_of("back")
    ears.ask("CLICK", back)
    ears.ask("CLICK", back)
    assert screen_of(ears.robot) == "Setup"


def test_nothing_is_sent_without_a_change_or_a_listener(midgame):
    robot, sent = midgame.robot, midgame.updates
    robot.app.go(None)
    robot.step()
    assert midgame.updates == sent
    midgame.adapter._deactivate()
    robot.click("hand.0")
    assert midgame.updates == sent and robot.app.stage.outline == []


def test_the_game_runs_without_the_package(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    robot = launch()
    robot.app.window.adapter.attach()
    robot.click("new")
    assert "Play Fritz" in texts(robot) and not robot.app.window.adapter.listening


def test_news_that_a_move_of_the_focus_cut_off_is_given_again():
    news, first = Announcements(), "x" * LETTERS_A_SECOND
    for text in (first, "Second", "Untrue"):
        news.add(text)
    assert news.take(0, False) == f"{first}. Second. Untrue."
    news.withdraw("Untrue")
    assert (news.take(1.1, False), news.take(1.1, True)) == ("", "Second.")
    news.person_acted()
    assert news.take(1.2, True) == ""


@pytest.mark.parametrize("built", [False, True])
def test_the_self_test_fails_only_a_build_that_lacks_accesskit(monkeypatch, capsys, built):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    if built:
        monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert selftest._passes(selftest._screen_readers, None) != built
    assert ("missing from the build" if built else "does not load") in capsys.readouterr().out


@pytest.mark.parametrize("key", [pygame.K_F1, pygame.K_m])
def test_a_reading_that_a_dialog_broke_off_is_not_given_again(midgame, key):
    reading = midgame.after_key(pygame.K_p)
    midgame.robot.press(key)
    assert "Round" in reading and reading not in midgame.after_key(pygame.K_ESCAPE)
