"""Reads and writes the board format, in a TOML file or inside a record."""

import tomllib
from functools import cache
from pathlib import Path

from game.assets import asset
from game.formats.board_synonyms import with_standard_words
from game.formats.extract import find_json
from game.formats.fields import Field
from game.formats.lenient_toml import is_json, parse_lenient_toml
from game.formats.parsing import decode, quoted_value, read_bytes
from game.rules.board import DISTRICT_SIZES, PRICES, SLOTS, Board, District, Offer, Plot, Reward
from game.rules.tiles import COPIES, VALUES, Colour
from game.text.normalising import fold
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
    data.check_format(FORMAT_VERSION)
    name = data["name"].name()
    disc = tuple(price.integer(*PRICES) for price in data["disc"].items(SLOTS, SLOTS))
    values = tuple(value.integer(*VALUES) for value in data["tile_values"].items(COPIES, COPIES))
    districts: list[District] = []
    for number, field in enumerate(data["districts"].items(DISTRICT_COUNT, DISTRICT_COUNT), 1):
        field = field.within(_("District {district}").format(district=number))
        field = field.within(
            _("District {district}").format(district=quoted_value(field["name"].name()))
        )
        districts.append(_district(field, districts))
    return Board(name, disc, values, tuple(districts))


def _district(data: Field, earlier: list[District]) -> District:
    plots = data["plots"].items(min(DISTRICT_SIZES), max(DISTRICT_SIZES))
    offers = data["cranes"].items(1, len(Reward))
    district = District(
        data["name"].name(),
        data["colour"].choice(Colour),
        tuple(plot.choice(Plot) for plot in plots),
        tuple(Offer(o["cost"].integer(*PRICES), o["reward"].choice(Reward)) for o in offers),
    )
    if len({offer.reward for offer in district.cranes}) < len(offers):
        problem = _('Found the reward {found} twice; allowed: one "four" and one "double".')
        raise data["cranes"].error(problem.format(found=quoted_value(district.cranes[0].reward)))
    for other in earlier:
        if fold(other.name) == fold(district.name):
            raise data["name"].error(_("Another district has this name; each needs its own."))
        if (other.colour, len(other.plots)) == (district.colour, len(plots)):
            problem = _(
                "Found {count} plots, as in {other}, which is also {colour}; "
                "allowed: one district each of 4, 5 and 6 plots in every colour."
            )
            names = {"other": quoted_value(other.name), "colour": quoted_value(other.colour)}
            raise data["plots"].error(problem.format(count=len(plots), **names))
    return district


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
