"""The ids of the table's parts. Tests, the tutorial and screen readers all go by them."""

from functools import cache

from game.rules.board import Reward
from game.rules.moves import Address

BAG, MAYOR = "bag", "mayor"


def hand(place: int) -> str:
    """The id of a place in the viewer's rack."""
    return f"hand.{place}"


def plot(address: Address) -> str:
    return f"plot.{address[0]}.{address[1]}"


def crane(reward: Reward | None) -> str:
    """The id of a choice in the crane offer. None is the choice of no crane."""
    return f"crane.{reward or 'none'}"


def disc(slot: int) -> str:
    """The id of a slot on the disc."""
    return f"disc.{slot}"


def landmark(district: int) -> str:
    return f"landmark.{district}"


def seat(number: int) -> str:
    return f"seat.{number}"


def held(number: int, place: int, viewer: int) -> str:
    """The id of the tile at `place` in the hand of seat `number`, the viewer's included."""
    return hand(place) if number == viewer else f"held.{number}.{place}"


def figure(row: str, column: int | str) -> str:
    """A cell of the coach's card, in the row "better" or "worse"."""
    return f"figure.{row}.{column}"


def log(turn: int) -> str:
    """The id of a turn's row in the panel of recent moves."""
    return f"log.{turn}"


@cache
def parse(id: str) -> tuple[str | int, ...]:
    """Split an id into its words and numbers: `plot.3.1` gives ("plot", 3, 1)."""
    return tuple(int(part) if part.isdigit() else part for part in id.split("."))
