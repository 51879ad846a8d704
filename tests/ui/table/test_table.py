"""What the table shows, and what single clicks do."""

import re
from dataclasses import replace

import pygame
import pytest

from game.play.highlights import reactions
from game.rules.deal import guess
from game.rules.dice import Dice
from game.rules.moves import free_plots, legal_moves, move_points
from game.rules.play import play
from game.rules.scoring import score_build
from game.ui.kit.geometry import Box
from game.ui.table import ids
from game.ui.table.layout.arrangements import arrange
from game.ui.table.state.director import Phase
from tests.games import ANNA, BERT, FRITZ, record
from tests.ui.hands import (
    next_move,
    pixels,
    plot_of,
    screen_of,
    seated,
    texts,
    tip,
    with_a_crane,
)
from tools.screens import audit


def with_another_hand(game, seat):
    """The same opening, with that seat's starting tiles changed for the last in the bag."""
    tiles, hand = list(game.deal.tiles), slice(5 + 3 * seat, 8 + 3 * seat)
    tiles[hand], tiles[-3:] = tiles[-3:], tiles[hand]
    return replace(game, deal=game.deal._replace(tiles=tuple(tiles)))


def picture_of(robot, game):
    seated(robot, game)
    return pixels(robot), [node.name for node in robot.app.stage.tree.walk()]


def best(table, tile):
    return max(score_build(table, tile, *address).points for address in free_plots(table, tile))


def test_a_computers_unseen_tiles_are_never_drawn_or_named(launch):
    robot, game = launch(), record()
    assert picture_of(robot, game) == picture_of(robot, with_another_hand(game, 1))
    assert picture_of(robot, game) != picture_of(robot, with_another_hand(game, 0))


def test_the_curtain_hides_every_hand(launch):
    robot, game = launch(), record((ANNA, BERT))
    for seat in (0, 1):
        assert picture_of(robot, with_another_hand(game, seat)) == picture_of(robot, game)
    robot.click("disc.0")
    assert "First open the curtain" in texts(robot)
    robot.click("drape")
    assert all(robot.director.shown.tiles_of(0)) and not any(robot.director.shown.tiles_of(1))


def test_the_curtain_is_left_out_when_switched_off_or_when_nothing_is_hidden(launch):
    late = record((ANNA, BERT), 44)
    assert not any(late.position().hidden)
    assert seated(launch(), late).director.phase == Phase.TURN
    assert seated(launch(curtain=False), record((ANNA, BERT))).director.phase == Phase.TURN


def test_a_click_that_cannot_work_says_why(launch):
    robot = launch(pace="off")
    table = seated(robot, record()).match.position.table
    move = next_move(robot)._replace(plot=3)
    robot.click("plot.0.0")
    assert "First choose a tile" in texts(robot)
    robot.click("disc.0")
    assert "Build first" in texts(robot)
    robot.build(move)
    assert "No crane this turn: it costs" in texts(robot)
    robot.click(wrong := ids.plot(((move.district + 3) % 15, 0)))
    assert "of its own colour" in texts(robot)
    node = robot.app.stage.nodes[wrong]
    assert not node.usable and "of its own colour" in node.name
    robot.click(ids.disc(next(n for n in range(5) if table.price(n) == 2)))
    assert "not enough coins" in texts(robot)


@pytest.mark.parametrize("one_click", [False, True])
def test_the_first_click_lifts_a_tile_unless_one_click_is_set(launch, one_click):
    robot = launch(pace="off", one_click=one_click)
    match = seated(robot, record((ANNA, BERT))).match
    robot.await_turn()
    robot.build(next_move(robot))
    if robot.has("crane.none"):
        robot.click("crane.none")
    robot.click(ids.disc(match.position.table.mayor))
    assert len(match.record.moves) == one_click


def test_escape_and_right_click_step_back_and_that_is_no_undo(launch):
    robot = launch()
    director = seated(robot, record()).director
    robot.build(next_move(robot))
    robot.press(pygame.K_ESCAPE)
    assert director.turn.draft.tile and not director.turn.draft.address
    robot.click_at((5, 5), pygame.BUTTON_RIGHT)
    assert (director.turn.draft.tile, robot.table.match.record.aids) == (None, ())
    robot.press(pygame.K_ESCAPE)
    assert screen_of(robot) == "Pause"


def test_a_chosen_tile_lights_its_matches_and_a_plots_tip_lists_each(launch):
    robot, game = launch(), record(turns=40)
    table, view = game.position().table, game.position().view()
    move = max(legal_moves(view), key=lambda move: len(score_build(table, *move[:3]).matches))
    screen = seated(robot, game)
    robot.click(ids.hand(screen.director.shown.place_of(move.tile)))
    open_districts = {district for district, _plot in free_plots(table, move.tile)}
    assert robot.app.stage.tree.lights.matches == {
        (district, plot)
        for district in open_districts
        for plot, tile in enumerate(table.built[district])
        if tile and tile.picture == move.tile.picture
    }
    robot.hover(plot_of(move))
    build = score_build(table, *move[:3])
    terms = " ".join(f"+ {match.value} a {move.tile.picture}" for match in build.matches)
    assert len(build.matches) > 1 and tip(robot).endswith(f"{terms} = {build.points} points")


@pytest.mark.parametrize("previews", [True, False])
def test_pointing_at_a_tile_shows_the_best_that_it_could_score(launch, previews):
    robot, game = launch(previews=previews), record(turns=30)
    table, shown = game.position().table, seated(robot, game).director.shown
    for slot, tile in enumerate(table.disc):
        robot.hover(ids.disc(slot))
        assert f"Could score up to {best(table, tile)} points later" in tip(robot)
        move = next(each for each in legal_moves(game.position().view()))._replace(crane=None)
        rich = table.seats[0]._replace(coins=3)
        position = replace(game.position(), table=table._replace(seats=(rich, table.seats[1])))
        free = table.disc[play(position, move._replace(take=slot))[0].table.mayor]
        assert (f"Fritz, who could score up to {best(table, free)} " in tip(robot)) == previews
    for place, tile in enumerate(shown.tiles_of(1)):
        robot.hover(ids.held(1, place, 0))
        assert (f"Fritz could score up to {best(table, tile)} " in tip(robot)) == previews
        assert set(robot.app.stage.tree.lights.totals) == set(
            free_plots(table, tile) if previews else ()
        )


def test_the_crane_offer_gives_each_choice_the_same_room_its_total_and_what_is_left(launch):
    robot, (game, move) = launch(), with_a_crane()
    table = game.position().table
    seated(robot, game)
    robot.build(move)
    choices = [robot.app.stage.nodes[ids.crane(crane)] for crane in (move.crane, None)]
    assert choices[0].box[2:] == choices[1].box[2:] and not any(each.chosen for each in choices)
    for node, crane in zip(choices, (move.crane, None), strict=True):
        made = move._replace(crane=crane, take=table.mayor)
        seat = play(game.position(), made)[0].table.seats[0]
        assert f": {move_points(table, made)} points. " in node.name
        assert re.search(f"You keep: {seat.coins} coins?, {seat.cranes} crane", node.name)


@pytest.mark.parametrize("em", [1, 2])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "size", [(1024, 600), (1280, 720), (1250, 1000), (2520, 1080), (1030, 1440)]
)
def test_the_parts_fill_the_window_and_none_lies_on_another(launch, size, players, em):
    window = launch(size=size).app.display.canvas.box
    city, dock, header, rivals, disc, own, moves = arrange(window, em, players)
    parts = [city, dock, header, *rivals, disc, own, *([moves] if moves else [])]
    assert window.overlap(whole := Box.spanning(parts)).area == pytest.approx(whole.area)
    assert all(a.overlap(b).area < 1 for n, a in enumerate(parts) for b in parts[:n])
    assert sum(part.area for part in parts) >= (0.85 if em == 1 else 0.75) * window.area


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "text"), [((1280, 720), 100), ((1024, 600), 200), ((1030, 1440), 100)]
)
def test_no_tip_covers_what_it_explains_nor_a_hints_target(launch, size, text):
    robot = launch(size=size, text_size=text, pace="off")
    game, move = with_a_crane((ANNA, FRITZ, FRITZ))
    screen, tips = seated(robot, game), 0
    hand = ids.hand(screen.director.shown.place_of(move.tile))
    for click in ("hint", "close hint", hand, plot_of(move), ids.crane(move.crane)):
        robot.click(click)
        for id in [id for id, node in robot.app.stage.nodes.items() if node.tip]:
            robot.hover(id)
            tips += bool(tip(robot))
            assert audit.covered(robot.app.stage) == [], (click, id)
    assert tips > 150


def test_nothing_is_redrawn_while_a_person_thinks(launch):
    robot = launch()
    seated(robot, record())
    assert [robot.step() for _ in range(4)] == [True, False, False, False]


def test_redrawing_only_what_changed_gives_the_whole_picture(launch):
    robot = launch(draws=True)
    director = seated(robot, record((FRITZ, ANNA), 30)).director
    robot.step()
    while director.timeline:
        robot.step(0.3)
        patched = pixels(robot)
        robot.app.display.expose()
        assert patched == pixels(robot)
    assert robot.table.match.position.table.turn == 31
    for id in ("hint", "hand.0", "bag", "back", "menu", "give up", "cancel", "resume"):
        robot.click(id)
        patched = pixels(robot)
        robot.app.window.surface.fill("magenta")
        robot.app.display.expose()
        assert patched == pixels(robot), id


def test_an_animation_ends_on_the_table_that_the_rules_give(launch):
    robot = launch()
    director = seated(robot, record((FRITZ, FRITZ, FRITZ))).director
    last = {}
    while not robot.table.match.over:
        robot.table.update(0.05)
        robot.table.poll(covered=False)
        if director.timeline:
            last[robot.table.match.position.table.turn] = director.shown
    for turn, shown in list(last.items())[:-1]:
        table = robot.table.match.positions[turn].table
        assert (shown.table.built, shown.table.seats) == (table.built, table.seats)
        assert shown.markers == tuple(seat.score for seat in table.seats)
    assert len(last) == 51


@pytest.mark.parametrize("on", [True, False])
def test_an_opponent_makes_a_remark_unless_that_is_switched_off(launch, on):
    game = record(turns=54)
    turn = min(reactions([each.table for each in game.replay()[0]], [1])) // 2 * 2 + 2
    robot = launch(reactions=on)
    seated(robot, game.up_to(turn))
    assert ("Fritz: “" in texts(robot)) == on


@pytest.mark.slow
def test_the_tracker_counts_what_the_player_has_not_seen(launch):
    robot = launch()
    view = seated(robot, record(turns=10)).match.position.view()
    unseen = guess(view, Dice(0))
    robot.click("bag")
    assert f"other hands: {len(unseen.bag) + len(unseen.hidden[1])}." in texts(robot)
