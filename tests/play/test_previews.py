"""The figures behind the table's previews, hints, lead and remarks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.draft import Draft, Step
from game.play.highlights import Occasion, Reaction, fanfare_level, leaders, reactions
from game.play.previews import places_that_count, preview_take, turns_left
from game.rules.moves import Refusal, legal_moves, move_points
from game.rules.play import play
from game.rules.scoring import scores
from game.rules.table import View
from tests.games import boards, district, midgame, position, record, seeds, table_sizes, tile

turns = st.integers(0, 53)


def most_points(table, tiles):
    """By the rules' own list of moves."""
    seats = tuple(seat._replace(seen=()) for seat in table.seats)
    view = View(table._replace(seats=seats), table.mover, tuple(tiles))
    return max(move_points(table, move) for move in legal_moves(view) if not move.crane)


@pytest.mark.slow
@given(boards, table_sizes, seeds, turns)
def test_a_disc_tiles_prospect_is_its_best_build_and_the_tile_left_free(board, players, seed, turn):
    now = midgame(board, players, seed, turn)
    table = now.table
    for move in {each.take: each for each in legal_moves(now.view())}.values():
        kept = list(now.view().hand)
        kept.remove(move.tile)
        found, after = preview_take(table, move.take, kept), play(now, move)[0]
        assert found.free == (None if after.table.over else after.table.mayor)
        if table.round < table.rounds:
            assert (found.later, found.final) == (most_points(table, [table.disc[move.take]]), None)
        elif after.table.over:
            assert found.final == scores(after)[table.mover] - after.table.seats[table.mover].score
        can_build_it = after.table.round < table.rounds
        assert found.gift == (
            most_points(table, [table.disc[found.free]]) if can_build_it else None
        )


def test_in_the_last_turns_a_tile_is_only_worth_what_it_adds_to_the_hand():
    table = record(turns=53).position().table
    slot = next(number for number, on in enumerate(table.disc) if on)
    kept = [table.disc[slot]._replace(value=2)] * 2
    assert preview_take(table, slot, kept)[1:] == (None, 4 + table.disc[slot].value, None, None)
    assert preview_take(table, slot, None).final is None


def test_a_crane_once_answered_is_not_asked_again():
    view = position(seat={"coins": 1}).view()
    draft = Draft(view, view.hand[0], (district("Altstadt"), 3))
    steps = [each.step for each in (draft, draft.with_crane(None), draft.lifting(0))]
    assert steps == [Step.CRANE, Step.TAKE, Step.TAKE]


def test_turns_left_counts_the_one_being_played():
    table = record(turns=51).position().table
    assert [turns_left(table, seat) for seat in (0, 1)] == [1, 2]


def test_the_tiles_of_the_best_colour_count():
    hand = [tile("red villa 2"), tile("blue park 3"), tile("red house 2")]
    assert (places_that_count(hand), places_that_count([None, *hand[1:]])) == ({0, 2}, {1})


def test_a_missing_crane_offer_has_its_reason():
    def why(**changes):
        view = position(**changes).view()
        return Draft(view, view.hand[0], (district("Altstadt"), 3)).why_no_crane()

    taken = tuple(1 if n == district("Altstadt") else None for n in range(15))
    assert why(seat={"coins": 1}) is None
    assert why() == Refusal.CRANE_TOO_DEAR
    assert why(seat={"coins": 3, "cranes": 0}) == Refusal.NO_CRANE_LEFT
    assert why(seat={"coins": 3}, raised=taken) == Refusal.DISTRICT_HAS_CRANE


def tables(*gains):
    """A two-player game in which the turns score those points."""
    found = [position().table]
    for gain in gains:
        table, seats = found[-1], list(found[-1].seats)
        seats[table.mover] = seats[table.mover]._replace(score=seats[table.mover].score + gain)
        found.append(table._replace(seats=tuple(seats), turn=table.turn + 1))
    return found


def test_a_score_is_graded_by_its_size():
    assert [fanfare_level(points) for points in (2, 7, 8, 12, 13, 19, 20, 40)] == [
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        3,
    ]


def test_the_lead_changes_only_at_the_end_of_a_round_and_not_on_a_tie():
    assert leaders(tables(3, 2, 2, 2, 2, 3, 5, 7)) == [None] * 4 + [0] * 4 + [1]


def test_computers_remark_on_a_great_build_or_the_lead_and_then_keep_quiet():
    game = tables(14, 14, 3, 2, 2, 2, 2, 9, 2, 2, 2, 2, 2, 15, 20, 2, 2, 2, 2, 2)
    assert reactions(game, [1]) == {
        0: Reaction(1, Occasion.OTHERS_BUILD),
        7: Reaction(1, Occasion.LEAD_TAKEN),
        13: Reaction(1, Occasion.OWN_BUILD),
    }
    assert reactions(game, [0])[7] == Reaction(0, Occasion.LEAD_LOST)
    assert reactions(game, []) == {}
    assert list(reactions(tables(*[14] * 14), [1])) == [0, 6, 12]
