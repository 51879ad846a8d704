"""The fixed greetings that take the place of a chat. Each is shown in its reader's language."""

from functools import partial

from game.remote.far_game import FarGame
from game.text.locale_formats import with_colon
from game.text.translation import _, translatable
from game.ui.kit.controls import Button
from game.ui.kit.layout import Grid
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.table.words.characters import in_quotes
from game.ui.widgets.far_away import names_of
from game.ui.widgets.page import VEIL, close_button, sheet

# A message holds a greeting's place in this list, so new ones go at its end.
GREETINGS = (
    translatable("Hello, and good luck!"),
    translatable("Well played!"),
    translatable("Ouch!"),
    translatable("I need a moment to think."),
    translatable("I must go. See you later!"),
    translatable("Thanks for the game!"),
)


def last_greeting(game: FarGame) -> str:
    """A friend's latest greeting with their name, or "". One that we do not know is left out."""
    if not game.greeting or game.greeting[1] >= len(GREETINGS):
        return ""
    seat, greeting = game.greeting
    return with_colon(names_of(game, [seat]), in_quotes(_(GREETINGS[greeting])))


class Greetings(Screen):
    """The sheet from which a greeting is sent."""

    veil = VEIL

    def __init__(self, game: FarGame) -> None:
        self._game = game

    def view(self, room: Room) -> Node:
        buttons = (
            Button(f"greeting.{number}", _(words), partial(self._send, number))
            for number, words in enumerate(GREETINGS)
        )
        return sheet(_("Send a greeting"), Grid(*buttons, cell=260), close_button(), width=680)

    def focus(self) -> str:
        return "back"

    def _send(self, greeting: int) -> Route:
        self._game.greet(greeting)
        return Back()
