"""The keyboard on the screen, for a gamepad or a finger where the system offers none."""

from functools import partial

from game.text.translation import _, language
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, tabs
from game.ui.kit.field import TypeInto
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Back, Room, Screen
from game.ui.widgets.page import VEIL, sheet

# Each page's label, and its letters.
PAGES = {
    "abc": "abcdefghijklmnopqrstuvwxyz-'.ß",
    "äéñ": "áàâãäąçćéèêëęíìîïłñńóòôõöøœśúùûüźż",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "123": "1234567890:/._-+&!?()",
}
KEYS_ACROSS = 10


class Keyboard(Screen):
    """Types into a field's entry. A word begins with a capital unless that is switched off."""

    veil = VEIL

    def __init__(self, route: TypeInto) -> None:
        self._entry, self._name = route.entry, route.name
        usual = "абв" if language() == "ru" else "abc"
        self._page, self._capital = "123" if route.entry.digits else usual, True
        route.entry.select_all()

    def view(self, room: Room) -> Node:
        letters = [
            c.upper() if self._capital and len(c.upper()) == 1 else c for c in PAGES[self._page]
        ]
        keys = [
            Button(f"key.{number}", letter, partial(self._type, letter), counts_clicks=True)
            for number, letter in enumerate(letters)
        ]
        pages = {f"page.{number}": (label, label) for number, label in enumerate(PAGES)}
        capital = partial(setattr, self, "_capital", not self._capital)
        edits = Row(
            Button(
                "capital",
                "",
                capital,
                "up",
                self._capital,
                name=_("Capital letter"),
                chosen=self._capital,
            ),
            Button("space", _("Space"), partial(self._type, " "), keys=("space",), grow=1),
            Button(
                "erase", _("Erase"), self._erase, "left", keys=("backspace",), counts_clicks=True
            ),
        )
        # Live, so that a screen reader says what the text has become.
        shown = Text(self._entry.text or " ", theme.SUBHEADING, cut=True, live=True)
        content = Column(
            Frame("field-active", shown, pad=(12, 7)),
            Row(*tabs(pages, self._page, partial(setattr, self, "_page")), justify=CENTRE),
            Grid(*keys, gap=5, across=KEYS_ACROSS, justify=0),
            edits,
        )
        done = Button("back", _("Done"), Back, "check", primary=True, width=160, keys=("m",))
        return sheet(self._name, content, done, width=780)

    def focus(self) -> str:
        return "key.0"

    def turn_page(self, step: int) -> None:
        self._page = list(PAGES)[(list(PAGES).index(self._page) + step) % len(PAGES)]

    def _type(self, letter: str) -> None:
        self._entry.insert(letter)
        self._capital = letter in " -"

    def _erase(self) -> None:
        self._entry.erase()
        self._capital = not self._entry.text
