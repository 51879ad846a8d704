"""The opponents as characters, and how any player is shown."""

from typing import NamedTuple

from game.i18n import later
from game.session.formats.record_file import PORTRAITS
from game.session.record import Player

LONGEST_IN_A_SENTENCE = 14


class Character(NamedTuple):
    name: str
    title: str
    manner: str


CHARACTERS = {
    "labourer": Character(
        "Fritz", later("Labourer"), later("Grabs the most points in sight and never looks ahead.")
    ),
    "apprentice": Character(
        "Lotte", later("Apprentice"), later("Has begun to plan, but cannot resist quick points.")
    ),
    "journeyman": Character(
        "Anton",
        later("Journeyman"),
        later("Plans his own builds and forgets what the disc leaves you."),
    ),
    "mason": Character(
        "Hedwig", later("Mason"), later("Watches the disc, but spends her cranes too early.")
    ),
    "foreman": Character(
        "Konrad", later("Foreman"), later("Gives little away, though he is careless with coins.")
    ),
    "master": Character(
        "Gustav", later("Master"), later("Judges every move at a glance, from long experience.")
    ),
    "architect": Character(
        "Clara", later("Architect"), later("Thinks several turns ahead and plays for the win.")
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
