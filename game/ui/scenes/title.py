"""The first screen."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from game import VERSION
from game.i18n import _
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

MENU = Box(460, 216, 360, 412)
WELCOME = Box(92, 440, 340, 188)
CREDIT = Box(290, 664, 700, 34)


class Title(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._latest = app.games.latest()
        self._welcome = not app.settings.welcomed

    def controls(self) -> list[Control]:
        go, latest = self.app.go, self._latest
        resume = partial(go.resume, latest[0]) if latest else None
        main = [MENU.row(34 + 58 * index, 48, 38) for index in range(2)]
        rows = [MENU.row(160 + 46 * index, 38, 38) for index in range(5)]
        rules, settings = rows[3].columns(2, 8)
        games, statistics = rows[2].columns(2, 8)
        controls: list[Control] = [
            Button("continue", main[0], resume, _("Continue"), "play", bool(latest), 20),
            Button("new", main[1], go.setup, _("New game"), "plus", not latest, 20),
            Button("tutorial", rows[0], go.tutorial, _("Tutorial"), "cap"),
            Button("daily", rows[1], go.daily, _("Daily deal"), "calendar"),
            Button("games", games, go.games, _("Games"), "list"),
            Button("statistics", statistics, go.statistics, _("Statistics"), "chart"),
            Button("rules", rules, go.rules, _("Rules"), "book"),
            Button("settings", settings, go.settings, _("Settings"), "gear", size=16),
            Button("quit", rows[4], self.app.quit, _("Quit"), "door"),
        ]
        if self._welcome:
            box = WELCOME.row(-58, 40, 24)
            controls.append(Button("learn", box, go.tutorial, _("Teach me"), "cap", primary=True))
        return controls

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        canvas.backdrop("title")
        canvas.sprite("logo", (640, 112))
        canvas.frame("panel", MENU)
        canvas.frame("tooltip", CREDIT)
        credit = _("An unofficial version of the board game by Michael Schacht")
        canvas.text(f"{credit}  ·  {VERSION}", CREDIT.inset(12, 4), theme.TIP)
        if self._welcome:
            canvas.frame("plaque-active", WELCOME)
            canvas.sprite("portrait-apprentice", WELCOME.at(62, 66), 0.88)
            canvas.text(
                _("New to the game?"), WELCOME.part(118, 20, 206, 28), theme.SUBHEADING, LEFT
            )
            invitation = _("Learn it at the table, move by move, in five minutes.")
            canvas.text(
                invitation, WELCOME.part(118, 52, 206, 68), theme.BODY.sized(17), LEFT, top=True
            )

    def back(self) -> None:
        self.focus = "quit"
