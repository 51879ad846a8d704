"""A person's profile, and which profile each seat of a record belongs to."""

import re
from dataclasses import dataclass
from hashlib import sha256

from game.play.player import Plaque, Player
from game.progress.rating import RATING_METHOD
from game.text.normalising import fold
from game.text.translation import _

FIRST_PROFILE = "0" * 16
# The default names in English and German, the only languages of records without profile ids.
DEFAULT_NAME = re.compile(r"(?:player|spieler) ([1-4])")


@dataclass(frozen=True)
class Profile:
    """A person of the household: their name, appearance and progress in the lessons.

    Only the first profile can be without a `name`. `merged` is the id of the profile that this one
    was merged into.
    """

    id: str
    name: str = ""
    portrait: int = 1
    plaque: Plaque = Plaque.IVORY
    lesson: int = 0
    welcomed: bool = False
    # Their first game has told them the goal and what matching is.
    briefed: bool = False
    merged: str | None = None
    removed: bool = False
    # The profiles that were merged into it when it was removed. Version 1.1 did not note them.
    removed_with: tuple[str, ...] | None = None
    rating_method: int = RATING_METHOD

    @property
    def called(self) -> str:
        """The name to show: the profile's own, or else the default one."""
        return self.name or default_name(0)

    @property
    def player(self) -> Player:
        return Player(self.called, None, self.portrait, self.plaque, self.id)


def default_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def owners(players: tuple[Player, ...]) -> list[str | None]:
    """The profile id of each seat, or None for a computer.

    A person for whom the record names no profile gets an id derived from their name.
    """
    alone = sum(player.is_person for player in players) == 1
    return [p.profile or _id_by_name(p.name, alone) if p.is_person else None for p in players]


def _id_by_name(name: str, alone: bool) -> str:
    """Derive a profile id from a name.

    It is the same in every copy of the game and at every try, so a migration can be repeated.
    """
    name = fold(name)
    if default := DEFAULT_NAME.fullmatch(name):
        if alone or default[1] == "1":
            return FIRST_PROFILE
        name = f"player {default[1]}"
    return sha256(name.encode(errors="replace")).hexdigest()[: len(FIRST_PROFILE)]
