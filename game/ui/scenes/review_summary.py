"""A review's first page: the course of the game, skill and luck, and the costliest moves."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.i18n import _
from game.session.analysis import Analysis
from game.session.record import plaques
from game.session.review import Review
from game.ui import theme
from game.ui.characters import portrait, short
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.scenes import paper
from game.ui.scenes.lead_graph import Graph, lead_span
from game.ui.scenes.paper import PAGE
from game.ui.scenes.review_table import ReviewTable
from game.ui.words import decimal

if TYPE_CHECKING:
    from game.ui.app import App

GRAPH = PAGE.part(100, 126, 960, 196)


class ReviewSummary(Scene):
    def __init__(self, app: "App", analysis: Analysis, own: bool = False) -> None:
        """With `own`, nothing else waits for the analysis, and it ends with this scene."""
        super().__init__(app)
        self._own = own
        self._analysis, self._match = analysis, analysis.match
        self._lines = [theme.LINES[plaque] for plaque in plaques(self._match.record.players)]
        count = len(self._lines)
        self._cards = PAGE.row(358, 230, 48 + 130 * (count == 2)).columns(count, 14)

    @property
    def review(self) -> Review | None:
        found: Review | None = self._analysis.review.result
        return found

    def controls(self) -> list[Control]:
        review, back = self.review, paper.back_button(PAGE, self.back)
        if not (review and review.losses):
            return [back]
        box = paper.footer(PAGE).part(-300, 0, 300, 44)
        step = Button("step", box, partial(self._show, 0), _("Go through the moves"), "play", True)
        graph = Graph("graph", GRAPH, focusable=False)
        graph.choose = lambda share: self._show(round(share * len(review.losses)))
        controls = [step, graph]
        for seat, card in enumerate(self._cards):
            for rank, turn in enumerate(review.costliest(seat)):
                label = _("Round {round}: {loss}")
                number, loss = (
                    self._match.positions[turn].table.round,
                    decimal(-review.losses[turn]),
                )
                box, show = card.row(120 + 35 * rank, 30, 16), partial(self._show, turn)
                controls.append(
                    Button(turn, box, show, label.format(round=number, loss=loss), size=15)
                )
        return [*controls, back]

    def update(self, seconds: float) -> bool:
        self._analysis.keep_losses()
        return False

    def close(self) -> None:
        if self._own:
            self._analysis.close()

    def shortcut(self, key: int, mod: int) -> bool:
        steps = (
            self.review and self.focus in (None, "step") and key in (pygame.K_LEFT, pygame.K_RIGHT)
        )
        if steps:
            self._show(0 if key == pygame.K_RIGHT else len(self._match.record.moves))
        return bool(steps)

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paper.paint_page(canvas, _("Review"))
        if not (review := self.review):
            canvas.sprite("portrait-architect", PAGE.at(PAGE.w / 2, 240), 1.3)
            canvas.text(_("Clara is going through every move…"), PAGE.row(320, 30), theme.BODY)
            paper.paint_progress(canvas, PAGE.row(370, 32, 320), self._analysis.review.progress)
            return
        players = self._match.record.players
        caption = _("Each player's expected lead over the others' average. Click to see a move.")
        canvas.text(caption, PAGE.row(88, 26, 48), theme.NOTE.sized(16))
        span, ends = lead_span(review), {}
        paper.paint_axis(canvas, GRAPH, span)
        for seat, card in enumerate(self._cards):
            leads = [each[seat] for each in review.leads]
            ends[seat] = paper.paint_curve(canvas, GRAPH, span, leads, self._lines[seat])
            self._paint_card(canvas, card, review, seat)
        y = 0.0
        for seat in sorted(ends, key=ends.__getitem__):
            # Close finishers are pushed apart, so that each face can be seen.
            y = max(ends[seat][1], y + 27)
            canvas.sprite(portrait(players[seat], seat), (GRAPH.right + 18, y), 0.3)
        for turn in range(0, len(review.losses), 3 * len(players)):
            at = GRAPH.at(GRAPH.w * turn / len(review.losses), GRAPH.h + 14)
            text = _("Round {round}") if not turn else "{round}"
            number = self._match.positions[turn].table.round
            canvas.text(text.format(round=number), Box.around(at, 70, 18), theme.NOTE.sized(14))
        if pointed == "graph":
            canvas.fill(Box(self.app.pointer[0], GRAPH.y, 2, GRAPH.h), theme.RED)
        note = _(
            "Skill is the points given away against the best moves. "
            "Luck is what the draws from the bag changed."
        )
        canvas.text(note, paper.footer(PAGE).part(180, 0, 544, 44), theme.NOTE)

    def _paint_card(self, canvas: Canvas, card: Box, review: Review, seat: int) -> None:
        player = self._match.record.players[seat]
        canvas.frame("card", card)
        canvas.sprite(portrait(player, seat), card.at(36, 32), 0.44)
        canvas.text(
            short(player.name),
            card.part(66, 12, card.w - 80, 26),
            theme.SUBHEADING,
            LEFT,
            may_cut=True,
        )
        canvas.fill(card.part(66, 42, 60, 4), self._lines[seat])
        skill = _("Skill {points}").format(points=decimal(-review.loss(seat)))
        luck = _("Luck {points}").format(points=decimal(review.luck[seat], signed=True))
        for box, text in zip(card.row(60, 26, 12).columns(2, 6), (skill, luck), strict=True):
            canvas.text(text, box, theme.NAME.sized(18))
        heading = _("Costliest moves") if review.costliest(seat) else _("No costly move")
        canvas.text(heading, card.row(94, 22, 12), theme.ASIDE)

    def _show(self, turn: int) -> None:
        if self.review and self.review.losses:
            self.app.push(ReviewTable(self.app, self._match, self.review, turn))
