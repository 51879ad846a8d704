"""The table before any move of a reviewed game, with the move made and the better one."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.i18n import _
from game.session.advice import reason
from game.session.match import Match
from game.session.new_game import played_on
from game.session.review import NOTICEABLE, Review
from game.ui import theme
from game.ui.characters import short
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box, clamp
from game.ui.scene import Scene
from game.ui.scenes.lead_graph import Graph, lead_span
from game.ui.scenes.paper import paint_curve
from game.ui.table import layout, move_card
from game.ui.table.paint_table import paint_ribbon, paint_table
from game.ui.table.shown import shown_at
from game.ui.table.wording import next_name
from game.ui.words import decimal

if TYPE_CHECKING:
    from game.ui.app import App

STRIP = Box(48, 674, 256, 42)
GRAPH = STRIP.inset(10, 5)


class ReviewTable(Scene):
    def __init__(self, app: "App", match: Match, review: Review, turn: int) -> None:
        super().__init__(app)
        self._match, self._review = match, review
        self._go_to(turn)

    def controls(self) -> list[Control]:
        row, moves = layout.BUTTONS, len(self._review.losses)
        arrows = Box(8, 679, 34, 33), Box(310, 679, 34, 33)
        return [
            Button("summary", row.part(0, 0, 96, row.h), self.back, _("Summary"), size=15),
            Button(
                "play on",
                row.part(100, 0, 164, row.h),
                self._play_on,
                _("Play on from here"),
                size=15,
            ),
            Graph(
                "graph",
                GRAPH,
                focusable=False,
                choose=lambda share: self._go_to(round(share * moves)),
            ),
            Button("earlier", arrows[0], partial(self.scroll, -1), icon="left", focusable=False),
            Button("later", arrows[1], partial(self.scroll, 1), icon="right", focusable=False),
        ]

    def shortcut(self, key: int, mod: int) -> bool:
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -99, pygame.K_END: 99}
        self.scroll(steps.get(key, 0))
        return key in steps

    def scroll(self, lines: int) -> None:
        self._go_to(self.turn + lines)

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        shown, review, turn = self._shown, self._review, self.turn
        played, best, loss = self._match.record.moves[turn], review.best[turn], review.losses[turn]
        paint_table(canvas, shown)
        move_card.paint_played(canvas, shown, played)
        rows = [
            (_("Played, and framed on the table"), played, loss if loss >= NOTICEABLE else None)
        ]
        if loss >= NOTICEABLE:
            rows.append((_("Better, shown by the arrows"), best, None))
            sentence = _("{name} gave away {loss} points with this move.")
        else:
            sentence = _("{name} found the best move.")
        box = move_card.card_box(shown.table, [played, best], 20 + 66 * len(rows) + 46)
        canvas.frame("plaque-active", box)
        for index, (label, move, behind) in enumerate(rows):
            canvas.text(label, box.row(10 + 66 * index, 22, 18), theme.ASIDE, LEFT)
            row = box.row(30 + 66 * index, move_card.ROW, 14)
            move_card.paint_move_row(canvas, row, shown.table, move, behind)
        why = reason(self._match.positions[turn].view(), rows[-1][1], next_name(shown))
        canvas.text(why, box.row(-58, 48, 18), theme.BODY.sized(16), LEFT)
        if loss >= NOTICEABLE:
            move_card.point_out(canvas, shown, best, built=best[:3] == played[:3])
        name = short(shown.players[shown.viewer].name)
        paint_ribbon(canvas, sentence.format(name=name, loss=decimal(loss)), None)

        canvas.frame("plaque", STRIP)
        for seat, plaque in enumerate(shown.plaques):
            leads = [each[seat] for each in review.leads]
            paint_curve(canvas, GRAPH, lead_span(review), leads, theme.LINES[plaque])
        canvas.fill(GRAPH.part(GRAPH.w * turn / len(review.losses), 0, 2, GRAPH.h), theme.RED)

    def _go_to(self, turn: int) -> None:
        self.turn = int(clamp(turn, 0, len(self._review.losses) - 1))
        mover = self._match.positions[self.turn].table.mover
        self._shown = replace(shown_at(self._match, self.turn, mover, [mover]), marks=())

    def _play_on(self) -> None:
        self.app.go.begin(played_on(self._match.record, self.turn))
