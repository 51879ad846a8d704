"""From a pasted invitation or code to its table."""

from collections.abc import Callable

from game.formats.parsing import MAX_NAME, FileError
from game.play.player import Player
from game.play.tile_names import short_name
from game.remote.addresses import relays_for
from game.remote.far_games import FarGames
from game.remote.invitation import Invitation
from game.remote.wire import safe_name
from game.storage.profiles import Profiles
from game.storage.seated_profiles import person_meant, with_profiles
from game.storage.settings import Settings
from game.text.locale_formats import listed, with_colon
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, labelled
from game.ui.kit.entry import Entry
from game.ui.kit.field import TextField
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation.far_routes import ToFarTable, ToJoining
from game.ui.navigation.routes import Ask
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import portrait
from game.ui.widgets.far_away import what_relays_see
from game.ui.widgets.page import VEIL, sheet


def open_lines(games: FarGames, text: str, notify: Callable[[str], None]) -> Route:
    """Take in what a text holds. Returns the route to its game, or to a message."""
    try:
        found = games.open_text(text)
    except FileError as error:
        return Ask(_("That invitation or code cannot be used"), str(error))
    if isinstance(found, Invitation):
        return ToJoining(found)
    game, is_news = found
    if not is_news:
        notify(_("That code is old: it has nothing that this game does not have already."))
    return ToFarTable(game)


class Joining(Screen):
    """Says who invites the player to what, and takes the seat under the name that they confirm."""

    veil = VEIL

    def __init__(
        self, invitation: Invitation, games: FarGames, profiles: Profiles, settings: Settings
    ) -> None:
        self._invitation, self._games, self._profiles = invitation, games, profiles
        self._terms = terms = invitation.agreement.terms
        self._relays, self._seats = (
            relays_for(terms.relays, settings.relays),
            terms.seats_of(invitation.party),
        )
        given = safe_name(invitation.agreement.statement_of(invitation.party).name)
        self._usual = given or profiles.current.name or terms.players[self._seats[0]].name
        self._is_nameless = bool(invitation.party) and not (given or profiles.current.name)
        self._name = Entry(self._usual, MAX_NAME)

    def view(self, room: Room) -> Node:
        terms, is_inviter = self._terms, not self._invitation.party
        players = [
            Column(
                face(portrait(player, seat), 64),
                Text(
                    _("You") if seat in self._seats else player.name, theme.LABEL, CENTRE, cut=True
                ),
                align=CENTRE,
                gap=2,
            )
            for seat, player in enumerate(terms.players)
        ]
        aids = (
            _("Everyone may use hints and the coach.")
            if terms.allows_aids
            else _("No hints and no coach.")
        )
        field = TextField("name", self._name, "", self._join, name=_("Your name"), width=320)
        hosts = listed(each.split("/")[2] for each in self._relays)
        content = Column(
            Grid(*players, cell=90),
            Text(
                f"{with_colon(_('City'), terms.board.name)} · {aids}", theme.BODY, CENTRE, live=True
            ),
            None if is_inviter else labelled(_("Your name"), field),
            Text(what_relays_see(self._relays), theme.NOTE, CENTRE, live=True),
            Text(with_colon(_("Relays"), hosts), theme.NOTE, CENTRE) if hosts else None,
            gap=10,
        )
        inviter = short_name(terms.players[terms.seats_of(0)[0]].name)
        heading = _("{name} invites you to a game").format(name=inviter)
        buttons = (
            Button("back", _("Cancel"), Back, width=150),
            Button("join", _("Join"), self._join, "play", primary=True, width=150),
        )
        return sheet(
            _("Back into your game") if is_inviter else heading, content, *buttons, width=700
        )

    def focus(self) -> str:
        return "name" if self._is_nameless else "join"

    def _join(self) -> Route:
        current = self._profiles.current
        wishes = [self._terms.players[seat] for seat in self._seats]
        if self._invitation.party:
            wishes = [Player(safe_name(self._name.text) or self._usual, None, current.portrait)]
        people: list[Player] = []
        for wish in wishes:
            picked = Player(wish.name, None, wish.portrait, None, current.id)
            people.append(person_meant(picked, people, self._profiles))
        return ToFarTable(
            self._games.join(self._invitation, with_profiles(people, self._profiles, ()))
        )
