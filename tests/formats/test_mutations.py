"""Whatever is done to a file, it loads or gets our own error.

For a long run: python run.py test tests/formats/test_mutations.py --hypothesis-profile long
"""

import json
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.assets import asset
from game.formats.board_file import (
    FRANKFURT_PATH,
    frankfurt,
    parse_board,
    read_board,
    write_board,
)
from game.formats.fields import Field
from game.formats.parsing import FileError, to_bytes
from game.formats.record_file import parse_record, write_record
from game.play.record import Aid
from game.progress.summary import Summary
from game.storage.settings import Settings, parse_settings
from tests.games import data_of, record
from tests.storage.test_released_formats import SAMPLES

RECORD = data_of(record(turns=6, aids=(Aid.UNDO,), resigned=0, losses=(1.0, 2.0)))
SETTINGS = json.loads((SAMPLES / "format-1" / "settings.json").read_bytes())
many = settings(max_examples=max(200, settings().max_examples))

words = st.sampled_from(["red", "four", "plain", "master", "0001-01-01T00:00+23:59", "\ud800"])
scalars = st.none() | st.booleans() | st.integers(-1, 7) | st.integers() | st.floats()
values = st.recursive(
    scalars | st.text() | words,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
scraps = st.binary(max_size=4) | st.sampled_from(
    [*(bytes([byte]) for byte in b"\"'[]{}=.,#\\\n\0"), b"1979-05-27", b"nan", b"\\ud800"]
)


@st.composite
def with_a_value_changed(draw, original):
    root = parent = deepcopy(original)
    while True:
        key = draw(st.sampled_from(list(parent) if type(parent) is dict else range(len(parent))))
        if not (isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 3))):
            break
        parent = parent[key]
    if draw(st.integers(0, 4)):
        parent[key] = draw(values)
    else:
        del parent[key]
    return root


@st.composite
def with_bytes_changed(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(scraps) + data[start + draw(st.integers(0, 12)) :]
    return data


def mutated(data):
    changed = with_a_value_changed(data).map(lambda each: json.dumps(each).encode())
    return changed | with_bytes_changed(to_bytes(data))


def outcome(read, data):
    try:
        return read(data)
    except FileError as error:
        assert len(str(error).splitlines()) == 1 and "\x1b" not in str(error)
        return None


@pytest.mark.slow
@many
@given(mutated(RECORD))
def test_a_record_that_loads_can_be_written_and_loads_again(data):
    if game := outcome(parse_record, data):
        assert parse_record(to_bytes(write_record(game))) == game
        assert len(Summary.of(game).scores) == len(game.players)


@many
@given(with_bytes_changed(asset(FRANKFURT_PATH).read_bytes()))
def test_a_board_file(data):
    if board := outcome(parse_board, data):
        assert read_board(Field(write_board(board))) == board


@many
@given(with_a_value_changed(write_board(frankfurt())))
def test_a_board_that_loads_has_room_for_every_tile(data):
    if board := outcome(read_board, Field(data)):
        assert sorted(len(each.plots) for each in board.districts) == sorted([4, 5, 6] * 5)


@many
@given(mutated(SETTINGS))
def test_settings(data):
    with suppress(FileError):
        found, source = parse_settings(data)
        assert isinstance(found, Settings)
        assert parse_settings(to_bytes(source))[0] == found
