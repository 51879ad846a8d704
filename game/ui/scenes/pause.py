"""The menu during a game."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.session.match import Match
from game.session.progress import is_rated
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.scene import Scene
from game.ui.scenes.dialog import Choice, Dialog
from game.ui.scenes.paper import paint_panel

if TYPE_CHECKING:
    from game.ui.app import App

PANEL = Box.around(SCREEN.centre, 420, 590)


class Pause(Scene):
    overlay = True

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match = match

    def controls(self) -> list[Control]:
        go, match = self.app.go, self._match
        may_give_up = len(match.record.people) == 1 and not match.over
        give_up = partial(ask_to_give_up, self.app, match) if may_give_up else None
        entries: tuple[tuple[str, Callable[[], object] | None, str, str], ...] = (
            ("resume", self.back, _("Back to the table"), "play"),
            ("rules", go.rules, _("Rules"), "book"),
            ("settings", go.settings, _("Settings"), "gear"),
            ("keys", go.keys, _("Keys"), "list"),
            ("export", partial(go.export, match.record), _("Export the record"), "export"),
            ("give up", give_up, _("Give up"), "close"),
            ("title", go.title, _("Main menu"), "door"),
        )
        return [
            Button(key, PANEL.row(98 + 56 * index, 44, 52), action, label, icon, primary=not index)
            for index, (key, action, label, icon) in enumerate(entries)
        ]

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_panel(canvas, PANEL, _("Pause"))
        note = _("The game is saved after every move. You can leave and continue later.")
        canvas.text(note, PANEL.row(-92, 56, 52), theme.NOTE)


def ask_to_give_up(app: "App", match: Match) -> None:
    def give_up() -> None:
        match.resign(match.record.people[0])
        app.go.title()

    if is_rated(match.record):
        text = _("This game is rated. Giving up counts as a loss and lowers your rating.")
    else:
        text = _("The game ends here and counts as a loss. It is not rated.")
    choices = Choice(_("Give up"), give_up), Choice(_("Cancel"), primary=True)
    app.push(Dialog(app, _("Give up?"), text, choices))
