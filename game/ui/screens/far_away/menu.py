"""The menu of a game with friends far away, and the ways to end one early."""

from dataclasses import replace
from functools import partial

from game.play.player import Player
from game.progress.new_game import with_stand_ins
from game.remote.far_game import FarGame
from game.remote.message import Cause
from game.storage.games import Games
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation import routes, starting
from game.ui.navigation.routes import Ask, Choice, cancel
from game.ui.navigation.services import Desktop
from game.ui.table.words.characters import CHARACTERS
from game.ui.widgets.far_away import names_of
from game.ui.widgets.page import VEIL, sheet

STAND_IN_LEVEL = "mason"


def copy_invitation(game: FarGame, seat: int, desktop: Desktop) -> str:
    """Copy a seat's invitation. Returns what to tell the player."""
    if not desktop.copy(game.invitation(seat)):
        return _("The clipboard cannot be used.")
    if seat in game.seats:
        return _("Copied. Keep it to yourself: it gets you back into this game on any computer.")
    return _("Copied. Send it to {name} only, in any chat or mail.").format(
        name=names_of(game, [seat])
    )


def copy_code(game: FarGame, desktop: Desktop) -> str:
    """Copy the latest code. Returns what to tell the player."""
    if not (code := game.code()):
        return _("Your move cannot be saved yet, so it is not sent.")
    if not desktop.copy(code):
        return _("The clipboard cannot be used.")
    return _("Copied. Send the code to {name}, and paste the answer here.").format(
        name=names_of(game)
    )


def finish_here(game: FarGame, games: Games, other_history: bool = False) -> Route:
    """End the play with the friends, and go on with computers in their seats."""
    record, other = game.record, game.agreement.other
    record = replace(record, moves=other.moves) if other and other_history else record
    route = starting.begin(
        games, with_stand_ins(record, Player(CHARACTERS[STAND_IN_LEVEL].name, STAND_IN_LEVEL))
    )
    game.put_away()
    return route


class FarMenu(Screen):
    """It has no way to share the record, which would show the bag."""

    veil = VEIL

    def __init__(self, game: FarGame, games: Games, desktop: Desktop) -> None:
        self._game, self._games, self._desktop = game, games, desktop

    def view(self, room: Room) -> Node:
        game, goes_on = self._game, self._game.awaited is not None
        seats = [n for n, each in enumerate(game.players) if each.far or n == game.seats[0]]
        invitations = [self._invitation_button(seat) for seat in seats if game.can_invite(seat)]
        endings = (
            Button("take over", _("Finish with a computer"), self._ask_to_take_over, "computer"),
            Button("give up", _("Give up"), self._ask_to_give_up, "close"),
        )
        others = Grid(
            Button("rules", _("Rules"), routes.ToRules, "book"),
            Button("settings", _("Settings"), routes.ToSettings, "gear"),
            Button("paste", _("Paste a code"), routes.Paste, "paste"),
            *(invitations if goes_on else ()),
            *(endings if goes_on else ()),
            Button("title", _("Main menu"), routes.ToTitle, "door"),
            cell=270,
            gap=10,
        )
        note = _("You can quit at any time, and come back days later.")
        column = Column(
            Button("resume", _("Back to the table"), Back, "play", primary=True, keys=("m",)),
            others,
            Text(note, theme.NOTE, CENTRE),
            gap=12,
        )
        return sheet(_("Menu"), column, width=700, room=room)

    def focus(self) -> str:
        return "resume"

    def _invitation_button(self, seat: int) -> Node:
        game = self._game
        label = _("Invite {name} again").format(name=names_of(game, [seat]))
        label = _("Copy my own invitation") if seat in game.seats else label
        return Button(
            f"remote.invite.{seat}",
            label,
            lambda: Ask(label, copy_invitation(game, seat, self._desktop)),
            "copy",
        )

    def _ask_to_take_over(self) -> Route:
        text = _(
            "A computer plays for {name}, who will be told. The game goes on here alone, "
            "and no longer counts in your statistics."
        ).format(name=names_of(self._game))
        go_on = Choice("take over", _("Finish here"), partial(finish_here, self._game, self._games))
        return Ask(_("Finish with a computer"), text, (go_on, cancel(primary=True)))

    def _ask_to_give_up(self) -> Route:
        game = self._game
        choices = [
            Choice(
                "give up" if seat == game.seats[0] else f"give up.{seat}",
                _("Give up") if len(game.seats) == 1 else names_of(game, [seat]),
                partial(self._give_up, seat),
            )
            for seat in game.seats
        ]
        text = _("The game ends for everyone, and is a loss for whoever gives up.")
        return Ask(_("Give up?"), text, (*choices, cancel(primary=True)))

    def _give_up(self, seat: int) -> Route:
        self._game.end(Cause.RESIGNED, seat)
        return Back()
