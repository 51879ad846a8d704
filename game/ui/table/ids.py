"""The ids of the table's parts. Tests, the tutorial and screen readers all go by them."""

from functools import cache

from game.rules.board import Reward
from game.rules.moves import Address

BAG, MAYOR = "bag", "mayor"


def hand(place: int) -> str:
    return f"hand.{place}"


def plot(address: Address) -> str:
    return f"plot.{address[0]}.{address[1]}"


def crane(reward: Reward | None) -> str:
    return f"crane.{reward or 'none'}"


def disc(slot: int) -> str:
    return f"disc.{slot}"


def landmark(district: int) -> str:
    return f"landmark.{district}"


def seat(number: int) -> str:
    return f"seat.{number}"


def held(number: int, place: int, viewer: int) -> str:
    """A tile in anyone's hand."""
    return hand(place) if number == viewer else f"held.{number}.{place}"


def log(turn: int) -> str:
    return f"log.{turn}"


@cache
def parse(id: str) -> tuple[str | int, ...]:
    """`plot.3.1` is ("plot", 3, 1)."""
    return tuple(int(part) if part.isdigit() else part for part in id.split("."))
