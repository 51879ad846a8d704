"""Invitations and codes survive chat and mail, and no damage to one ends in a traceback."""

import quopri
import textwrap
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.board_file import frankfurt
from game.formats.parsing import FileError
from game.remote import crypto
from game.remote.invitation import open_message, read_invitation, split_code
from game.remote.lines import Kind, Line, find_lines, write_line
from game.remote.message import write_message
from game.rules.dice import Dice
from tools.far_away.computers import Machine, friends

DATA = bytes(range(256)) + bytes(100)
LINE = write_line(Kind.CODE, DATA)


def wrapped(prefix="", width=60):
    return textwrap.indent(
        "\n".join(textwrap.wrap(f"Here you are: {LINE} Love, Anna", width)), prefix
    )


@pytest.mark.parametrize(
    "text",
    [
        f"“{LINE}”.",
        f"```{LINE}``` see you",
        wrapped(),
        wrapped("> > ", 7).replace("\n", "\r\n"),
        wrapped("&gt;&nbsp;").replace("\n", "<br>\n"),
        quopri.encodestring(wrapped("> ", 90).replace("\n", " \n").encode()).decode(),
        "\u200b".join(textwrap.wrap(LINE, 30)).replace("-", "\u2011"),
        LINE.replace("Baumeister-code", "baumeister-Code"),
    ],
    ids=range(8),
)
def test_a_line_survives_chat_and_mail(text):
    assert find_lines(text) == [Line(Kind.CODE, DATA)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINE[:200], "Part of it is missing"),
        (LINE[:200] + "… Read more. Love from Anna." * 30, "Part of it is missing"),
        (LINE[:100] + LINE[160:], "Part of it is missing"),
        (LINE[:100] + LINE[101:], "A letter in it is wrong"),
        (LINE[:100] + LINE[100:110].swapcase() + LINE[110:], "A letter in it is wrong"),
        (LINE.replace("code-1", "code-2"), "newer version"),
    ],
    ids=range(6),
)
def test_a_damaged_line_names_the_cause(text, cause):
    (error,) = find_lines(text)
    assert cause in str(error)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Anna's computer after a move of hers, in a game on a board of her own."""
    anna = Machine("Anna", tmp_path_factory.mktemp("anna"))
    anna.invite(friends(2), replace(frankfurt(), name="Own"))
    anna.move(Dice(1))
    return anna


changes = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 3), st.binary(max_size=3)), max_size=4
)


def mutated(data, changes):
    for at, length, new in changes:
        # From the end too, where the moves and the statements are.
        at = (at if at % 2 else -at // 6) % max(1, len(data))
        data = data[:at] + new + data[at + length :]
    return data


@given(changes, st.text())
def test_any_text_is_a_line_or_an_error(host, changes, around):
    text = mutated(host.game.code().encode(), changes).decode(errors="replace")
    assert all(isinstance(each, Line | FileError) for each in find_lines(around + text + around))


@given(changes)
def test_an_altered_invitation_is_refused_or_playable(host, changes):
    (line,) = find_lines(host.game.invitation(1))
    with suppress(FileError):
        agreement = read_invitation(mutated(line.data, changes)).agreement
        assert agreement.position.table.turn == len(agreement.played)
        assert all(each.name.isprintable() for each in agreement.terms.players)


@given(changes, st.booleans())
def test_an_altered_message_changes_nothing(host, changes, inside):
    agreement, terms = host.game.agreement, host.game.terms
    _id, sealed = split_code(find_lines(host.game.code())[0].data)
    altered = crypto.seal(terms.secret, mutated(write_message(agreement.message), changes) or b"0")
    with suppress(FileError):
        message = open_message(terms, altered if inside else mutated(sealed, changes))
        assert agreement.with_message(message) == agreement
