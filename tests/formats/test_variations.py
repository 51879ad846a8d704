"""Games that are made from other games: undone, played on, replayed, brought in, the daily deal."""

from dataclasses import replace
from datetime import date

import pytest

from game.formats.board_file import frankfurt
from game.formats.parsing import to_bytes
from game.formats.record_file import parse_record, write_record
from game.play.match import Match
from game.play.record import Aid, Origin
from game.progress.new_game import daily, played_on, rematch, replayed
from game.progress.rated_games import is_rated
from game.storage.games import Games
from game.storage.home import Home
from tests.games import ANNA, BERT, FRITZ, data_of, record

LONG_AGO = "2020-01-01T10:00:00"


def test_several_undos_are_redone_turn_by_turn():
    match = Match(game := record(turns=10))
    for _ in range(3):
        match.undo()
    for turns in (6, 8, 10):
        match.redo()
        assert match.record.moves == game.moves[:turns]


def test_a_game_cut_short_keeps_strangers_notes_and_drops_its_ending():
    data = data_of(record(turns=6, resigned=0, losses=(3.0, 0.0), unlisted=True)) | {
        "club": "Mainz"
    }
    for number, move in enumerate(data["moves"]):
        move["note"] = number
    cut = write_record(parse_record(to_bytes(data)).up_to(2))
    assert (cut["club"], [move["note"] for move in cut["moves"]]) == ("Mainz", [0, 1])
    assert not any(key in cut for key in ("resigned", "losses", "unlisted"))


def test_a_game_played_on_or_replayed_is_a_new_one_and_is_not_rated():
    game = record(turns=20, origin=Origin.FRESH, started=LONG_AGO)
    on, again = played_on(game, 8), replayed(game.with_aid(Aid.HINT))
    assert (on.moves, on.origin, again.moves, again.aids) == (
        game.moves[:8],
        Origin.PLAYED_ON,
        (),
        (),
    )
    for each in (on, again):
        assert each.deal == game.deal and each.started > LONG_AGO and not is_rated(each)


def test_a_rematch_always_moves_the_start_on_by_one_seat():
    game = record((ANNA, BERT, FRITZ))
    assert {rematch(game).players[0].name for _ in range(20)} == {"Bert"}


def test_the_daily_deal_is_against_the_mason_on_frankfurt_and_is_taken_up_again():
    today, tomorrow = (daily(ANNA, "Hedwig", date(2026, 12, day)) for day in (25, 26))
    assert {(each.name, each.level) for each in today.players} == {
        ("Anna", None),
        ("Hedwig", "mason"),
    }
    assert (today.board, today.number, today.origin) == (frankfurt(), 20261225, Origin.DAILY)
    name = (games := Games(Home())).begin(today).name
    assert (games.under_way(today, str).name, games.under_way(tomorrow, str)) == (name, None)
    assert games.under_way(replace(today, origin=Origin.NUMBERED), str) is None
    assert games.under_way(daily(BERT, "Hedwig", date(2026, 12, 25)), str) is None


@pytest.mark.parametrize("turns", [8, 54])
def test_a_game_from_outside_is_marked_and_keeps_its_date(turns):
    games, game = Games(Home()), record(turns=turns, origin=Origin.FRESH, started=LONG_AGO)
    brought = games.import_game(game).record
    assert (brought.origin, brought.started, brought.moves) == (
        Origin.IMPORTED,
        LONG_AGO,
        game.moves,
    )
    assert games.import_game(replace(game, started=None)).record.started > LONG_AGO


@pytest.mark.parametrize(
    ("stored", "read"), [([0, 2.5], (0, 2.5)), ([1.0], ()), ([1, -1], ()), ([1, "2"], ())]
)
def test_losses_are_read_only_if_each_player_has_a_sound_one(stored, read):
    assert parse_record(to_bytes(data_of(record()) | {"losses": stored})).losses == read
