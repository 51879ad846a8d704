"""The list of moves beneath the map."""

from collections.abc import Callable, Hashable
from functools import partial

from game.session.match import Match
from game.session.record import plaques
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box, clamp
from game.ui.table import layout
from game.ui.table.wording import log_line

LINE = layout.LOG.h / layout.LOG_LINES


class Log:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.scrolled_back = 0

    def scroll(self, lines: int) -> None:
        most = max(0, len(self._match.record.moves) - layout.LOG_LINES)
        self.scrolled_back = int(clamp(self.scrolled_back - lines, 0, most))

    def controls(self, turns: int, open_history: Callable[[], None]) -> list[Control]:
        lines = self._lines(turns)
        controls = [Control(("log", n), box, open_history, focusable=False) for n, box in lines]
        if turns > layout.LOG_LINES:
            for step, y in ((-1, 2), (1, 25)):
                box = Box(layout.LOG.right + 1, layout.LOG.y + y, 20, 20)
                action = partial(self.scroll, step)
                controls.append(Arrow(("scroll", step), box, action, focusable=False))
        return controls

    def paint(self, canvas: Canvas, turns: int, pointed: Hashable) -> None:
        for turn, box in self._lines(turns):
            table, move = self._match.positions[turn].table, self._match.record.moves[turn]
            lit = pointed == ("log", turn)
            text = log_line(table, move, self._match.record.players[table.mover].name)
            style = theme.TIP.sized(14).tinted(theme.GLOW if lit else theme.CREAM)
            plaque = plaques(self._match.record.players)[table.mover]
            canvas.sprite(f"dot-{plaque}", box.at(7, LINE / 2), 0.9)
            canvas.text(text, box.part(18, 0, box.w - 18, LINE), style, LEFT, may_cut=True)
            if lit:
                at, angle = layout.plot(table.board, (move.district, move.plot))
                canvas.sprite("tile-glow", at, 0.72)
                canvas.tile(move.tile, at, layout.PLOT + 12, angle)

    def _lines(self, turns: int) -> list[tuple[int, Box]]:
        first = max(0, turns - self.scrolled_back - layout.LOG_LINES)
        shown = range(first, min(turns, first + layout.LOG_LINES))
        return [(turn, layout.LOG.row((turn - first) * LINE, LINE)) for turn in shown]


class Arrow(Button):
    def paint(self, canvas: Canvas, lit: bool) -> None:
        angle = -90 if self.key == ("scroll", -1) else 90
        canvas.sprite("right", self.box.centre, 1 if lit else 0.8, angle)
