"""The players of a game, and their colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

PORTRAIT_COUNT = 6


class Plaque(StrEnum):
    """A player's colour."""

    IVORY = "ivory"
    EBONY = "ebony"
    ROSE = "rose"
    AQUA = "aqua"


@dataclass(frozen=True)
class Player:
    """A player: a computer of some `level`, or else a person, who may have a `profile` id.

    A person who is `far` plays on another computer.
    """

    name: str
    level: str | None = None
    portrait: int | None = None
    plaque: Plaque | None = None
    profile: str | None = None
    far: bool = False

    @property
    def is_person(self) -> bool:
        return self.level is None


def plaques(players: Sequence[Player]) -> tuple[Plaque, ...]:
    """Each player's own colour or, if it is missing or taken, the first that is free."""
    wishes = [player.plaque for player in players]
    free = (plaque for plaque in Plaque if plaque not in wishes)
    return tuple(
        wish if wish and wish not in wishes[:seat] else next(free)
        for seat, wish in enumerate(wishes)
    )
