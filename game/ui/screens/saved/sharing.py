"""Sharing a game: its record to the clipboard or a file, and its city as a picture.

The question before quitting is here too, since it offers to copy unsaved games.
"""

from collections.abc import Callable
from functools import partial

from game.play.match import Match
from game.play.viewpoint import history_of
from game.progress.rated_games import cost_of_an_aid
from game.storage.disk import true_path
from game.storage.games import Games, record_to_share
from game.storage.save_queue import SaveQueue
from game.text.translation import _, ngettext
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import Ask, AskBeforeQuitting, Choice, Quit, ToSharing, cancel
from game.ui.navigation.services import Desktop
from game.ui.navigation.starting import not_saved_yet
from game.ui.table.paint.postcard import postcard
from game.ui.table.state.shown import shown_at
from game.ui.widgets.page import VEIL, close_button, sheet


class Sharing(Screen):
    """The sheet that copies or saves a game's record, or saves a picture of its city."""

    veil = VEIL

    def __init__(self, route: ToSharing, games: Games, desktop: Desktop) -> None:
        self._record, self._open_match = route.record, route.open_match
        self._games, self._desktop = games, desktop
        self._match: Match | None = None

    def view(self, room: Room) -> Node:
        warning = ""
        if not self._record.finished:
            warning = _("A record shows what is in the bag, so the game will count as assisted.")
            if cost := cost_of_an_aid(self._record):
                warning = f"{warning} {_(cost)}"
        column = Column(
            Text(warning, theme.BODY, CENTRE, live=True) if warning else None,
            Button("copy", _("Copy the record"), partial(self._share_record, self._copy), "copy"),
            Button(
                "export", _("Save the record"), partial(self._share_record, self._save), "export"
            ),
            Button("picture", _("Save a picture of the city"), self._save_picture, "camera"),
            gap=12,
        )
        return sheet(_("Share"), column, close_button(), width=520)

    def focus(self) -> str:
        return "back"

    def _share_record(self, way: Callable[[bytes], Route]) -> Route:
        self._match = self._match or self._open_match()
        if self._match:
            return way(record_to_share(self._match))
        text = _("That game is no longer there. It may be open in another window.")
        return Ask(_("Game not found"), text)

    def _copy(self, data: bytes) -> Route:
        return Ask(_("Copy the record"), _copy_and_report(self._desktop, data))

    def _save(self, data: bytes, suffix: str = ".json") -> Route:
        if not (path := self._games.export(data, suffix)):
            return not_saved_yet(self._games.failure)
        self._desktop.show_folder(folder := true_path(path).parent)
        return Ask(_("Saved"), f"{folder}\n{path.name}")

    def _save_picture(self) -> Route:
        shown = shown_at(history_of(Match(self._record), 0))
        return self._save(postcard(shown), ".png")


def _copy_and_report(desktop: Desktop, data: bytes) -> str:
    if desktop.copy(data.decode()):
        return _("Copied. Under Games, “Paste a game” opens it.")
    return _("The clipboard cannot be used.")


def before_quitting(
    queue: SaveQueue, games: Games, desktop: Desktop, copies: int = 0, outcome: str = ""
) -> Route:
    """Return the route that quits, or a question if something unsaved would be lost.

    Each press on the question's copy button copies the next unsaved game.
    """
    if queue.flush():
        return Quit(sure=True)
    names = list(reversed(games.unsaved))
    leave = Choice("quit", _("Quit anyway"), partial(Quit, sure=True)), cancel(primary=True)
    if not names:
        text = _(
            "Your latest progress or changes could not be saved: {reason}. "
            "If you quit now, they are lost."
        )
        return AskBeforeQuitting(_("Not saved"), text.format(reason=queue.failure), leave)

    def copy() -> Route:
        match = games.unsaved_match(names[copies % len(names)])
        said = _copy_and_report(desktop, record_to_share(match)) if match else ""
        # On Linux the clipboard is emptied when its program ends.
        said = " ".join([said, _("Paste it before you quit.")])
        return before_quitting(queue, games, desktop, copies + 1, said)

    text = ngettext(
        "{count} game could not be saved: {reason}. If you quit now, its last moves are lost.",
        "{count} games could not be saved: {reason}. If you quit now, their last moves are lost.",
        len(names),
    ).format(count=len(names), reason=games.failure)
    if len(queue.waiting) > len(names):
        text = " ".join([text, _("So are your other changes since saving failed.")])
    more = copies and len(names) > 1
    choices = (
        Choice("copy", _("Copy the next record") if more else _("Copy the record"), copy),
        *leave,
    )
    return AskBeforeQuitting(_("Not saved"), f"{text}\n{outcome}".strip(), choices)
