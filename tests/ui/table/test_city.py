"""The city grows with the position, lives quietly, and ends at dusk."""

import threading
from itertools import product

import pygame
import pytest

from game.formats.board_file import frankfurt
from game.play.draft import Step
from game.play.match import Match
from game.rules.tiles import KINDS
from game.ui.kit.drawing.sheets import Sheets, index, patch
from game.ui.kit.geometry import Box
from game.ui.navigation.routes import ToCityEditor, ToTable
from game.ui.screens.results.results import EveningCity
from game.ui.shell import scenery
from game.ui.table import ids
from game.ui.table.layout.map_places import MAP, quarter
from game.ui.table.layout.places import lay_out
from game.ui.table.layout.town import STAGES, stage_of, town
from game.ui.table.paint.buildings import VARIANTS, variant_on
from game.ui.table.words.characters import ADVISER
from tests.games import ANNA, BERT, FRITZ, record
from tests.ui.hands import next_move, pixels, post, screen_of, seated, texts, with_a_crane

FOUR = (ANNA, FRITZ, FRITZ, FRITZ)


def the_map(robot):
    robot.app.input.pointer = None
    robot.app.go(None)
    robot.app.draw()
    area = robot.app.display.canvas.rect(robot.app.stage.tree.layout.city.box)
    return pygame.image.tobytes(robot.app.window.surface.subsurface(area), "RGB")


def wait(robot, seconds):
    for _ in range(round(seconds / 0.1)):
        robot.step(0.1)


def test_every_tile_and_every_stage_of_every_district_has_its_pictures(launch):
    launch()
    for tile, variant, night in product(KINDS, VARIANTS, ("", "-night")):
        assert f"building-{tile.picture}-{tile.colour}-{tile.value}{variant}{night}" in index()
    assert ADVISER.replace("portrait", "blink") in index()
    for (key, ground), stage in product(town().grounds.items(), range(1, STAGES + 1)):
        for night in ("", "-night"):
            assert patch(f"town/{key}-{stage}{night}", 1).get_size() == ground.box[2:]


@pytest.mark.parametrize("plots", [4, 5, 6])
def test_a_district_grows_from_its_first_tile_to_its_last(plots):
    stages = [stage_of(("tile",) * n + (None,) * (plots - n)) for n in range(plots + 1)]
    assert stages[:2] == [0, 1] and stages == sorted(stages) and set(stages) == {0, 1, 2, 3, 4}


def test_neighbouring_plots_get_different_variants():
    assert all(variant_on(n) not in (variant_on(n + 1), variant_on(n + 3)) for n in range(6))


def test_the_city_follows_from_the_position_alone(launch):
    robot = launch(pace="off")
    seated(robot, game := record((ANNA, BERT), turns=20))
    robot.await_turn()
    before = the_map(robot)
    robot.play(next_move(robot))
    robot.await_turn()
    played, grown = robot.table.match.record, the_map(robot)
    robot.click("undo")
    robot.await_turn()
    assert robot.table.match.record.moves == game.moves and the_map(robot) == before != grown
    seated(robot := launch(pace="off"), played)
    robot.await_turn()
    assert the_map(robot) == grown


def test_the_scenery_keeps_clear_of_plots_names_and_offers():
    taken = []
    for region in map(quarter, frankfurt().districts):
        taken += [plot.box for plot in region.plots] + [Box.around(region.offers, 62, 22)]
        taken.append(Box.around(region.label.at, region.label.width - 20, 14))
    chimneys = [each.at for ground in town().grounds.values() for each in ground.chimneys]
    moving = [Box(x - 2, y - 19, 10, 19) for x, y in chimneys]
    ways = [point for _sprite, path in town().boats for point in path]
    moving += [Box.around(point, 24, 10) for point in (*ways, *town().railway, *town().ripples)]
    assert chimneys and all(MAP.holds(box.centre) for box in moving)
    assert [(a, b) for a, b in product(moving, taken) if a.overlap(b).area] == []


@pytest.mark.parametrize("place", ["title", "table"])
@pytest.mark.parametrize("cause", ["time", "focus", "setting"])
def test_the_scenery_moves_and_then_rests(launch, monkeypatch, place, cause):
    monkeypatch.setattr(scenery, "REST_AFTER_SECONDS", 3)
    robot = launch()
    if place == "table":
        seated(robot, record(turns=20))
    # The title reads the archive once its pictures are loaded, and that counts as a stir.
    while robot.step(0) or robot.app.has_work:
        robot.app.display.canvas.sheets.wait()

    def moves():
        first = pixels(robot, scenery=True)
        wait(robot, 1)
        return pixels(robot, scenery=True) != first

    post(robot, pygame.WINDOWFOCUSGAINED)
    assert moves()
    if cause == "time":
        wait(robot, 4)
    elif cause == "focus":
        post(robot, pygame.WINDOWFOCUSLOST)
    else:
        robot.app.settings.change(pace="off")
    wait(robot, 0.2)
    assert not moves() and not robot.app.scenery.life.awake
    robot.app.settings.change(pace="normal")
    post(robot, pygame.WINDOWFOCUSGAINED)
    assert moves()


def test_a_table_at_rest_gives_up_its_sheets_and_plays_on(launch, monkeypatch):
    monkeypatch.setattr(scenery, "REST_AFTER_SECONDS", 1)
    (robot := launch(pace="off", draws=True)).step()
    seated(robot, record(turns=20))
    canvas = robot.app.display.canvas
    before, loaded, stamps = pixels(robot), canvas.sheets._loaded, canvas._stamps._kept.values()
    assert any(name == "buildings" for name, _size in loaded)
    assert any(stamp.surface not in canvas.on_show for stamp in stamps)
    wait(robot, 1.5)
    assert {name for name, _size in loaded} == {"walnut", "board"} and pixels(robot) == before
    assert {stamp.surface for stamp in stamps} <= canvas.on_show
    robot.play(next_move(robot))
    assert len(robot.table.match.record.moves) > 20


@pytest.mark.parametrize(("turns", "is_ready"), [(50, False), (52, True)])
def test_the_evenings_pictures_are_loaded_during_the_last_round(launch, turns, is_ready):
    seated(robot := launch(pace="off", draws=True), record(turns=turns))
    wait(robot, 0.2)
    (sheets := robot.app.display.canvas.sheets).wait()
    assert ({"nightfall", "buildings-night"} <= {name for name, _ in sheets._loaded}) == is_ready


def test_the_editors_map_is_ready_before_it_opens(launch):
    (robot := launch(draws=True)).click("new")
    sheets = robot.app.display.canvas.sheets
    while robot.step(0) or robot.app.has_work:
        sheets.wait()
    ready = set(sheets._loaded.values())
    robot.app.go(ToCityEditor(frankfurt(), None, print))
    robot.app.draw()
    maps = [each for (name, _size), each in sheets._loaded.items() if name == "board"]
    assert robot.app.display.canvas.on_show.intersection(maps) & ready


def test_a_picture_that_is_needed_does_not_wait_for_those_before_it(monkeypatch):
    loads, go_on = [], threading.Event()

    def load(name, _size):
        loads.append(name)
        assert name != "map" or go_on.wait(10)
        return pygame.Surface((2000, 2000))

    monkeypatch.setattr("game.ui.kit.drawing.sheets._sheet", load)
    (sheets := Sheets()).expect(("map", "pieces"), ())
    sheets.sprite("coin")
    assert sheets.busy
    go_on.set()
    sheets.wait()
    assert sorted(loads) == ["map", "pieces"]


def test_a_game_opens_with_the_deal_and_a_click_is_not_lost_in_it(launch):
    (robot := launch()).app.go(ToTable(Match(record())))
    assert not any(robot.director.shown.table.disc) and not any(robot.director.shown.racks[0])
    assert "Round 1 of 27" in texts(robot)
    robot.step(0.3)
    assert 0 < sum(map(bool, robot.director.shown.table.disc)) < 5
    robot.click(ids.hand(1))
    assert robot.director.turn.draft.step == Step.PLOT and all(robot.director.shown.table.disc)


def test_a_computer_that_starts_waits_for_the_deal(launch):
    (robot := launch()).app.go(ToTable(match := Match(record((FRITZ, ANNA)))))
    wait(robot, 0.8)
    assert not match.record.moves
    robot.await_turn()
    assert len(match.record.moves) == 1


def test_a_pointed_plot_gets_a_ghost_and_its_sum_goes_into_the_dock(launch):
    game, move = with_a_crane()
    seated(robot := launch(pace="off"), game)
    robot.click(ids.hand(robot.director.shown.place_of(move.tile)))
    assert "your tile" not in texts(robot)
    robot.hover(ids.plot(move.address))
    assert robot.app.stage.tree.lights.aimed == move.address
    assert "your tile" in texts(robot) and not robot.app.stage.tip
    robot.click(ids.plot(move.address))
    assert robot.app.stage.tree.lights.offering == move.district
    robot.click(ids.crane(None))
    robot.hover(ids.disc(game.position().table.mayor))
    assert "Then free for Fritz" in texts(robot) and not robot.app.stage.tip


@pytest.mark.parametrize(
    "window", [(1280, 720), (1214, 759), (812, 1135), (1073, 859), (1680, 720)]
)
def test_four_players_keep_their_portraits_and_a_whole_round_of_moves(launch, window):
    assert all(seat.portrait for seat in lay_out(Box(0, 0, *window), 1, 4, 0).seats)
    seated(robot := launch(size=window), record(FOUR, turns=20))
    assert all(robot.has(ids.log(turn)) for turn in (17, 18, 19))


def test_large_text_takes_little_from_the_map():
    plain, large = (lay_out(Box(0, 0, 1280, 720), em, 2, 0).city.box.w for em in (1, 2))
    assert large > 0.9 * plain


@pytest.mark.parametrize("size", [(1280, 720), (1030, 1440)])
def test_no_winner_is_named_before_the_last_hand_and_nothing_covers_the_city(launch, size):
    seated(robot := launch(size=size), record(FOUR, turns=48))
    robot.wait(lambda: screen_of(robot) == "Results", 0.01)
    hidden = []
    while not robot.has("review"):
        words = texts(robot)
        assert " win" not in words
        hidden.append(words.count("?"))
        robot.step(0.3)
    assert list(dict.fromkeys(hidden)) == [4, 3, 2, 1, 0] and " win" in texts(robot)
    nodes = list(robot.app.stage.tree.walk())
    (city,) = (node.box for node in nodes if isinstance(node, EveningCity))
    named = [node.box for node in nodes if node.name and node.box.area]
    assert not any(city.inset(1).overlap(box).area for box in named)
    assert (city.w == robot.app.display.canvas.box.w) == (size[0] < size[1])
