"""The host runs a game with no window, and the table is given only what its seat has seen."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.history import Awaited
from game.play.host import Host
from game.play.match import Match
from game.play.seats import Computer, Controller, Person, Script
from game.play.viewpoint import Viewpoint, history_of
from game.rules.moves import legal_moves
from game.thinker.jobs import Choose
from tests.games import ANNA, BERT, FRITZ, dealt_otherwise, record, seeds, table_sizes
from tools.inline_thinker import InlineThinker


class ByPost(Controller):
    """A new kind of seat: far away, where a move arrives a few polls after it was asked for."""

    waits_when_paused = False

    def __init__(self):
        self.polls, self.views = 0, []

    def move_for(self, view):
        self.polls += 1
        self.views.append(view)
        return legal_moves(view)[-1] if self.polls > 3 else None

    def end_turn(self):
        self.polls = 0


def test_a_whole_game_is_played_with_a_new_kind_of_seat():
    saved, far = [], ByPost()
    match = Match(record((ANNA, BERT, FRITZ)), saved.append)
    host = Host(match, [Person(), far, Computer("labourer", InlineThinker())])
    while not match.over:
        if not host.poll() and match.position.table.mover in host.people:
            host.submit(legal_moves(match.position.view())[0])
    assert len(saved) == len(match.record.moves) == 51 and saved[-1].finished
    assert {view.seat for view in far.views} == {1} and len(far.views) == 4 * 17


def test_that_game_needs_no_pygame():
    game = test_a_whole_game_is_played_with_a_new_kind_of_seat.__name__
    script = f"import sys; sys.modules['pygame'] = None; from {__name__} import {game}; {game}()"
    assert subprocess.call([sys.executable, "-c", script]) == 0


def test_a_pause_holds_a_seat_here_back_but_not_one_far_away():
    game = record(turns=2)
    host = Host(match := Match(game.up_to(0)), [Script(game.moves), ByPost()])
    assert not host.poll(paused=True) and host.poll()
    assert [host.poll(paused=True) for _ in range(4)] == [False, False, False, True]
    assert len(match.record.moves) == 2


def test_a_computer_stops_thinking_about_a_position_that_was_taken_back():
    thinker, match = InlineThinker((Choose,)), Match(record(turns=1))
    (host := Host(match, [Person(), Computer("labourer", thinker)])).poll()
    assert len(thinker.waiting) == 1
    match.undo()
    assert not host.poll() and not thinker.waiting


def test_between_two_people_the_screen_passes_through_a_curtain():
    host = Host(match := Match(record((ANNA, BERT), 1)), [Person(), Person()])
    (viewpoint := Viewpoint(host, lambda: True)).pass_on()
    closed = viewpoint.history()
    assert (closed.seat, closed.awaited, closed.view().hidden) == (1, Awaited.CURTAIN, ())
    viewpoint.open_curtain()
    assert viewpoint.history().view() == match.position.view()


@pytest.mark.slow
@given(table_sizes, seeds, st.integers(0, 47))
def test_a_history_has_the_movers_view_and_a_later_one_can_tell_it_in_hindsight(size, seed, turn):
    match = Match(record((ANNA,) * size, 60, seed % 1000))
    view = match.positions[turn].view()
    assert history_of(Match(match.record.up_to(turn)), view.seat, [view.seat]).view() == view
    later = history_of(match, 0, range(size)).view_in_hindsight(turn, len(match.events))
    assert (later.table, sorted(later.hidden)) == (view.table, sorted(view.hidden))


@pytest.mark.slow
@settings(max_examples=300)
@given(table_sizes, seeds, st.integers(0, 12), seeds)
def test_dealing_the_hidden_tiles_afresh_changes_nothing_that_the_table_is_given(
    size, number, turns, seed
):
    def given_to_the_table(game):
        host = Host(Match(game), [Person()] * size)
        (viewpoint := Viewpoint(host, lambda: False)).pass_on()
        return viewpoint.history()

    game = record((ANNA,) * size, turns, number % 1000)
    other = dealt_otherwise(game, seed)
    assert other.deal != game.deal and given_to_the_table(other) == given_to_the_table(game)
