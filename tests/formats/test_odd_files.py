"""Files that once ended in a wrong refusal, a long wait or an unexpected error."""

import json
import sys
from pathlib import Path

import pytest

from game.assets import asset
from game.formats.any_file import parse_any
from game.formats.board_file import FRANKFURT_PATH
from game.formats.parsing import MAX_BYTES, FileError, read_bytes
from game.rules.scoring import scores
from game.storage.games import Games
from game.storage.home import Home
from tests.games import data_of, record

DOTTED_MAIL = Path(__file__).parents[3] / "shared" / "cases" / "dotted-mail.txt"
GAME = record(turns=6)
TEXT = json.dumps(data_of(GAME))


@pytest.mark.skipif(not DOTTED_MAIL.exists(), reason="the case is not in this checkout")
def test_the_mail_with_a_line_of_dots():
    assert scores(parse_any(read_bytes(DOTTED_MAIL)).position()) == (12, 13)


@pytest.mark.parametrize("around", ["." * 60, "[" * 40, "a.b." * 40, "= = ="])
def test_nothing_around_a_record_makes_it_a_board_or_too_deep(around):
    assert parse_any(f"Hello Ben,\n{around}\n{TEXT}\n{around}\nAnna".encode()).moves == GAME.moves


def test_a_comma_after_the_last_move_is_no_mistake():
    assert TEXT.endswith("}]}") and parse_any(TEXT[:-2].encode() + b",\n]}").moves == GAME.moves


def test_a_long_run_of_spaces_in_a_mailed_record_is_read_past():
    """At this size, work that grew with its square would take a quarter of an hour."""
    noted = json.dumps(data_of(GAME) | {"note": "a" + " " * 800_000 + "b"}, indent=1)
    assert parse_any(f"Hello Ben,\n{noted}\nAnna".encode()).moves == GAME.moves


@pytest.mark.parametrize("key", ["format", "name", "disc"])
def test_a_number_of_thousands_of_digits_in_a_board_gets_a_message(key):
    text = asset(FRANKFURT_PATH).read_text("utf-8")
    huge = "0x" + "f" * sys.get_int_max_str_digits()
    with pytest.raises(FileError, match=key if key != "format" else "newer version"):
        parse_any(text.replace(f"\n{key} = ", f"\n{key} = {huge}\nold = ", 1).encode())


@pytest.mark.parametrize(
    ("note", "encoding"),
    [([0] * 440_000, "utf-8"), ("\N{EURO SIGN}" * 880_000, "cp1252")],
    ids=[0, 1],
)
def test_a_record_near_the_limit_is_still_whole_once_we_have_saved_it(note, encoding):
    text = json.dumps(data_of(GAME) | {"note": note}, separators=(",", ":"), ensure_ascii=False)
    data = text.encode(encoding)
    assert len(data) < MAX_BYTES
    Games(Home()).import_game(parse_any(data))
    _path, again = Games(files := Home()).latest()
    assert (again.source["note"] == note, files.notices) == (True, [])
