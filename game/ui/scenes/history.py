"""Every move so far, a page at a time."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.i18n import _
from game.session.match import Match
from game.ui import theme
from game.ui.characters import portrait, short
from game.ui.controls import Button, Control, Stepper
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import SCREEN, Box, clamp
from game.ui.scene import Scene
from game.ui.scenes.paper import PAGE_KEYS, footer, paint_panel
from game.ui.table.move_card import ROW, paint_move

if TYPE_CHECKING:
    from game.ui.app import App

PANEL = Box.around(SCREEN.centre, 720, 670)
ROWS = [PANEL.row(112 + (ROW + 3) * index, ROW, 48) for index in range(10)]
MOVE = 316


class History(Scene):
    overlay = True

    def __init__(self, app: "App", match: Match, turns: int) -> None:
        super().__init__(app)
        self._match, self._turns, self._page = match, range(turns)[::-1], 0
        self._pages = max(1, -(-turns // len(ROWS)))

    def controls(self) -> list[Control]:
        label = _("Page {page} of {pages}").format(page=self._page + 1, pages=self._pages)
        return [
            Button("back", footer(PANEL).part(-200, 0, 200, 44), self.back, _("Close"), "", True),
            Stepper("page", footer(PANEL).part(0, 4, 260, 36), label=label, step=self.scroll),
        ]

    def scroll(self, lines: int) -> None:
        self._page = int(clamp(self._page + lines, 0, self._pages - 1))

    def shortcut(self, key: int, mod: int) -> bool:
        self.scroll(PAGE_KEYS.get(key, 0))
        return key in PAGE_KEYS

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_panel(canvas, PANEL, _("All moves so far"))
        if not self._turns:
            canvas.sprite("tile-back", PANEL.at(PANEL.w / 2, 290), alpha=0.5)
            canvas.text(_("No tile has been built yet."), PANEL.row(350, 30), theme.BODY)
            return
        headings, style = ROWS[0]._replace(y=ROWS[0].y - 22, h=20), theme.NOTE
        canvas.text(_("Build"), headings.part(MOVE + 6, 0, 100, 20), style, LEFT)
        canvas.text(_("Take"), headings.part(MOVE + 220, 0, 80, 20), style)
        for row, turn in zip(ROWS, self._turns[self._page * len(ROWS) :], strict=False):
            table, record = self._match.positions[turn].table, self._match.record
            player = record.players[table.mover]
            canvas.frame("card", row)
            text = _("Round {round}").format(round=table.round)
            canvas.text(text, row.part(14, 0, 84, ROW), style, LEFT)
            canvas.sprite(portrait(player, table.mover), row.at(120, ROW / 2), 0.38)
            name = row.part(146, 10, 160, 24)
            canvas.text(short(player.name), name, theme.NAME, LEFT, may_cut=True)
            paint_move(canvas, row.part(MOVE, 0, row.w - MOVE, ROW), table, record.moves[turn])
