"""The title screen."""

import math
from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game import TITLE, VERSION
from game.play import clock
from game.play.record import Record
from game.play.tile_names import short_name
from game.progress.daily_deals import Day, streak
from game.remote.post import Post
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.text.locale_formats import listed
from game.text.translation import _, ngettext
from game.ui.kit import theme
from game.ui.kit.content import Backdrop, Drawing, Text, icon, picture
from game.ui.kit.controls import Button, Card
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.drawing.sheets import backdrops
from game.ui.kit.geometry import CENTRE, END, Box, moved
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Action, Node, Role, Route
from game.ui.kit.screen import Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.navigation import far_routes, routes, starting
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import TEACHER, portrait
from game.ui.widgets.far_away import whose_turn
from game.ui.widgets.notices import notice

if TYPE_CHECKING:
    from game.remote.far_game import FarGame

MENU_WIDTH, WELCOME_WIDTH, GAP, SIGN_SIZE = 470, 300, 24, 78
# The window's width over the text scale. Below this, the top bar's buttons lose their labels.
MIN_WIDTH_FOR_LABELS = 900
BALLOON_AT = (92, 190)


class Balloon(Node):
    """The balloon that drifts in the sky of the title's picture."""

    def paint(self, canvas: Canvas) -> None:
        (w, h), seconds = backdrops()["title"], canvas.life.seconds
        zoom = max(self.box.w / w, self.box.h / h)
        across = BALLOON_AT[0] - w / 2 + 40 * math.sin(seconds / 7)
        down = BALLOON_AT[1] - h / 2 + 22 * math.sin(seconds / 4.3)
        canvas.sprite("balloon", moved(self.box.centre, across * zoom, down * zoom), zoom)


class Title(Screen):
    """The main menu: continue or start a game, three other ways to play, and a top bar."""

    has_life = True

    def __init__(
        self, games: Games, profiles: Profiles, archive_index: ArchiveIndex, post: Post
    ) -> None:
        self._post = post
        self._games, self._profiles, self._archive_index = games, profiles, archive_index
        self._quit_has_focus = self._has_listed_archive = False
        self._today = clock.today()
        self.resumed()

    def resumed(self) -> None:
        self._latest = self._games.latest(self._profiles.shows_game)
        self._is_up_to_date = False
        self._days: Mapping[date, Day] = {}

    def update(self, seconds: float) -> bool:
        before, self._today = self._today, clock.today()
        return before != self._today

    def idle(self) -> Route | bool:
        """Read a little more of the archive. Doing it here never delays the first frame."""
        if self._is_up_to_date:
            return False
        if not self._has_listed_archive:
            self._has_listed_archive = bool(self._archive_index.refresh())
        elif not self._archive_index.catch_up(4):
            self.resumed()
            self._is_up_to_date, self._days = True, self._archive_index.career().days
            return starting.about_the_new_method(self._profiles, self._archive_index) or True
        return True

    def view(self, room: Room) -> Node:
        welcome = None if self._profiles.current.welcomed else self._welcome()
        menu = self._menu(room)
        if welcome and room.box.w > (MENU_WIDTH + 2 * (WELCOME_WIDTH + 2 * GAP)) * room.em:
            # The menu stays in the middle.
            middle: Node = Row(welcome, menu, Node(width=WELCOME_WIDTH), gap=GAP, align=END)
        else:
            middle = Row(menu, welcome, gap=GAP, align=END, justify=CENTRE, wraps=True)
        credit = _("An unofficial version of the board game by Michael Schacht")
        line = Text(f"{credit}  ·  {VERSION}", theme.NOTE.tinted(Ink.PLAIN), CENTRE)
        column = Column(
            picture("logo", 620 / room.em, least=0.5, name=TITLE),
            notice(room),
            Scroll("title", Frame("", middle, pad=(0, 10))),
            Frame("tooltip", line, pad=(24, 7)),
            gap=12,
            align=CENTRE,
            justify=CENTRE,
            grow=1,
        )
        page = Frame("", Column(self._top_bar(room), column), pad=(16, 12), name=_("Main menu"))
        return Backdrop("title", Balloon(), page)

    def focus(self) -> str:
        return (
            "quit"
            if self._quit_has_focus
            else "continue"
            if self._latest or self._far_game
            else "new"
        )

    def back(self) -> None:
        self._quit_has_focus = True

    @property
    def _far_game(self) -> "FarGame | None":
        """The game with friends that the main button opens: one that calls us, or the only kind."""
        games = self._post.listed_for(self._profiles)
        return games[0] if games and (games[0].calls_us or not self._latest) else None

    def _top_bar(self, room: Room) -> Node:
        def button(id: str, name: str, action: Action, symbol: str) -> Node:
            label = name if room.box.w / room.em > MIN_WIDTH_FOR_LABELS else ""
            return Button(id, label, action, symbol, small=True, name=name)

        profile = self._profiles.current
        who = Row(
            face(portrait(profile.player, 0), 30),
            Text(short_name(profile.called), theme.LABEL),
            icon("people"),
        )
        change = _("Change the player")
        chip = Card("players", routes.ToPlayers, who, ("button", "button-hover", ""), (10, 3))
        chip.role, chip.tip, chip.name = Role.BUTTON, change, f"{profile.called}. {change}"
        return Row(
            chip,
            button("statistics", _("Statistics"), routes.ToStatistics, "chart"),
            button("games", _("Games"), routes.ToGames, "list"),
            Node(grow=1),
            button("rules", _("How to play"), routes.ToRules, "book"),
            button("settings", _("Settings"), routes.ToSettings, "gear"),
            Button("quit", "", routes.Quit, "door", name=_("Quit")),
            align=None,
        )

    def _menu(self, room: Room) -> Node:
        latest = self._latest
        resume = partial(starting.resume, self._games, latest[0]) if latest else None
        main = self._continue_button(latest[1], resume) if latest else None
        if far := self._far_game:
            main = Button(
                "continue",
                whose_turn(far),
                partial(far_routes.ToFarTable, far),
                "far",
                primary=True,
            )
        first = [main, Button("new", _("New game"), routes.ToSetup, "plus", primary=not main)]
        places = Grid(
            _mode_card("guild", _("The guild"), routes.ToGuild, room),
            self._daily_card(room),
            _mode_card("puzzles", _("Puzzles"), routes.ToPuzzles, room),
            gap=8,
        )
        column = Column(
            Grid(*first, cell=150 if room.em > 1.4 else MENU_WIDTH, gap=10), places, gap=14
        )
        return Frame("panel", column, pad=(36, 32), width=MENU_WIDTH)

    def _daily_card(self, room: Room) -> Node:
        """With a tick once today's deal is done, and the streak beneath it."""
        is_done, count = self._today in self._days, streak(self._days, self._today)
        words = ngettext("{count} day in a row", "{count} days in a row", count).format(count=count)
        flame = Row(icon("flame", 16), Text(words, theme.SMALL, CENTRE), gap=3) if count else None
        figure = "" if is_done else str(self._today.day)
        card = _mode_card("daily", _("Daily deal"), routes.ToCalendar, room, figure, is_done, flame)
        card.tip = _("You have played today's deal.") if is_done else None
        return card

    def _continue_button(self, game: Record, resume: Action | None) -> Node:
        game, own = self._profiles.with_current_names(game), self._profiles.current.id
        others = listed(
            short_name(p.name)
            for p in game.players
            if self._profiles.resolve_id(p.profile or "") != own
        )
        round = _("Round {round}").format(round=len(game.moves) // len(game.players) + 1)
        button = Button("continue", _("Continue"), resume, "play", primary=True)
        button.tip = f"{others} · {round}"
        return button

    def _welcome(self) -> Node:
        profile = self._profiles.current
        begun = bool(profile.lesson)
        words = Column(
            Text(_("New to the game?"), theme.SUBHEADING, live=True),
            Text(_("Learn it at the table, move by move, in five minutes."), live=True),
            gap=4,
            grow=1,
        )
        label = _("Go on learning") if begun else _("Teach me")
        column = Column(
            Row(face(TEACHER, 72), words, gap=12),
            Button("learn", label, partial(starting.tutorial, profile), "cap", primary=True),
            gap=12,
        )
        return Frame("plaque-active", column, pad=(18, 16), width=WELCOME_WIDTH)


def _mode_card(
    id: str,
    name: str,
    action: Action,
    room: Room,
    figure: str = "",
    ticked: bool = False,
    note: Node | None = None,
) -> Node:
    def paint(canvas: Canvas, box: Box) -> None:
        zoom = box.w / 96
        canvas.sprite(f"sign-{id}", box.centre, zoom)
        if ticked:
            tick = [box.at(0.33, 0.6), box.at(0.46, 0.73), box.at(0.68, 0.44)]
            canvas.line(tick, theme.GREEN, 8 * zoom)
        if figure:
            style = theme.NUMBER.exactly(round(40 * zoom)).tinted(theme.BROWN)
            canvas.label(figure, moved(box.centre, 0, 8 * zoom), style)

    size = SIGN_SIZE / room.em**0.5
    column = Column(
        Drawing(paint, (size, size)), Text(name, theme.NAME, CENTRE), note, gap=4, align=CENTRE
    )
    return Card(id, action, column, ("card", "card-chosen", ""), (6, 10), role=Role.BUTTON)
