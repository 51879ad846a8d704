"""Boards and records as people save them, and what a mistake is told."""

import json
import re
import unicodedata

import pytest

from game.assets import asset
from game.formats.any_file import parse_any
from game.formats.board_file import FRANKFURT_PATH, frankfurt
from game.formats.parsing import MAX_BYTES, FileError, NewerFormatError, read_bytes, to_bytes
from game.formats.record_file import parse_record, write_record
from game.play.player import Player
from game.play.record import Aid
from game.text.translation import set_language
from tests.games import FRITZ, data_of, record

BOARD = asset(FRANKFURT_PATH).read_text("utf-8")
GAME = record((Player("Jürgen"), FRITZ), 12)
RECORD = json.dumps(data_of(GAME), ensure_ascii=False, indent=1)
WORDS = r"\b(format|name|districts?|colour|plots|plain|coin|red|villa|cranes?|four|null|moves)\b"

SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian, no mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "capitals": lambda text: re.sub(WORDS, lambda word: word[0].upper(), text).encode(),
    "stray spaces": lambda text: re.sub(r'"([^"\n]+)"', r'" \1  "', text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
}


@pytest.fixture
def load(tmp_path):
    def load(data):
        (path := tmp_path / "file.txt").write_bytes(data.encode() if type(data) is str else data)
        return parse_any(read_bytes(path))

    return load


def refusal(load, data):
    with pytest.raises(FileError) as caught:
        load(data)
    assert str(caught.value).isprintable()
    return str(caught.value)


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(load, way):
    assert load(SAVED_AS[way](BOARD)) == frankfurt()
    assert load(SAVED_AS[way](RECORD)) == GAME


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"plot": True}, "a whole number"),
        ({"plot": -1}, "a whole number"),
        ({"take": 1.0}, "a whole number"),
        ({"take": 5}, "0 to 4"),
        ({"crane": []}, '"four", "double", null'),
        ({"Take": 0}, "given twice"),
    ],
)
def test_a_move_that_is_nearly_as_the_game_writes_it_is_still_checked(load, change, told):
    data = data_of(GAME)
    data["moves"][3] |= change
    message = refusal(load, json.dumps(data))
    assert "Move 4" in message and told in message


def test_curled_quotes_in_a_board_are_quotes_unless_they_are_part_of_a_name(load):
    assert load(BOARD.replace('"plain"', "“plain”").replace('"coin"', "„coin“")) == frankfurt()
    assert load(BOARD.replace("Westend", "„Westend“")).districts[2].name == "„Westend“"


def test_a_record_survives_writing_and_reading():
    game = record(turns=20, aids=(Aid.HINT,), resigned=0, losses=(1.5, 2.0))
    assert parse_record(to_bytes(write_record(game))) == game


def test_a_record_needs_only_the_six_keys(load):
    keys = ("format", "board", "players", "mayor", "tiles", "moves")
    bare = load(json.dumps({key: data_of(GAME)[key] for key in keys}))
    assert bare.position() == GAME.position()


def test_unknown_keys_survive_at_every_depth():
    data = data_of(GAME) | {"event": "club night"}
    data["moves"][0]["comment"] = "bold"
    data["players"][1]["club"] = data["board"]["districts"][2]["note"] = [1, {"a": None}]
    assert data_of(parse_record(json.dumps(data).encode())) == data


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"plain"', '"plian"', ["Rödelheim", '"plots"', '"plian"', 'Did you mean "plain"?']),
        ('"green"', '"pink"', ["Rödelheim", '"colour"', '"pink"', '"purple"']),
        ("colour =", "coulor =", ["Rödelheim", '"coulor"', 'Did you mean "colour"?']),
        ("cost = 1", "cost = 3", ["Rödelheim", '"cost"', "Found 3", "1 or 2"]),
        ("cost = 1", "cost = true", ["Rödelheim", '"cost"', "Found true"]),
        ("disc = [1, ", "disc = [", ['"disc"', "a list of 4", "allowed: 5"]),
        ('"Bockenheim"', '"rödelheim"', ["rödelheim", "Another district has this name"]),
        ('"green"', '"red"', ["Altstadt", "Rödelheim", "4, 5 and 6"]),
        ('"Rödelheim"', f'"{"x" * 41}"', ["District 1", '"name"', "1 to 40 characters"]),
        ("format = 1", "format = ", ["not valid TOML", "line"]),
    ],
)
def test_a_mistake_in_a_board_is_named(load, old, new, told):
    message = refusal(load, BOARD.replace(old, new, 1))
    assert [part for part in told if part not in message] == [], message


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"take": 1.0}, ["Move 3", '"take"', "Found 1.0", "0 to 4"]),
        ({"plot": "1"}, ["Move 3", '"plot"', 'Found "1"', "without quotes"]),
        ({"district": "Altstat"}, ["Move 3", 'Did you mean "Altstadt"?']),
        ({"tile": "red vila 3"}, ["Move 3", 'Did you mean "red villa 3"?']),
        ({"crane": "triple"}, ["Move 3", '"crane"', '"four", "double", null']),
        ({"district": "Oberrad", "plot": 0}, ["Move 3 is illegal", "of its own colour"]),
    ],
)
def test_a_mistake_in_a_move_is_named(load, change, told):
    data = data_of(GAME)
    data["moves"][2] |= change
    message = refusal(load, json.dumps(data))
    assert [part for part in told if part not in message] == [], message


def test_a_deal_must_hold_the_boards_tiles(load):
    data = data_of(record())
    data["tiles"][data["tiles"].index("red park 2")] = "red villa 3"
    assert 'Found 3 of "red villa 3"; allowed on this board: 2' in refusal(load, json.dumps(data))


def test_a_newer_format_is_told_apart_from_damage():
    with pytest.raises(NewerFormatError):
        parse_record(b'{"format": 2}')


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "empty"),
        (RECORD + " " * MAX_BYTES, "1 MB"),
        ('{"a":' + "[" * 500_000, "32 levels"),
        ("a = " + "[" * 500_000, "32 levels"),
        ("a." * 400_000 + "a = 1", "32 levels"),
        ('{"format": ' + "9" * 5000 + "}", "too long"),
        ('{"format": 1, "format": 1}', "twice"),
    ],
    ids=range(7),
)
def test_the_limits(load, text, told):
    assert told in refusal(load, text)


def test_nesting_up_to_the_limit_is_allowed(load):
    def nested(levels):
        return RECORD[:-1] + ', "x": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}"

    assert load(nested(32)) == GAME
    assert "32 levels" in refusal(load, nested(33))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_name_in_a_message_is_only_text(load, language):
    set_language(language)
    text = BOARD.replace("Rödelheim", r"{0} %s ../\u001b[2J").replace('"plain"', '"{x}"', 1)
    message = refusal(load, text)
    assert "{0} %s ../" in message and '"{x}"' in message


@pytest.mark.parametrize("price", [1.0, True])
def test_a_records_board_is_checked_even_where_it_compares_equal_to_frankfurt(price):
    data = data_of(record())
    assert data["board"]["disc"][0] == price
    data["board"]["disc"][0] = price
    with pytest.raises(FileError, match="a whole number"):
        parse_record(json.dumps(data).encode())
