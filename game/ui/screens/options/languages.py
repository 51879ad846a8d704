"""The sheet for choosing a language."""

from functools import partial

from game.storage.settings import SettingsFile
from game.text.translation import LANGUAGES, _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Card
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.widgets.page import VEIL, close_button, sheet

CARD_LOOKS = ("card", "card-chosen", "primary")


class Languages(Screen):
    """Lists the languages, each in its own name.

    A choice takes effect at once, and the list stays open, so that a wrong click is easily undone.
    """

    veil = VEIL

    def __init__(self, settings: SettingsFile) -> None:
        self._settings, self._initial_language = settings, settings.now.language

    def view(self, room: Room) -> Node:
        cards = Grid(*(self._card(*each) for each in LANGUAGES.items()), cell=170, across=3)
        content = Column(self._card(None, _("System default")), cards)
        return sheet(_("Language"), content, close_button(), width=720)

    def focus(self) -> str:
        return f"language.{self._initial_language or 'system'}"

    def _card(self, code: str | None, name: str) -> Node:
        choose, chosen = partial(self._settings.change, language=code), self._settings.now.language
        words = Text(name, theme.LABEL.sized(18), CENTRE)
        return Card(
            f"language.{code or 'system'}", choose, words, CARD_LOOKS, chosen=code == chosen
        )
