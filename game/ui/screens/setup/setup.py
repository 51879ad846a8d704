"""Set-up: a gallery of opponents, the seats, and the boards."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.formats.board_file import load_board
from game.formats.parsing import FileError
from game.play.record import Origin
from game.play.tile_names import short_name
from game.progress.career import Career
from game.progress.new_game import new_game
from game.progress.rated_games import why_unrated
from game.progress.rating import suggested_level
from game.remote.addresses import own_relays
from game.remote.post import Post
from game.rules.board import Board
from game.storage.archive_index import ArchiveIndex
from game.storage.boards import Boards
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.storage.settings import SettingsFile
from game.text.translation import _, pgettext
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text, picture
from game.ui.kit.controls import Button, Card, Switch
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, END, Box
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation import starting
from game.ui.navigation.far_routes import ToFarTable
from game.ui.navigation.routes import Ask
from game.ui.screens.setup.board_choice import BoardChoice
from game.ui.screens.setup.opponent_gallery import gallery
from game.ui.screens.setup.seating import Seating, ToDeal, ToSeat
from game.ui.table.paint.pieces import paint_face
from game.ui.table.words.characters import portrait
from game.ui.widgets.far_away import what_relays_see
from game.ui.widgets.labels import rating_text
from game.ui.widgets.page import page

SEAT_SIZE = 92
FRAMELESS_LOOKS = ("", "", "")


class Setup(Screen):
    """The screen for choosing a new game's players and board, and starting it."""

    def __init__(
        self,
        board: Path | None,
        settings: SettingsFile,
        games: Games,
        boards: Boards,
        profiles: Profiles,
        archive_index: ArchiveIndex,
        post: Post,
    ) -> None:
        self._post, self._allows_aids = post, False
        self._settings, self._games, self._archive_index = settings, games, archive_index.refresh()
        self._person: str | None = profiles.current.id
        self._career = archive_index.career()
        self.seating = Seating(settings.now, profiles, suggested_level(self._career.rating))
        self._has_set_rated = False
        self._board_choice = BoardChoice(boards, settings.now.board, board)

    def view(self, room: Room) -> Node:
        seating, players = self.seating, self.seating.players()
        seats = [self._seat_card(seat) for seat in range(len(players))]
        if not seating.full:
            empty = Column(
                picture("seat-empty", SEAT_SIZE),
                Text(_("Add a seat"), theme.NOTE, CENTRE),
                gap=4,
                align=CENTRE,
            )
            seats.append(Card("add", seating.add, empty, FRAMELESS_LOOKS, (0, 2)))
        below = Row(
            _titled(
                pgettext("seats", "At the table"),
                Grid(*seats, cell=90, gap=4, justify=0, across=4),
                420,
            ),
            _titled(_("City"), self._board_choice.view(), 640, self._board_choice.pager()),
            gap=20,
            align=0,
            wraps=True,
        )
        computers = [player.name for player in players if player.level]
        start = _("Start the game")
        if len(players) == 2 and len(computers) == 1:
            start = _("Play {name}").format(name=computers[0])
        rating = self._aids_switch() if seating.has_friends else self._rated_switch()
        privacy = what_relays_see(own_relays(self._settings.now.relays))
        opponents = gallery(seating, self._career)
        if seating.has_friends:
            opponents = Column(opponents, Text(privacy, theme.NOTE, CENTRE, live=True), gap=4)
        invite = seating.seat_a_friend if seating.can_invite else None
        # The switch goes in the foot if it fits, since the foot is always in sight.
        in_foot = room.box.w / room.em > 960
        return page(
            room,
            _("Who will you play?"),
            Column(opponents, below, None if in_foot else rating, gap=12),
            rating if in_foot else None,
            Button("invite", _("Invite a friend"), invite, "far"),
            Button("more", "", partial(ToDeal, seating), "dice", name=_("More options")),
            Button("start", start, self._start, "play", primary=True, width=220),
            width=1200,
        )

    def focus(self) -> str:
        return "start"

    def update(self, seconds: float) -> bool:
        if not (self._archive_index.catch_up(2) and self._archive_index.progress == 1):
            return False
        self._load_career(self._person)
        return True

    def resumed(self) -> None:
        self._board_choice.look()
        people = [
            player.profile
            for player in self.seating.players()
            if player.is_person and not player.far
        ]
        if people and self._person not in people:
            self._load_career(people[0])

    def _load_career(self, person: str | None) -> None:
        """Load the career that the gallery shows: that of a person who sits at the table."""
        self._person = person
        self._career = self._archive_index.career(person) if person else Career((), "", str)
        self.seating.suggested = suggested_level(self._career.rating)

    def _seat_card(self, seat: int) -> Node:
        seating = self.seating
        player, chair = seating.players()[seat], seating.chairs[seat]
        several = sum(each.computer for each in seating.chairs) > 1

        def paint(canvas: Canvas, box: Box) -> None:
            if card.lit or (several and chair is seating.current):
                canvas.sprite("halo", box.centre, box.w / 94, moving=True)
            paint_face(canvas, portrait(player, seat), box.inset(2))
            canvas.sprite(f"marker-{chair.plaque}", box.at(0.88, 0.84), 0.9)
            canvas.frame("button", Box.around(box.at(0.12, 0.86), 24))
            canvas.sprite("pencil", box.at(0.12, 0.86), 0.7)

        name = Text(short_name(player.name), theme.LABEL, CENTRE, cut=True)
        column = Column(Drawing(paint, (SEAT_SIZE, SEAT_SIZE)), name, gap=4, align=CENTRE)
        card = Card(f"seat.{seat}", partial(ToSeat, seating, seat), column, FRAMELESS_LOOKS, (0, 2))
        card.tip = _("Choose who plays here: a person or a computer")
        return card

    def _aids_switch(self) -> Node:
        change, note = (
            partial(setattr, self, "_allows_aids"),
            _("For everyone. The game is not rated."),
        )
        switch = Switch("aids", _("Hints and coach"), self._allows_aids, change, note)
        return Row(switch, justify=END, grow=1)

    def _rated_switch(self) -> Node:
        why, rating, on = self._why_unrated(), self._career.rating, self._wants_rating
        note = why or (rating_text(rating) if rating else _("You have no rating yet."))
        if self._is_first_game and not why:
            note = _("Off for your first game, so that hints cost nothing.")
        change = None if why else self._set_rated
        return Row(Switch("rated", _("Rated"), on and not why, change, note), justify=END, grow=1)

    @property
    def _is_first_game(self) -> bool:
        """Whether Rated is off because the person has never finished a game."""
        return not (self._career.games or self._has_set_rated or self._archive_index.progress < 1)

    @property
    def _wants_rating(self) -> bool:
        return self._settings.now.rated and not self._is_first_game

    def _set_rated(self, rated: bool) -> None:
        self._has_set_rated = True
        self._settings.change(rated=rated)

    def _why_unrated(self) -> str:
        seating, board = self.seating, self._board_choice.board
        if board is None:
            return _("That board's file cannot be used. Start the game to see why.")
        game = new_game(board, seating.players(), 0, seating.number or 0)
        why = why_unrated(replace(game, origin=Origin.FRESH) if seating.number is None else game)
        if not why and self._settings.now.coach:
            return _("Not rated while the coach is on.")
        return why and _(why)

    def _start(self) -> Route:
        seating, chosen = self.seating, self._board_choice.chosen
        board: Board | str = str(chosen)
        if isinstance(chosen, Path):
            try:
                board = load_board(chosen)
            except FileError as error:
                return starting.bad_file(chosen, error)
        if seating.has_friends:
            return self._start_with_friends(board)
        key = chosen.name if isinstance(chosen, Path) else chosen
        players, rated = seating.sit_down(), self._wants_rating and not self._settings.now.coach
        self._settings.change(players=players, starter=seating.starter, board=key)
        game = new_game(board, players, seating.starter, seating.number, rated)
        return starting.begin(self._games, game)

    def _start_with_friends(self, board: Board | str) -> Route:
        seating = self.seating
        if all(chair.computer or chair.far for chair in seating.chairs):
            return Ask(_("Nobody sits here"), _("Give one seat to a person at this computer."))
        players = seating.sit_down()
        return ToFarTable(
            self._post.games.begin(players, seating.starter, board, self._allows_aids)
        )


def _titled(heading: str, content: Node, width: float, aside: Node | None = None) -> Node:
    title = Text(heading, theme.NAME.sized(18), grow=bool(aside))
    return Column(
        Row(title, aside, align=0) if aside else title, content, gap=4, width=width, grow=1
    )
