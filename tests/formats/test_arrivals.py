"""Records as mail, chat and forums deliver them, and boards as people type them."""

import html
import json
import re
import textwrap
from email.message import EmailMessage
from pathlib import Path

import pytest

from game.cli.answers import score
from game.formats.any_file import parse_any
from game.formats.board_file import frankfurt, write_board
from game.formats.parsing import FileError, decode
from game.play.player import Player
from game.storage.boards import Boards
from game.storage.games import Games
from game.storage.home import Home
from tests.formats.test_formats import BOARD, SAVED_AS
from tests.games import FRITZ, data_of, record

CASES = Path(__file__).parents[3] / "shared" / "cases"
GAME = record((Player("Anna Maria Groß"), FRITZ), 12)
LINE = json.dumps(data_of(GAME), ensure_ascii=False)
LETTER = f"Hi {{you}},\n\nwhat would you play? :-}}\n\n{LINE}\n\nSent from my phone"
APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X        "


def wrapped(text, prefix=""):
    lines = (textwrap.wrap(line, 72, break_on_hyphens=False) or [""] for line in text.split("\n"))
    return "\n".join(prefix + part for parts in lines for part in parts)


def mail(text, cte, attached=None):
    message = EmailMessage()
    message["Subject"] = "A game"
    message.set_content(text, cte=cte)
    message.add_alternative(f"<p>{html.escape(text)}</p>", subtype="html", cte=cte)
    if attached:
        message.add_attachment(attached.encode(), "application", "json", filename="game.json")
    return message.as_string()


WRAPPINGS = {
    "a letter": LETTER,
    "wrapped at spaces": wrapped(LETTER),
    "cut at a column": "See:\n" + "\n".join(re.findall(".{1,76}", LINE)),
    "quoted twice": "On Monday, Ben wrote:\n" + wrapped(LETTER, "> > "),
    "again in the reply": f"{LINE}\n\n{wrapped(LETTER, '> ')}",
    "a fence": f"Look:\n```json\n{LINE}\n```",
    "a forum": f"[quote][code]{LINE}[/code][/quote]",
    "a chat": f"[25.12.26, 09:41] Ben: {LINE}\n[25.12.26, 09:42] Anna: oh",
    "a page": f"<div><b>Look</b><br>{html.escape(wrapped(LINE)).replace(chr(10), '<br>')}</div>",
    "markdown's escapes": re.sub(r"([][_])", r"\\\1", LINE),
    "curled quotes": re.sub(r'"([^"]*)"', r"„\1“", LETTER),
    "invisible breaks": LINE.replace("Innenstadt", "Innen\xadstadt").replace(", ", ",\u200b "),
    "quoted-printable": mail(LETTER, "quoted-printable"),
    "base64": mail(LETTER, "base64"),
    "an attachment": mail("See the file.", "7bit", LINE),
}


def replaced(text, pairs):
    for pair in pairs.split():
        old, new = pair.split(">")
        text = re.sub(rf"\b{old}\b", new, text)
    return text


GERMAN = replaced(
    BOARD,
    "disc>Scheibe tile_values>Kartenwerte districts>Baugebiete colour>Farbe plots>Baufelder "
    "cranes>Kräne cost>Kosten reward>Belohnung green>grün yellow>gelb red>rot purple>lila "
    "blue>blau plain>leer points>Punkte coin>Münze four>vier double>doppelt",
)
TYPINGS = {
    "no format": BOARD.replace("format = 1\n", ""),
    "american": BOARD.replace("colour =", "color ="),
    "german": GERMAN,
    "german without umlauts or quotes": replaced(GERMAN, "Münze>Muenze").replace('"', ""),
    "singulars": replaced(BOARD, "districts>district cranes>crane plots>plot"),
    "a trailing comma": BOARD.replace(" }]", ", },]"),
    "no quotes": BOARD.replace('"', ""),
    "curled single quotes": re.sub(r'"([^"]*)"', "\u2018\\1\u2019", BOARD),
    "colons": BOARD.replace(" = ", ": "),
    "semicolons": BOARD.replace(",", ";"),
    "no commas": BOARD.replace(",", ""),
    "no brackets": re.sub(r"= \[(.*)\]", r"= \1", BOARD),
    "single headings": BOARD.replace("[[districts]]", "[districts]"),
    "offers over lines": BOARD.replace("{ ", "{\n  ").replace(" }", "\n}"),
    "numbers in quotes": re.sub(r"\b(\d)\b", r'"\1"', BOARD),
    "figures for rewards": BOARD.replace('"four"', "4").replace('"double"', '"×2"'),
    "a key with a space": BOARD.replace("tile_values", "Tile values"),
    "slashes for comments": BOARD.replace("#", "//"),
    "in a reply": "Hi,\nhere is mine:\n" + textwrap.indent(BOARD, "> ") + "\nBye\nBen",
    "as the command prints it": json.dumps(write_board(frankfurt())),
}


@pytest.mark.parametrize("way", WRAPPINGS)
def test_a_wrapped_record_reads_as_itself(way):
    assert parse_any(WRAPPINGS[way].encode()) == GAME


@pytest.mark.parametrize("way", TYPINGS)
def test_a_typed_board_reads_as_itself(way):
    assert parse_any(TYPINGS[way].encode()) == frankfurt()


@pytest.mark.skipif(not CASES.exists(), reason="the outside cases are not here")
@pytest.mark.parametrize("way", SAVED_AS)
def test_the_outside_cases_read_however_they_are_saved_again(way):
    def again(name):
        return parse_any(SAVED_AS[way](decode((CASES / name).read_bytes())))

    position = score(again("mailed-game.txt"))
    assert (position["scores"], position["legal_moves"]) == ([12, 13], 75)
    assert again("typed-board.toml.txt") == frankfurt()


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (f"{LINE}\nor\n{json.dumps(data_of(GAME.up_to(3)))}", "more than one game"),
        (LETTER[:-200], "cut off"),
        (LINE[:-200], "cut off"),
        ("Dear Anna,\nI forgot the file.", "neither a game nor a board"),
        (r"{\rtf1\ansi name = x}", "plain text"),
        (APPLE_DOUBLE, "Mac"),
        (b"\x89PNG\r\n", "picture"),
        (BOARD.replace('colour = "green"', 'color = "green"\nfarbe = "rot"', 1), "twice"),
        (BOARD.replace("format = 1", "fromat = 2"), 'Did you mean "format"?'),
        (BOARD.replace('[[districts]]\nname = "Westend"', 'name = "Westend"'), "twice"),
        (BOARD.replace('colour = "green"', "green", 1), "line 13"),
        (BOARD.replace("cost = 1", "cost = 1.5", 1), "Found 1.5"),
    ],
    ids=range(12),
)
def test_what_is_unclear_is_named(data, told):
    with pytest.raises(FileError, match=re.escape(told)):
        parse_any(data.encode() if isinstance(data, str) else data)


def test_a_sound_file_is_never_unwrapped():
    game = record((Player("&quot;<br>“A”"), FRITZ))
    assert parse_any(json.dumps(data_of(game), ensure_ascii=False).encode()) == game
    assert parse_any(BOARD.replace("plots =", 'color = "x"\nplots =').encode()) == frankfurt()


def test_the_boards_folder_lists_boards_under_any_ending_and_nothing_else(home):
    files = {"a.toml.txt": BOARD, "b.txt": GERMAN, "broken.toml": "?", "notes.txt": "Buy milk"}
    for name, text in files.items():
        Home().write(home / "boards" / name, text.encode())
    Home().write(home / "boards" / "._a.toml", APPLE_DOUBLE)
    assert [path.name for path in Boards(Home()).files()] == ["a.toml.txt", "b.txt", "broken.toml"]


def test_a_macs_companion_file_is_no_damaged_game(home):
    Home().write(path := home / "games" / "._game.json", APPLE_DOUBLE)
    assert Games(files := Home()).latest() is None
    assert files.notices == [] and path.exists()
