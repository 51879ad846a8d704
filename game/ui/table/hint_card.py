"""The card with a hint's three moves. A click on one shows it on the table."""

from collections.abc import Hashable
from functools import partial

from game.i18n import _
from game.rules.position import View
from game.session.advice import reason
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.table.aids import Aids
from game.ui.table.move_card import ROW, card_box, paint_headings, paint_move_row, point_out
from game.ui.table.shown import Shown
from game.ui.table.wording import next_name

FIRST_ROW = 108


class HintCard:
    def __init__(self, aids: Aids, view: View) -> None:
        self._aids, self._view = aids, view
        moves = [estimate.move for estimate in aids.hint]
        self.box = card_box(view.table, moves, FIRST_ROW + ROW * len(moves) + 12)

    def controls(self) -> list[Control]:
        rows = [
            Control(("advice", rank), self._row(rank), partial(self._show, rank), sound="click")
            for rank in range(len(self._aids.hint))
        ]
        corner = self.box.part(-42, 10, 28, 28)
        return [*rows, Button("close hint", corner, self._aids.clear, icon="close")]

    def paint(self, canvas: Canvas, shown: Shown, pointed: Hashable) -> None:
        aids, box, view = self._aids, self.box, self._view
        move = aids.hint[aids.rank].move
        canvas.frame("plaque-active", box)
        canvas.text(_("Hint"), box.part(18, 10, 200, 26), theme.SUBHEADING, LEFT)
        why = reason(view, move, next_name(shown))
        canvas.text(why, box.row(38, 50, 18), theme.BODY.sized(16), LEFT)
        paint_headings(canvas, box.row(FIRST_ROW - 19, 17, 14))
        for rank, (each, behind) in enumerate(aids.hint):
            if rank == aids.rank or pointed == ("advice", rank):
                canvas.frame("card-chosen" if rank == aids.rank else "card", self._row(rank))
            paint_move_row(canvas, self._row(rank), view.table, each, behind if rank else None)
        point_out(canvas, shown, move)

    def _row(self, rank: int) -> Box:
        return self.box.row(FIRST_ROW + rank * ROW, ROW, 14)

    def _show(self, rank: int) -> None:
        self._aids.rank = rank
