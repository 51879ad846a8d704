"""Set-up's small print: one seat's details, and who starts on which deal."""

from functools import partial

from game.ai.names import LEVELS
from game.i18n import _, translatable
from game.session.names import short
from game.session.player import PORTRAITS, Plaque
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.controls import Button, Card, Stepper, labelled, tabs
from game.ui.kit.field import Field
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.screens.page import VEIL, sheet
from game.ui.screens.setup.seating import Seating
from game.ui.table.characters import CHARACTERS, default_name
from game.ui.table.pieces import face

LOOKS = ("", "card", "card-chosen")
COLOURS = {
    Plaque.IVORY: translatable("ivory"),
    Plaque.EBONY: translatable("ebony"),
    Plaque.ROSE: translatable("rose"),
    Plaque.AQUA: translatable("aqua"),
}


def _done() -> Node:
    return Button("back", _("Done"), Back, "check", primary=True, width=160)


class SeatSheet(Screen):
    veil = VEIL

    def __init__(self, seating: Seating, seat: int) -> None:
        self._seating, self._seat, self._chair = seating, seat, seating.chairs[seat]
        seating.select(seat)

    def view(self, room: Room) -> Node:
        chair, seating = self._chair, self._seating
        choices = {"person": (_("Person"), False), "computer": (_("Computer"), True)}
        kinds = tabs(choices, chair.computer, lambda kind: self._set(computer=kind), signed=True)
        colours = [
            Card(
                f"colour.{plaque}",
                partial(seating.recolour, self._seat, plaque),
                picture(f"marker-{plaque}", 34),
                LOOKS,
                (10, 4),
                name=_(name),
                chosen=plaque == chair.plaque,
            )
            for plaque, name in COLOURS.items()
        ]
        content = Column(
            Row(*kinds, justify=CENTRE, wraps=True),
            Row(
                *(self._levels() if chair.computer else self._faces()),
                gap=2,
                justify=CENTRE,
                wraps=True,
            ),
            self._about() if chair.computer else self._name(),
            labelled(_("Colour"), Row(*colours, gap=2)),
            gap=12,
        )
        remove = Button("remove", _("Remove"), self._remove, "trash") if seating.has_spare else None
        heading = _("Seat {number}").format(number=self._seat + 1)
        return sheet(heading, content, remove, _done(), width=660)

    def focus(self) -> str:
        return "back" if self._chair.computer else "name"

    def _levels(self) -> list[Node]:
        return [
            self._option(f"level.{level}", f"portrait-{level}", CHARACTERS[level].name, level=level)
            for level in LEVELS
        ]

    def _faces(self) -> list[Node]:
        name = _("Portrait {number}")
        return [
            self._option(f"face.{n}", f"portrait-citizen-{n}", name.format(number=n), face=n)
            for n in range(1, PORTRAITS + 1)
        ]

    def _option(self, id: str, sprite: str, name: str, **value: object) -> Node:
        chosen = all(getattr(self._chair, key) == each for key, each in value.items())
        action = partial(self._set, **value)
        return Card(id, action, face(sprite, 68), LOOKS, (6, 6), name=name, chosen=chosen)

    def _about(self) -> Node:
        character = CHARACTERS[self._chair.level]
        return Column(
            Text(f"{character.name}, {_(character.title)}", theme.NAME, CENTRE),
            Text(_(character.manner), theme.NOTE, CENTRE),
            gap=2,
        )

    def _name(self) -> Node:
        field = Field("name", self._chair.name, default_name(self._seat), name=_("Name"), width=320)
        return labelled(_("Name"), field)

    def _set(self, **values: object) -> None:
        vars(self._chair).update(values)

    def _remove(self) -> Route:
        self._seating.remove(self._seat)
        return Back()


class DealSheet(Screen):
    veil = VEIL

    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    def view(self, room: Room) -> Node:
        seating = self._seating
        starter = _("Drawn by lot")
        if seating.starter is not None:
            starter = short(seating.players()[seating.starter].name)
        who, deal = _("Who starts"), _("Deal number")
        note = _("A number gives the same tiles every time, so such a game is not rated.")
        content = Column(
            labelled(who, Stepper("starter", who, starter, self._step, wide=270, cut=True)),
            labelled(deal, Field("deal", seating.deal, _("A fresh deal"), name=deal, width=270)),
            Text(note, theme.NOTE, CENTRE),
            gap=10,
        )
        return sheet(_("More options"), content, _done())

    def focus(self) -> str:
        return "starter"

    def _step(self, step: int) -> None:
        choices = [None, *range(len(self._seating.chairs))]
        self._seating.starter = choices[
            (choices.index(self._seating.starter) + step) % len(choices)
        ]
