"""The game's own file browser, since not every system has a file dialog."""

from functools import partial
from pathlib import Path

from game.storage.boards import Boards
from game.storage.file_browser import listing, places
from game.storage.games import Games
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.controls import Button, Card, pager
from game.ui.kit.geometry import CENTRE, clamp
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation import starting
from game.ui.widgets.page import page

ENTRIES_PER_PAGE = 24


class Files(Screen):
    """Browses folders for a record or a board to open."""

    def __init__(self, games: Games, boards: Boards) -> None:
        self._games, self._boards = games, boards
        self._places = places(games.export_folder)
        self._page = 0
        self._enter(next(iter(self._places.values())))

    def view(self, room: Room) -> Node:
        shortcuts = [
            Button(f"place.{number}", _(name), partial(self._enter, path), small=True)
            for number, (name, path) in enumerate(self._places.items())
        ]
        parent = self._folder.parent
        up = partial(self._enter, parent) if parent != self._folder else None
        where = Row(
            Button("up", "", up, "up", name=_("Folder above"), keys=("backspace",)),
            Text(self._folder.name or str(self._folder), theme.SUBHEADING, cut=True, grow=1),
            pager("page", self._page, self._pages, self.turn_page),
            gap=12,
        )
        shown = self._entries[self._page * ENTRIES_PER_PAGE :][:ENTRIES_PER_PAGE]
        cards = [
            Card(
                f"entry.{number}",
                partial(self._enter if is_folder else self._open, path),
                Row(icon("folder" if is_folder else "list"), Text(path.name, cut=True, grow=1)),
                pad=(16, 11),
            )
            for number, (path, is_folder) in enumerate(shown)
        ]
        empty = Text(_("There is no record or board in this folder."), align=CENTRE)
        content = Column(
            Row(*shortcuts, wraps=True),
            where,
            Grid(*cards, cell=300, justify=0, across=3) if cards else empty,
            gap=12,
            grow=1,
        )
        note = Text(_("You can also drop a file on the window."), theme.NOTE)
        return page(
            room, _("Open a file"), content, note, key=f".{hash(self._folder)}.{self._page}"
        )

    def focus(self) -> str:
        return "entry.0" if self._entries else "place.0"

    def turn_page(self, step: int) -> None:
        self._page = int(clamp(self._page + step, 0, self._pages - 1))

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._entries) // ENTRIES_PER_PAGE))

    def _enter(self, folder: Path) -> None:
        self._folder, self._entries, self._page = folder, listing(folder), 0

    def _open(self, path: Path) -> Route:
        return starting.open_file(self._games, self._boards, path)
