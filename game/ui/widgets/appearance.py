"""Choosing a person's portrait and a player's colour."""

from collections.abc import Callable
from functools import partial

from game.play.player import PORTRAIT_COUNT, Plaque
from game.text.translation import _, translatable
from game.ui.kit.content import picture
from game.ui.kit.controls import Card, labelled
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Row
from game.ui.kit.node import Action, Node
from game.ui.table.paint.pieces import face

CARD_LOOKS = ("", "card", "card-chosen")
COLOUR_NAMES = {
    Plaque.IVORY: translatable("ivory"),
    Plaque.EBONY: translatable("ebony"),
    Plaque.ROSE: translatable("rose"),
    Plaque.AQUA: translatable("aqua"),
}


def face_card(id: str, sprite: str, name: str, chosen: bool, choose: Action) -> Node:
    """A portrait that can be chosen."""
    return Card(id, choose, face(sprite, 68), CARD_LOOKS, (6, 6), name=name, chosen=chosen)


def portraits(chosen: int, choose: Callable[[int], None]) -> Node:
    """The row of portraits that a person chooses from."""
    name = _("Portrait {number}")
    cards = (
        face_card(
            f"face.{n}",
            f"portrait-citizen-{n}",
            name.format(number=n),
            n == chosen,
            partial(choose, n),
        )
        for n in range(1, PORTRAIT_COUNT + 1)
    )
    return Row(*cards, gap=2, justify=CENTRE, wraps=True)


def colours(chosen: Plaque, choose: Callable[[Plaque], None]) -> Node:
    """The row of colours that a player chooses from."""
    cards = (
        Card(
            f"colour.{plaque}",
            partial(choose, plaque),
            picture(f"marker-{plaque}", 34),
            CARD_LOOKS,
            (10, 4),
            name=_(name),
            chosen=plaque == chosen,
        )
        for plaque, name in COLOUR_NAMES.items()
    )
    return labelled(_("Colour"), Row(*cards, gap=2))
