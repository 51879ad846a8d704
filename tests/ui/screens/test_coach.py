"""The hint, the coach and the reasons for a computer's moves, in the window."""

from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest

from game.learning.coach.columns import columns_of
from game.learning.coach.comparison import Stance, of_verdict
from game.learning.coach.facts import Measure
from game.learning.coach.sentences import reason
from game.play.player import Player
from game.play.record import Aid, Origin
from game.rules.moves import legal_moves, move_points
from game.text.numbers import decimal
from game.text.translation import LANGUAGES
from game.thinker.jobs import Advise, ReviewMove
from game.thinker.judging import judge_by
from game.thinker.verdict import Parts
from game.ui.table import ids
from game.ui.table.words.captions import scored
from tests.games import ANNA, FRITZ, dealt_otherwise, record
from tests.ui.hands import (
    pixels,
    play_on,
    plot_of,
    screen_of,
    seated,
    texts,
    with_a_crane,
    worst_move,
)
from tools.benchmarks.reasons import mistakes
from tools.inline_thinker import InlineThinker
from tools.plain_solver import PlainSolver
from tools.screens import audit
from tools.screens.cards import cards, thinker_that_knows


def test_a_hint_shows_three_moves_with_their_true_points_and_marks_the_game(launch):
    robot = launch()
    screen = seated(robot, record(turns=10))
    robot.click("hint")
    assert len(screen.hint.cards) == 3 and screen.match.record.aids == (Aid.HINT,)
    for rank, card in enumerate(screen.hint.cards):
        move, behind = card.better[:2]
        assert scored(card.view.table, move) in robot.app.stage.nodes["figure.better.move"].name
        assert f"{rank + 1}/3" in texts(robot) and reason(card, ("Anna", "Fritz")) in texts(robot)
        assert (f"{decimal(behind)} behind the best" in texts(robot)) == (behind >= 0.5)
        robot.click("advice")


@pytest.mark.slow
@pytest.mark.parametrize("players", [(ANNA, FRITZ), (ANNA, FRITZ, FRITZ, FRITZ)])
def test_neither_a_hint_nor_a_computers_move_depends_on_what_is_hidden(launch, players):
    def hint(game):
        screen = seated(robot, game)
        robot.click("hint")
        said = screen.hint.cards, texts(robot)
        robot.click("show me")
        return said, texts(robot), robot.app.screen.shown.table

    def answer(game):
        match = seated(robot, game).match
        robot.step()
        return match.record.moves[len(game.moves)]

    robot = launch(pace="off")
    for seed in range(3):
        game = record(players, len(players), seed)
        assert hint(game) == hint(dealt_otherwise(game, seed))
        game = record((ANNA, *[Player("Clara", "architect")] * (len(players) - 1)), 1, seed)
        assert answer(game) == answer(dealt_otherwise(game, seed))


def test_clicking_what_a_hint_lights_makes_its_move(launch):
    robot = launch(pace="off")
    screen = seated(robot, record(turns=10))
    robot.click("hint", "advice", "advice")
    move = screen.hint.cards[2].better.move
    while len(screen.match.record.moves) == 10:
        nodes = robot.app.stage.nodes.values()
        cranes = [node.box for node in nodes if node.id.startswith("crane") and node.chosen]
        robot.click_at((cranes or robot.app.stage.tree.targets)[0].centre)
    assert screen.match.record.moves[10] == move


def test_a_hint_midway_keeps_the_build_and_finishes_it(launch):
    robot = launch(pace="off")
    game, move = with_a_crane()
    screen = seated(robot, game)
    robot.build(move)
    robot.click("hint")
    assert screen.director.turn.draft.address == move[1:3]
    if screen.hint.cards[0].stance == Stance.CORRECTS:
        robot.click("advice")
    assert screen.hint.move.build == move.build and robot.has(ids.crane(screen.hint.move.crane))
    assert "Good so far" in texts(robot) or "The best from here" in texts(robot)
    robot.click("close hint")
    robot.press(pygame.K_h)
    robot.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert not screen.hint and screen.director.turn.draft.address is None


def test_a_poor_build_is_told_so_and_can_be_swapped_for_the_best_move(launch):
    robot = launch(pace="off")
    screen = seated(robot, game := record(turns=30))
    robot.build(worst_move(game.position()))
    robot.click("hint")
    assert "Better:" in texts(robot) and "Yours loses" in texts(robot)
    robot.click("better")
    assert screen.director.turn.draft.tile is None and "Best move" in texts(robot)


def test_a_hint_does_not_light_the_scores_of_another_tile(launch):
    robot = launch(pace="off")
    screen = seated(robot, record(turns=10))
    robot.click("hint")
    hand = screen.director.shown.tiles_of(0)
    robot.click(ids.hand(next(n for n, tile in enumerate(hand) if tile != screen.hint.move.tile)))
    assert not robot.app.stage.tree.lights.totals


def test_an_exact_verdict_follows_the_quick_hint(launch):
    robot = launch(thinker := InlineThinker((Advise,)))
    screen = seated(robot, record((FRITZ, ANNA), 49))
    robot.click("hint")
    for exact in (False, True):
        thinker.release()
        robot.step()
        assert screen.hint.cards and (screen.hint.cards[0].better.margin is not None) == exact
    assert screen.hint.cards[0].better.margin == PlainSolver().lead(screen.match.position)


def test_show_me_plays_the_line_and_changes_nothing(launch):
    robot = launch()
    screen = seated(robot, game := record(turns=20))
    robot.click("hint", "show me")
    line = robot.app.screen
    assert line.moving and line.unfolding.builds[0].tile == screen.hint.move.tile
    assert len(line.unfolding.builds) > 1 and not robot.app.stage.tree.lights.forecast
    robot.press(pygame.K_RETURN)
    assert f"+{move_points(game.position().table, screen.hint.move)}" in texts(robot)
    assert robot.app.stage.tree.lights.forecast == line.unfolding.builds
    assert "none of this is played" in texts(robot) and line.shown.table == game.position().table
    robot.click("back")
    assert screen.hint and screen.match.record.moves == game.moves


def test_what_is_worked_out_in_the_background_does_not_show_in_a_rated_game(launch):
    robot = launch(thinker := InlineThinker())
    screen = seated(robot, record(turns=4, origin=Origin.FRESH))
    robot.step()
    before = pixels(robot)
    assert {type(task.job) for task in thinker.waiting} == {Advise, ReviewMove}
    while thinker.waiting:
        thinker.release()
        robot.step()
    assert screen.analysis.progress == 1 and not screen.match.record.aids
    assert pixels(robot) == before


def test_a_minimised_window_pauses_the_background(launch, monkeypatch):
    robot = launch()
    monkeypatch.setattr(type(robot.app.window), "minimised", True)
    robot.step()
    assert robot.app.thinker.paused


def test_the_coach_offers_another_try_only_for_a_costly_move(launch):
    robot = launch(coach=True, pace="off")
    match = seated(robot, game := record(turns=30)).match
    robot.play(worst_move(game.position()))
    assert (
        "Better:" in texts(robot)
        and robot.app.stage.tree.lights.ghost == robot.table.overlays[0].comparison.better.move
    )
    robot.press(pygame.K_RETURN)
    assert match.record.moves == game.moves and robot.director.turn.draft.tile is None
    play_on(robot, 34)
    assert (len(match.record.moves), match.record.aids) == (34, (Aid.COACH,))


@pytest.mark.parametrize(
    ("step", "heading"), [("crane", "Better: no crane"), ("take", "Better: take")]
)
def test_the_coach_goes_back_only_to_the_step_that_slipped(launch, monkeypatch, step, heading):
    game, move, other = next(
        (game, a, b)
        for game in (record(turns=n, number=deal) for deal in range(1, 9) for n in range(4, 40, 2))
        for a, b in combinations(legal_moves(game.position().view()), 2)
        if a.crane and (a.build, a.crane) == (b.build, b.crane)
    )
    view = game.position().view()
    verdict = judge_by(view, move, other if step == "take" else move._replace(crane=None))
    verdict = replace(verdict, parts=Parts(*(5 * bool(part) for part in verdict.parts)))
    monkeypatch.setattr("game.thinker.handlers.judge", lambda *_: verdict)
    robot = launch(coach=True, pace="off")
    seated(robot, game)
    robot.play(move)
    assert heading in texts(robot)
    robot.click("retry")
    assert robot.director.turn.draft.step.name.lower() == step and robot.has(plot_of(move))


def test_the_log_says_why_only_once_no_tile_is_hidden(launch):
    robot = launch()
    for turns, told in ((2, False), (40, True)):
        match = seated(robot, record(turns=turns)).match
        assert bool(match.position.hidden[1]) != told
        robot.click("moves")
        assert screen_of(robot) == "MovesSoFar" and not robot.has(f"why.{turns - 2}")
        robot.click(f"why.{turns - 1}")
        assert ("Fritz will tell you" not in texts(robot)) == told


def test_pointing_at_a_figure_lights_the_pieces_that_it_is_counted_from(launch):
    robot = launch(coach=True, pace="off")
    seated(robot, game := record(turns=30))
    robot.play(worse := worst_move(game.position()))
    card = robot.table.overlays[0].comparison
    points = [column.measure for column in columns_of(card)].index(Measure.POINTS)
    for row, move in (("worse", worse), ("better", card.better.move)):
        robot.hover(f"figure.{row}.{points}")
        lights = robot.app.stage.tree.lights
        assert lights.ghost == move and lights.spotlight[0] == plot_of(move)
        assert lights.notes[0].figure == str(move_points(card.view.table, move))


@pytest.fixture(scope="module")
def careless_moves():
    """One for each kind of reason that three games have."""
    found = mistakes(range(3, 6))
    facts = ((of_verdict(game.position().view(), v).fact, game, v) for game, v in found)
    return list({fact and fact.topic: (game, v) for fact, game, v in facts}.values())


@pytest.mark.slow
def test_a_plot_that_a_reason_names_shows_its_figure_and_never_a_bare_frame(launch, careless_moves):
    robot, tagged = launch(thinker_that_knows(careless_moves), pace="off"), 0
    for _words in cards(robot, careless_moves):
        robot.step()
        fact = robot.app.screen.attempt.comparison.fact
        for note in robot.app.stage.tree.lights.notes:
            kind, *place = ids.parse(note.id)
            if kind == "plot":
                assert (tuple(place), note.figure) == (fact.named.address, str(fact.named.points))
                tagged += 1
    assert tagged >= 3


@pytest.mark.slow
def test_the_card_fits_a_small_window_and_large_text_in_every_language(launch, careless_moves):
    robot = launch(thinker_that_knows(careless_moves), size=(1024, 600), pace="off")
    assert len(careless_moves) >= 8
    for number, _words in enumerate(cards(robot, careless_moves)):
        # Each language meets every third kind of reason, so that this stays quick.
        for language, size in product(list(LANGUAGES)[number % 3 :: 3], (100, 200)):
            robot.app.settings.change(language=language, text_size=size)
            robot.step()
            robot.app.draw()
            assert audit.faults(robot.app) == [] and not robot.app.stage.scrolls, (language, size)
