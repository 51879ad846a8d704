"""The sheets that open over set-up: one seat's details, and who starts on which deal."""

from functools import partial

from game.ai.level_list import LEVELS
from game.play.tile_names import short_name
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, Stepper, labelled, tabs
from game.ui.kit.field import TextField
from game.ui.kit.geometry import CENTRE, END
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.screens.setup.seating import Seating
from game.ui.table.words.characters import CHARACTERS
from game.ui.widgets import appearance
from game.ui.widgets.page import VEIL, sheet


def _done_button() -> Node:
    return Button("back", _("Done"), Back, "check", primary=True, width=160)


class SeatSheet(Screen):
    """Edits one seat: person or computer, name or level, portrait and colour."""

    veil = VEIL

    def __init__(self, seating: Seating, seat: int) -> None:
        self._seating, self._seat, self._chair = seating, seat, seating.chairs[seat]
        seating.select(seat)

    def view(self, room: Room) -> Node:
        chair, seating = self._chair, self._seating
        labels = {"person": _("Person"), "computer": _("Computer"), "far": _("Friend far away")}
        kind = "computer" if chair.computer else "far" if chair.far else "person"
        kinds = tabs(
            {id: (label, id) for id, label in labels.items()}, kind, self._switch, signed=True
        )
        content = Column(
            Row(*kinds, justify=CENTRE, wraps=True),
            *(
                (self._level_cards(), self._about_level())
                if chair.computer
                else self._person_controls()
            ),
            appearance.colours(chair.plaque, partial(seating.recolour, self._seat)),
            gap=10,
        )
        remove = Button("remove", _("Remove"), self._remove, "trash") if seating.has_spare else None
        heading = _("Seat {number}").format(number=self._seat + 1)
        return sheet(heading, content, remove, _done_button(), width=660)

    def focus(self) -> str:
        return "back" if self._chair.computer else "name"

    def _switch(self, kind: str) -> None:
        if kind == "far":
            self._seating.send_far(self._seat)
        else:
            self._seating.hand_over(self._seat, kind == "computer")

    def _level_cards(self) -> Node:
        cards = (
            appearance.face_card(
                f"level.{level}",
                f"portrait-{level}",
                CHARACTERS[level].name,
                level == self._chair.level,
                partial(setattr, self._chair, "level", level),
            )
            for level in LEVELS
        )
        return Row(*cards, gap=2, justify=CENTRE, wraps=True)

    def _about_level(self) -> Node:
        character = CHARACTERS[self._chair.level]
        return Column(
            Text(f"{character.name} · {_(character.title)}", theme.NAME, CENTRE),
            Text(_(character.manner), theme.NOTE, CENTRE),
            gap=2,
        )

    def _person_controls(self) -> list[Node | None]:
        seating, chair, seat = self._seating, self._chair, self._seat
        player = seating.players()[seat]
        known = seating.profiles.get(player.profile)
        note = ""
        if chair.far:
            note = _("Your friend confirms their name on joining.")
        elif not known:
            note = _("A new player, with their own rating and statistics.")
        elif not known.name and known.called != player.name and known.welcomed:
            note = _("Your games so far stay yours under this name.")
        field = TextField(
            "name", chair.name, seating.placeholder(seat), Back, name=_("Name"), width=320
        )
        return [
            None if chair.far else self._profile_tabs(player.profile),
            None
            if chair.far
            else appearance.portraits(player.portrait or chair.face, self._choose_face),
            Column(labelled(_("Name"), field), Text(note, theme.NOTE, END, live=True), gap=0),
        ]

    def _profile_tabs(self, seated: str | None) -> Node | None:
        """Return tabs for choosing a profile for the seat.

        Returns None while the only profile has never played, as there is nobody to tell apart.
        """
        people = self._seating.profiles.all
        if len(people) == 1 and not people[0].welcomed:
            return None
        choices: dict[str, tuple[str, str | None]] = {
            f"profile.{people.index(each)}": (short_name(each.called), each.id)
            for each in self._seating.free_for(self._seat)
        }
        choices["profile.new"] = _("Someone new"), None
        return Row(*tabs(choices, seated, self._pick), justify=CENTRE, wraps=True)

    def _pick(self, id: str | None) -> None:
        self._seating.pick(self._seat, self._seating.profiles.get(id))

    def _choose_face(self, face: int) -> None:
        known = self._seating.profiles.get(self._seating.players()[self._seat].profile)
        self._chair.picked, self._chair.face = known, face

    def _remove(self) -> Route:
        self._seating.remove(self._seat)
        return Back()


class DealSheet(Screen):
    """Chooses who starts, and the deal number."""

    veil = VEIL

    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    def view(self, room: Room) -> Node:
        seating = self._seating
        starter = _("Drawn by lot")
        if seating.starter is not None:
            starter = short_name(seating.players()[seating.starter].name)
        who, deal = _("Who starts"), _("Deal number")
        note = _("A number gives the same tiles every time, so such a game is not rated.")
        field = TextField("deal", seating.deal, _("A fresh deal"), name=deal, width=270)
        content = Column(
            labelled(who, Stepper("starter", who, starter, self._step, wide=270, cut=True)),
            # With friends far away, nobody may know the deal.
            *(
                ()
                if seating.has_friends
                else (labelled(deal, field), Text(note, theme.NOTE, CENTRE))
            ),
            gap=10,
        )
        return sheet(_("More options"), content, _done_button())

    def focus(self) -> str:
        return "starter"

    def _step(self, step: int) -> None:
        choices = [None, *range(len(self._seating.chairs))]
        self._seating.starter = choices[
            (choices.index(self._seating.starter) + step) % len(choices)
        ]
