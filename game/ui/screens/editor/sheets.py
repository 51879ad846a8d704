"""The editor's sheets: the city's name, and a district's name and crane offers."""

from dataclasses import dataclass, replace
from functools import partial

from game.formats.board_problems import problems_of
from game.formats.parsing import MAX_NAME
from game.rules.board import District, Reward
from game.storage.city_draft import CityDraft
from game.text.normalising import tidy
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, Stepper, labelled
from game.ui.kit.entry import Entry
from game.ui.kit.field import TextField
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.table.words import captions
from game.ui.widgets.page import VEIL, sheet


@dataclass(frozen=True)
class ToCityName(Route):
    """Opens the sheet for the city's name."""

    draft: CityDraft


@dataclass(frozen=True)
class ToDistrict(Route):
    """Opens a district's sheet, with the focus on its name or else on its offers."""

    draft: CityDraft
    number: int
    at_cranes: bool = False


def district_name(district: District) -> str:
    return district.name or _("District with no name")


def _done_button() -> Node:
    return Button("back", _("Done"), Back, "check", primary=True, width=160)


class CityName(Screen):
    """The name is taken over as the sheet closes, so that it is one step to undo."""

    veil = VEIL

    def __init__(self, route: ToCityName) -> None:
        self._draft, self._name = route.draft, Entry(route.draft.board.name, MAX_NAME)

    def view(self, room: Room) -> Node:
        field = TextField("name", self._name, "", Back, name=_("The city's name"))
        return sheet(_("The city's name"), field, _done_button())

    def focus(self) -> str:
        return "name"

    def close(self) -> None:
        self._draft.rename(tidy(self._name.text))


class DistrictSheet(Screen):
    """Says what is wrong with the district while it is being changed."""

    veil = VEIL

    def __init__(self, route: ToDistrict) -> None:
        self._route, self._draft, self._number = route, route.draft, route.number
        self._name = Entry(route.draft.board.districts[route.number].name, MAX_NAME)

    def view(self, room: Room) -> Node:
        board = self._draft.board
        district = replace(board.districts[self._number], name=tidy(self._name.text))
        others = tuple(each for n, each in enumerate(board.districts) if n != self._number)
        # It goes last, where a name that is taken counts against it.
        problems = problems_of(replace(board, districts=(*others, district)))
        content = Column(
            labelled(_("Name"), TextField("name", self._name, "", Back, name=_("Name"), width=300)),
            self._offer(district, Reward.FOUR, _("A crane for 4 points")),
            self._offer(district, Reward.DOUBLE, _("A crane that doubles")),
            *(
                Text(each.text, theme.ASIDE, CENTRE, live=True)
                for each in problems
                if each.district == len(others)
            ),
        )
        return sheet(_("District"), content, _done_button(), width=640)

    def focus(self) -> str:
        return f"offer.{Reward.FOUR}" if self._route.at_cranes else "name"

    def close(self) -> None:
        self._draft.change_district(self._number, name=tidy(self._name.text))

    def _offer(self, district: District, reward: Reward, label: str) -> Node:
        offer, step = district.offer(reward), partial(self._draft.step_offer, self._number, reward)
        value = captions.coins(offer.cost) if offer else _("Not offered")
        return labelled(label, Stepper(f"offer.{reward}", label, value, step, wide=230))
