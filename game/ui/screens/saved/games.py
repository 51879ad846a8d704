"""The screen that lists the saved games."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.learning.analysis import Analyse
from game.play.record import Record
from game.progress.rated_games import is_rated, removing_is_giving_up
from game.progress.summary import Summary
from game.remote.post import Post
from game.rules.table import Table
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.text.numbers import date_and_time
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Progress, Text, picture
from game.ui.kit.controls import Button, pager
from game.ui.kit.geometry import CENTRE, END, clamp
from game.ui.kit.layout import Column, Grid, Row, spring
from game.ui.kit.node import Node, Route
from game.ui.kit.outline import words_of
from game.ui.kit.screen import Room, Screen
from game.ui.navigation import far_routes, routes, starting
from game.ui.navigation.routes import Ask, Choice, cancel
from game.ui.table.paint.miniature import small_city
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import portrait
from game.ui.widgets.far_away import names_of, whose_turn
from game.ui.widgets.labels import heading_with_player, kind_words
from game.ui.widgets.ledger import Ruled, ledger, lies_open, line
from game.ui.widgets.page import page
from game.ui.widgets.tabs import tab_bar

if TYPE_CHECKING:
    from game.remote.far_game import FarGame

GAMES_PER_PAGE, GAMES_PER_FRAME = 6, 1


class Listed(NamedTuple):
    """A saved game that has been read, with what its card shows."""

    path: Path
    record: Record
    summary: Summary
    table: Table
    far: "FarGame | None" = None


class GamesScreen(Screen):
    """Lists the unfinished or the finished games, to continue, review, share or remove."""

    def __init__(
        self,
        games: Games,
        profiles: Profiles,
        archive_index: ArchiveIndex,
        analyse: Analyse,
        post: Post,
    ) -> None:
        self._games, self._archive_index, self._analyse = games, archive_index, analyse
        self._post, self._post_changes = post, post.changes
        self._profiles, self._page = profiles, 0
        archive_index.refresh()
        self._choose_list(
            finished=not (games.latest(profiles.shows_game) or post.listed_for(profiles))
        )

    def view(self, room: Room) -> Node:
        kinds = {"unfinished": (_("Unfinished"), False), "finished": (_("Finished"), True)}
        pad = 11 if lies_open(room) else 3
        cards = [self._card(number, game, pad) for number, game in enumerate(self._listed)]
        half = GAMES_PER_PAGE // 2 if lies_open(room) else GAMES_PER_PAGE
        left = Ruled(*cards[:half]) if cards else self._empty()
        reading = self._finished and self._archive_index.progress < 1
        progress = Progress(self._archive_index.progress, name=_("Reading the games"), width=160)
        return page(
            room,
            heading_with_player(_("Games"), self._profiles),
            ledger(room, left, Ruled(*cards[half:], grow=1), f".{self._finished}.{self._page}"),
            progress if reading else None,
            pager("page", self._page, self._pages, self.turn_page),
            Button("open", _("Open a file"), routes.ToFiles, "open", keys=("command+o",)),
            Button("paste", _("Paste a game"), routes.Paste, "paste", keys=("command+v",)),
            tabs=tab_bar(kinds, self._finished, self._choose_list),
        )

    def focus(self) -> str:
        return "game.0" if self._listed else "new"

    def update(self, seconds: float) -> bool:
        busy = self._archive_index.catch_up(GAMES_PER_FRAME)
        before, self._post_changes = self._post_changes, self._post.changes
        if (busy and self._archive_index.progress == 1) or before != self._post_changes:
            self.resumed()
        return self._read_some() or busy or before != self._post_changes

    def resumed(self) -> None:
        self._archive_index.refresh()
        self._paths: list[Path | FarGame]
        if self._finished:
            self._paths = [
                self._archive_index.path_of(name) for name, _game in self._archive_index.listed()
            ]
        else:
            here = filter(self._is_shown, self._games.unfinished())
            self._paths = [*self._post.listed_for(self._profiles), *here]
        self.turn_page(0)

    def turn_page(self, step: int) -> None:
        self._page = int(clamp(self._page + step, 0, self._pages - 1))
        self._listed: list[Listed] = []
        self._unread = self._paths[self._page * GAMES_PER_PAGE :][:GAMES_PER_PAGE]
        self._read_some()

    def _is_shown(self, path: Path) -> bool:
        """Return whether a saved game belongs in the current player's list.

        Only its header is read, since reading every game would stall the window.
        """
        return self._profiles.shows_game(self._games.header(path))

    def _read_some(self) -> bool:
        """Read the page's next few games. Returns whether any were left to read.

        Reading a game replays it, and a whole page at once would stall the window.
        """
        paths, self._unread = self._unread[:GAMES_PER_FRAME], self._unread[GAMES_PER_FRAME:]
        for each in paths:
            path, far = (each, None) if isinstance(each, Path) else (Path(each.file_name), each)
            if record := far.record if far else self._games.load(path):
                record = self._profiles.with_current_names(record)
                position = record.position()
                self._listed.append(
                    Listed(path, record, Summary.of(record, position), position.table, far)
                )
        return bool(paths)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._paths) // GAMES_PER_PAGE))

    def _choose_list(self, finished: bool) -> None:
        self._finished, self._page = finished, 0
        self.resumed()

    def _empty(self) -> Node:
        text = _("No game has been finished yet.") if self._finished else _("No game is under way.")
        return Column(
            picture("inkwell", 130),
            Text(text, theme.SUBHEADING, CENTRE),
            Button("new", _("New game"), routes.ToSetup, "plus", primary=True),
            gap=16,
            align=CENTRE,
            justify=CENTRE,
            grow=1,
        )

    def _card(self, number: int, game: Listed, pad: float) -> Node:
        id, (path, record, summary, table, far) = f"game.{number}", game
        when = date_and_time(summary.started)
        top = Row(
            Text(when, theme.LABEL),
            Text(whose_turn(far) if far else kind_words(record), theme.ASIDE.sized(14)),
            wraps=True,
        )
        players = [
            Row(
                face(portrait(player, seat), 38, record.finished and seat in summary.winners),
                Text(str(summary.scores[seat]), theme.NAME),
                Text(player.name, theme.NOTE, cut=True, grow=1),
                gap=5,
            )
            for seat, player in enumerate(record.players)
        ]
        if far:
            main = Button(
                id, _("Continue"), partial(far_routes.ToFarTable, far), "play", small=True
            )
        elif record.finished:
            main = Button(id, _("Review"), partial(self._review, path), "chart", small=True)
        else:
            resume = partial(starting.resume, self._games, path)
            main = Button(id, _("Continue"), resume, "play", small=True)
        standings = (
            f"{each.name}: {n}" for each, n in zip(record.players, summary.scores, strict=True)
        )
        main.description = partial(", ".join, [*standings, words_of(top)])
        share = partial(routes.ToSharing, record, partial(self._games.open, path))
        buttons = Row(
            main,
            None if far else Button(f"{id}.share", "", share, "export", name=_("Share")),
            Button(
                f"{id}.remove", "", partial(self._ask_to_remove, game), "trash", name=_("Remove")
            ),
            justify=END,
            gap=6,
        )
        words = Column(
            top, Grid(*players, across=2, gap=1, justify=0), spring(), buttons, gap=1, grow=1
        )
        return line(Row(small_city(table, 214), words, gap=14, align=None), pad, name=when)

    def _review(self, path: Path) -> Route | None:
        if not (match := self._games.open(path)):
            return None
        return routes.ToReview(self._analyse(match), own=True)

    def _ask_to_remove(self, game: Listed) -> Route:
        if game.far:
            text = _("The game ends for {name} too, who will be told that you have left.")
            text = text.format(name=names_of(game.far)) * (game.far.awaited is not None)
            leave = Choice("remove", _("Remove"), game.far.put_away)
            return Ask(_("Remove the game?"), text, (leave, cancel(primary=True)))
        if removing_is_giving_up(game.record) and is_rated(game.record):
            text = _("This game is rated. Removing it counts as giving up, and lowers your rating.")
        elif removing_is_giving_up(game.record):
            text = _("This is your first try at a daily deal. Removing it counts as giving up.")
        elif game.record.finished:
            text = _("It leaves this list. Its result still counts in your statistics and rating.")
        else:
            text = _("This unfinished game will be gone for good.")
        remove = Choice("remove", _("Remove"), partial(self._games.remove, game.path))
        return Ask(_("Remove the game?"), text, (remove, cancel(primary=True)))
