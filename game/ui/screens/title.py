"""The first screen."""

from functools import partial

from game import TITLE, VERSION
from game.i18n import _
from game.session.storage.games import Games
from game.session.storage.settings import SettingsFile
from game.ui.kit import theme
from game.ui.kit.content import Backdrop, Text, picture
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE, END
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.screens import routes, starting
from game.ui.screens.notices import notice
from game.ui.table.characters import TEACHER
from game.ui.table.pieces import face

MENU, WELCOME, GAP = 380, 330, 30


class Title(Screen):
    def __init__(self, games: Games, settings: SettingsFile) -> None:
        self._games, self._settings = games, settings
        self._wants_out = False
        self.resumed()

    def resumed(self) -> None:
        self._latest = self._games.latest()

    def view(self, room: Room) -> Node:
        welcome = None if self._settings.now.welcomed else self._welcome()
        menu = self._menu(room)
        if welcome and room.box.w > (MENU + 2 * (WELCOME + 2 * GAP)) * room.em:
            # The menu stays in the middle.
            middle: Node = Row(welcome, menu, Node(width=WELCOME), gap=GAP, align=END)
        else:
            middle = Row(menu, welcome, gap=GAP, align=END, justify=CENTRE, wraps=True)
        credit = _("An unofficial version of the board game by Michael Schacht")
        line = Text(f"{credit}  ·  {VERSION}", theme.NOTE.tinted(Ink.PLAIN), CENTRE)
        column = Column(
            picture("logo", 640 / room.em**0.8, least=0.5, name=TITLE),
            notice(room),
            Scroll("title", Frame("", middle, pad=(0, 10))),
            Frame("tooltip", line, pad=(24, 7)),
            gap=14,
            align=CENTRE,
            justify=CENTRE,
        )
        return Backdrop("title", Frame("", column, pad=(20, 14)))

    def focus(self) -> str:
        return "quit" if self._wants_out else "continue" if self._latest else "new"

    def back(self) -> None:
        self._wants_out = True

    def _menu(self, room: Room) -> Node:
        games, now, latest = self._games, self._settings.now, self._latest
        resume = partial(starting.resume, games, latest[0]) if latest else None
        daily = partial(starting.daily_deal, games, now)
        first = [
            Button("continue", _("Continue"), resume, "play", primary=True) if latest else None,
            Button("new", _("New game"), routes.ToSetup, "plus", primary=not latest),
            Button("daily", _("Daily deal"), daily, "calendar"),
            Button("puzzles", _("Puzzles"), routes.ToPuzzles, "puzzle"),
        ]
        second = [
            Button("tutorial", _("Tutorial"), partial(starting.tutorial, now), "cap", small=True),
            Button("rules", _("Rules"), routes.ToRules, "book", small=True),
            Button("games", _("Games"), routes.ToGames, "list", small=True),
            Button("statistics", _("Statistics"), routes.ToStatistics, "chart", small=True),
            Button("settings", _("Settings"), routes.ToSettings, "gear", small=True),
            Button("quit", _("Quit"), routes.Quit, "door", small=True),
        ]
        column = Column(
            Grid(*first, cell=150 if room.em > 1.4 else MENU, gap=10),
            Grid(*second, across=2, gap=10),
            gap=10,
        )
        return Frame("panel", column, pad=(38, 34), width=MENU)

    def _welcome(self) -> Node:
        words = Column(
            Text(_("New to the game?"), theme.SUBHEADING),
            Text(_("Learn it at the table, move by move, in five minutes.")),
            gap=4,
            grow=1,
        )
        learn = partial(starting.tutorial, self._settings.now)
        column = Column(
            Row(face(TEACHER, 84), words, gap=14),
            Button("learn", _("Teach me"), learn, "cap", primary=True),
            gap=12,
        )
        return Frame("plaque-active", column, pad=(20, 18), width=WELCOME)
