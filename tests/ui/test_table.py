"""What the table shows, and what single clicks do."""

from dataclasses import replace

import pygame

from game.rules.deal import guess
from game.rules.dice import Dice
from game.ui.table import layout
from tests.games import ANNA, BERT, FRITZ, record
from tests.ui.hands import next_move, pixels, scene_of, seated, texts


def with_another_hand(game, seat):
    """The same opening, with that seat's starting tiles changed for the last in the bag."""
    tiles, hand = list(game.deal.tiles), slice(5 + 3 * seat, 8 + 3 * seat)
    tiles[hand], tiles[-3:] = tiles[-3:], tiles[hand]
    return replace(game, deal=game.deal._replace(tiles=tuple(tiles)))


def picture_of(robot, game):
    seated(robot, game)
    return pixels(robot)


def test_a_computers_unseen_tiles_are_never_drawn(launch):
    robot, game = launch(), record()
    assert picture_of(robot, game) == picture_of(robot, with_another_hand(game, 1))
    assert picture_of(robot, game) != picture_of(robot, with_another_hand(game, 0))


def test_the_curtain_covers_the_hand_and_only_the_hand(launch):
    robot, game = launch(), record((ANNA, BERT))
    for seat in (0, 1):
        assert picture_of(robot, with_another_hand(game, seat)) == picture_of(robot, game)
    city = robot.app.window.canvas.to_pixels(layout.CITY.at(layout.CITY.w, layout.CITY.h))
    before = robot.app.window.surface.subsurface((0, 0), city).copy()
    robot.press(pygame.K_1)
    assert "First open the curtain" in texts(robot)
    robot.click("curtain")
    assert all(held.tile for held in robot.table.flow.shown.racks[0])
    robot.click_at((5, 5))
    pixels(robot)
    after = robot.app.window.surface.subsurface((0, 0), city)
    assert pygame.image.tobytes(after, "RGB") == pygame.image.tobytes(before, "RGB")


def test_a_click_that_cannot_work_says_why(launch):
    robot = launch(pace="off")
    table = seated(robot, record()).flow.match.position.table
    move = next_move(robot)._replace(plot=3)
    robot.click(("plot", (0, 0)))
    assert "First choose a tile" in texts(robot)
    robot.click(("slot", 0))
    assert "Build first" in texts(robot)
    robot.build(move)
    robot.click(("plot", ((move.district + 3) % 15, 0)))
    assert "of its own colour" in texts(robot)
    robot.click(("slot", next(n for n in range(5) if table.price(n) == 2)))
    assert "not enough coins" in texts(robot)


def test_the_first_click_lifts_a_tile_unless_one_click_is_set(launch):
    for one_click in (False, True):
        robot = launch(pace="off", one_click=one_click)
        match = seated(robot, record((ANNA, BERT))).flow.match
        robot.await_turn()
        robot.build(next_move(robot))
        if robot.has(("crane", None)):
            robot.click(("crane", None))
        robot.click(("slot", match.position.table.mayor))
        assert len(match.record.moves) == one_click


def test_escape_and_right_click_step_back_and_that_is_no_undo(launch):
    robot = launch()
    flow = seated(robot, record()).flow
    robot.build(next_move(robot))
    robot.press(pygame.K_ESCAPE)
    assert flow.turn.draft.tile and not flow.turn.draft.address
    robot.click_at((5, 5), pygame.BUTTON_RIGHT)
    assert (flow.turn.draft.tile, flow.match.record.aids) == (None, ())
    robot.press(pygame.K_ESCAPE)
    assert scene_of(robot) == "Pause"


def test_nothing_is_redrawn_while_a_person_thinks(launch):
    robot = launch()
    seated(robot, record())
    assert [robot.step() for _ in range(4)] == [True, False, False, False]


def test_redrawing_only_what_changed_gives_the_whole_picture(launch):
    robot = launch(draws=True)
    flow = seated(robot, record((FRITZ, ANNA), 30)).flow
    robot.step()
    while flow.timeline:
        robot.step(0.3)
        patched = pixels(robot)
        robot.app.window.expose()
        assert patched == pixels(robot)
    assert flow.match.position.table.turn == 31


def test_an_animation_ends_on_the_table_that_the_rules_give(launch):
    robot = launch()
    flow = seated(robot, record((FRITZ, FRITZ, FRITZ))).flow
    last = {}
    while not flow.match.over:
        robot.step(0.02 if not flow.timeline else 0.05)
        if flow.timeline:
            last[flow.match.position.table.turn] = flow.shown
    for turn, shown in list(last.items())[:-1]:
        table = flow.match.positions[turn].table
        assert (shown.table.built, shown.table.seats) == (table.built, table.seats)
        assert shown.markers == tuple(seat.score for seat in table.seats)
    assert len(last) == 51


def test_the_tracker_counts_what_the_player_has_not_seen(launch):
    robot = launch()
    view = seated(robot, record(turns=10)).flow.match.position.view()
    unseen = guess(view, Dice(0))
    robot.click("bag")
    assert f"other hands: {len(unseen.bag) + len(unseen.hidden[1])}." in texts(robot)
