"""Undo, the half-made turn, and how games begin."""

from datetime import date

import pytest

from game.formats.built_in_boards import built_in_key
from game.play.draft import Draft, Step
from game.play.match import Match
from game.play.player import Plaque, Player, plaques
from game.play.record import Aid, Origin
from game.progress.new_game import daily, new_game, played_on, rematch
from game.rules.board import Reward
from game.rules.play import IllegalMoveError
from tests.games import ANNA, BERT, FRITZ, district, position, record, tile


def test_undo_takes_back_a_persons_turn_and_the_answers_to_it():
    match = Match(game := record((ANNA, FRITZ, FRITZ), 6))
    match.undo()
    assert match.position == game.up_to(3).position()
    assert match.record.aids == (Aid.UNDO,)
    match.redo()
    assert (match.position, match.can_redo) == (game.position(), False)


def test_a_new_move_ends_redo():
    match = Match(game := record(turns=2))
    match.undo()
    assert (match.can_undo, match.can_redo) == (False, True)
    match.play(game.moves[0])
    assert not match.can_redo


def test_an_illegal_move_changes_and_saves_nothing():
    saved = []
    match = Match(game := record(turns=1), saved.append)
    with pytest.raises(IllegalMoveError):
        match.play(game.moves[0])
    assert (match.record, saved) == (game, [])


def test_each_step_of_a_turn_can_be_taken_back():
    draft = Draft(position().view()).with_tile(tile("red villa 3"))
    draft = draft.with_address((district("Altstadt"), 0)).with_crane(Reward.FOUR).lifting(0)
    assert draft.table.seats[0].score == 7
    steps = [(draft := draft.back()).step for _ in range(4)]
    assert steps == [Step.TAKE, Step.CRANE, Step.PLOT, Step.TILE]
    assert draft.table == position().table


def test_a_crane_is_offered_only_if_it_can_be_had():
    draft = Draft(position().view()).with_tile(tile("red villa 3"))
    assert draft.with_address((district("Altstadt"), 1)).step == Step.TAKE


def test_a_rematch_is_a_new_deal_with_the_start_moved_on():
    game = new_game("shuffled", (ANNA, BERT, FRITZ), 0, 5)
    again = rematch(game)
    assert [(p.name, p.plaque) for p in again.players] == [
        ("Bert", "ebony"),
        ("Fritz", "rose"),
        ("Anna", "ivory"),
    ]
    assert (built_in_key(again), again.origin) == ("shuffled", Origin.FRESH)
    assert again.deal != game.deal and again.board != game.board


def test_no_two_players_share_a_colour():
    ivory = Player("A", plaque=Plaque.IVORY)
    assert plaques((ANNA, ivory, ivory)) == ("ebony", "ivory", "rose")


def test_the_lot_can_fall_on_any_seat():
    games = (new_game("frankfurt", (ANNA, BERT, FRITZ), number=number) for number in range(20))
    assert {game.players[0].name for game in games} == {"Anna", "Bert", "Fritz"}


def test_the_daily_deal_is_numbered_by_its_date():
    game = daily(ANNA, "Hedwig", date(2026, 12, 25))
    assert (game.number, game.deal) == (20261225, record(number=20261225).deal)


def test_playing_on_keeps_the_deal_and_drops_the_later_moves():
    game = record(turns=54, losses=(1.0, 2.0))
    again = played_on(game, 10)
    assert (again.deal, again.moves, again.losses) == (game.deal, game.moves[:10], ())
