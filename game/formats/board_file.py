"""Reads and writes the board format, in a TOML file or inside a record."""

import tomllib
from functools import cache
from pathlib import Path

from game.assets import asset
from game.formats.board_problems import problems_of
from game.formats.board_synonyms import with_standard_words
from game.formats.extract import find_json
from game.formats.fields import Field
from game.formats.lenient_toml import is_json, parse_lenient_toml
from game.formats.parsing import decode, quoted_value, read_bytes
from game.rules.board import DISTRICT_SIZES, PRICES, SLOTS, Board, District, Offer, Plot, Reward
from game.rules.tiles import COPIES, VALUES, Colour
from game.text.printable import printable
from game.text.translation import _

FORMAT_VERSION = 1
DISTRICT_COUNT = len(Colour) * len(DISTRICT_SIZES)
FRANKFURT_PATH = "boards/frankfurt.toml"


@cache
def frankfurt() -> Board:
    """Return the standard board, Frankfurt."""
    return read_board(Field(tomllib.loads(asset(FRANKFURT_PATH).read_text("utf-8"))))


def load_board(path: Path) -> Board:
    return parse_board(read_bytes(path))


def parse_board(data: bytes) -> Board:
    """Parse a board file as a person types it, or as `baumeister board` prints it."""
    text = decode(data)
    return read_typed_board(find_json(text) if is_json(text) else parse_lenient_toml(text))


def read_typed_board(data: object) -> Board:
    """Build a board from data that a person typed, which may use synonyms of the format's words."""
    return read_board(Field(with_standard_words(data)))


def read_board(data: Field) -> Board:
    """Build a board from data in the format's own words; raise FileError if it is invalid."""
    board = read_unchecked_board(data)
    for district, key, text in problems_of(board)[:1]:
        place = "" if district is None else _place_of(quoted_value(board.districts[district].name))
        raise Field(None, key, printable(place)).error(text)
    return board


def read_unchecked_board(data: Field, is_draft: bool = False) -> Board:
    """Read a board's values, without checking how they go together.

    A draft may also lack names and crane offers.
    """

    def name_of(field: Field) -> str:
        return "" if is_draft and field["name"].value == "" else field["name"].name()

    data.check_format(FORMAT_VERSION)
    name = name_of(data)
    disc = tuple(price.integer(*PRICES) for price in data["disc"].items(SLOTS, SLOTS))
    values = tuple(value.integer(*VALUES) for value in data["tile_values"].items(COPIES, COPIES))
    districts = []
    for number, field in enumerate(data["districts"].items(DISTRICT_COUNT, DISTRICT_COUNT), 1):
        called = name_of(field.within(_place_of(str(number))))
        field = field.within(_place_of(quoted_value(called)))
        plots = field["plots"].items(min(DISTRICT_SIZES), max(DISTRICT_SIZES))
        offers = field["cranes"].items(0 if is_draft else 1, len(Reward))
        colour, printed = field["colour"].choice(Colour), tuple(p.choice(Plot) for p in plots)
        cranes = tuple(
            Offer(o["cost"].integer(*PRICES), o["reward"].choice(Reward)) for o in offers
        )
        districts.append(District(called, colour, printed, cranes))
    return Board(name, disc, values, tuple(districts))


def _place_of(district: str) -> str:
    return _("District {district}").format(district=district)


def write_board(board: Board) -> dict[str, object]:
    """Return the board as plain data, ready for JSON."""
    return {
        "format": FORMAT_VERSION,
        "name": board.name,
        "disc": list(board.disc),
        "tile_values": list(board.tile_values),
        "districts": [
            {
                "name": district.name,
                "colour": district.colour.value,
                "plots": [plot.value for plot in district.plots],
                "cranes": [{"cost": o.cost, "reward": o.reward.value} for o in district.cranes],
            }
            for district in board.districts
        ],
    }
