"""The opponents as characters, and how any player is shown."""

from typing import NamedTuple

from game.i18n import translatable
from game.session.formats.record_file import PORTRAITS
from game.session.record import Player

LONGEST_IN_A_SENTENCE = 14


class Character(NamedTuple):
    name: str
    title: str
    manner: str


CHARACTERS = {
    "labourer": Character(
        "Fritz",
        translatable("Labourer"),
        translatable("Grabs the most points in sight and never looks ahead."),
    ),
    "apprentice": Character(
        "Lotte",
        translatable("Apprentice"),
        translatable("Has begun to plan, but cannot resist quick points."),
    ),
    "journeyman": Character(
        "Anton",
        translatable("Journeyman"),
        translatable("Plans his own builds and forgets what the disc leaves you."),
    ),
    "mason": Character(
        "Hedwig",
        translatable("Mason"),
        translatable("Watches the disc, but spends her cranes too early."),
    ),
    "foreman": Character(
        "Konrad",
        translatable("Foreman"),
        translatable("Gives little away, though he is careless with coins."),
    ),
    "master": Character(
        "Gustav",
        translatable("Master"),
        translatable("Judges every move at a glance, from long experience."),
    ),
    "architect": Character(
        "Clara",
        translatable("Architect"),
        translatable("Thinks several turns ahead and plays for the win."),
    ),
}


def portrait(player: Player, seat: int) -> str:
    if player.level:
        return f"portrait-{player.level if player.level in CHARACTERS else 'labourer'}"
    return f"portrait-citizen-{player.portrait or seat % PORTRAITS + 1}"


def short(name: str) -> str:
    """A name cut to a length that leaves room for a sentence around it."""
    cut = LONGEST_IN_A_SENTENCE
    return name if len(name) <= cut + 1 else name[: cut - 1].rstrip() + "…"
