"""The dialog that shows a question or a message over the screen that raised it."""

from functools import partial

from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation.routes import Ask, Choice, Then
from game.ui.widgets.page import VEIL, sheet


class Dialog(Screen):
    """Shows an `Ask`, with a button for each choice. Escape picks the last choice."""

    veil = VEIL

    def __init__(self, ask: Ask) -> None:
        self.ask = ask
        self._choices = ask.choices or [Choice("close", _("Close"), primary=True)]

    def view(self, room: Room) -> Node:
        buttons = [
            Button(each.id, each.label, partial(_choose, each), primary=each.primary, width=150)
            for each in self._choices
        ]
        text = Text(self.ask.text, theme.BODY.sized(18), CENTRE, live=True)
        return sheet(self.ask.heading, text, *buttons, width=660)

    def focus(self) -> str:
        return next((each for each in self._choices if each.primary), self._choices[-1]).id

    def back(self) -> Route:
        return _choose(self._choices[-1])


def _choose(choice: Choice) -> Route:
    return Then(Back(), choice.action() if choice.action else None)
