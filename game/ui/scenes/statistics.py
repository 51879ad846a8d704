"""The rating and the statistics."""

from collections.abc import Hashable
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from game.ai.names import LEVELS
from game.i18n import _
from game.rules.position import PLAYER_COUNTS
from game.session.analysis import Analysis
from game.session.progress import Statistics, nearest_level
from game.session.storage.ledger import Ledger
from game.ui import theme
from game.ui.characters import CHARACTERS
from game.ui.controls import Control
from game.ui.drawing.canvas import LEFT, RIGHT, Canvas
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.scenes import paper
from game.ui.scenes.paper import PAGE
from game.ui.words import decimal

if TYPE_CHECKING:
    from game.ui.app import App

RATING, LOSS = PAGE.part(48, 94, 520, 240), PAGE.part(48, 346, 520, 240)
TALLY = PAGE.part(582, 94, 510, 492)
MOST_POINTS = 150
RECENT = 10


class StatisticsScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._ledger = Ledger(app.home, app.games).refresh()
        self._analysis: Analysis | None = None
        self._tried: set[Path] = set()
        self._take_stock()

    def controls(self) -> list[Control]:
        return [paper.back_button(PAGE, self.back)]

    def update(self, seconds: float) -> bool:
        if self._analysis and self._analysis.review.done:
            self._analysis.keep_losses()
            self._analysis, self._ledger = None, self._ledger.refresh()
            self._take_stock()
        busy = self._ledger.catch_up()
        if busy and self._ledger.progress == 1:
            self._take_stock()
        return busy

    def close(self) -> None:
        if self._analysis:
            self._analysis.close()

    def _take_stock(self) -> None:
        """Sum the games up, and review a recent one that was left before its review ended."""
        self.statistics = Statistics.of(self._ledger.summaries())
        if self._analysis:
            return
        for path, game in self._ledger.entries()[: -RECENT - 1 : -1]:
            lacks = game.seat is not None and game.loss_a_move is None and not game.given_up
            if lacks and path not in self._tried:
                self._tried.add(path)
                if match := self.app.games.open(path):
                    self._analysis = Analysis(match, self.app.thinker, with_rival=False)
                    return

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paper.paint_page(canvas, _("Statistics"))
        found, strip = self.statistics, paper.footer(PAGE).part(200, 6, 844, 32)
        rating = found.ratings[-1]
        empty = _("Play one computer on a fresh deal, without aids, to be rated.")
        history = found.ratings if len(found.ratings) > 1 else []
        _paint_graph(canvas, RATING, (_("Your rating"), str(round(rating)), empty), history, 50)
        empty = _("Each finished game is reviewed, and its figure appears here.")
        recent = decimal(fmean(found.losses[-RECENT:])) if found.losses else ""
        _paint_graph(canvas, LOSS, (_("Points lost per move"), recent, empty), found.losses, 1)
        self._paint_tally(canvas)
        if self._ledger.progress < 1:
            paper.paint_progress(canvas, strip, self._ledger.progress)
        else:
            note = _("Games: {games}. Wins: {wins}. The opponent nearest to your rating is {name}.")
            name = CHARACTERS[nearest_level(rating)].name
            canvas.text(
                note.format(games=found.games, wins=found.wins, name=name), strip, theme.BODY, RIGHT
            )

    def _paint_tally(self, canvas: Canvas) -> None:
        found = self.statistics
        canvas.frame("card", TALLY)
        canvas.text(
            _("Wins, by the strongest opponent"), TALLY.row(10, 30, 18), theme.SUBHEADING, LEFT
        )
        rows = [TALLY.row(76 + 51 * index, 51, 18) for index in range(len(LEVELS) + 1)]
        for row, level in zip(rows, LEVELS, strict=False):
            canvas.sprite(f"portrait-{level}", row.at(22, 26), 0.44)
            canvas.text(CHARACTERS[level].name, row.part(52, 6, 110, 22), theme.NAME, LEFT)
            canvas.text(
                _(CHARACTERS[level].title), row.part(52, 27, 110, 18), theme.NOTE.sized(14), LEFT
            )
        canvas.text(_("Best score"), rows[-1].part(4, 0, 150, 51), theme.NAME, LEFT)
        for column, size in enumerate(PLAYER_COUNTS):
            cells = [row.part(168 + 102 * column, 0, 100, row.h) for row in rows]
            heading = _("{count} players").format(count=size)
            canvas.text(
                heading, cells[0]._replace(y=TALLY.y + 48, h=24), theme.LABEL.tinted(theme.SOFT_INK)
            )
            for cell, level in zip(cells, LEVELS, strict=False):
                wins, games = found.tally.get((level, size), (0, 0))
                text = _("{wins} of {games}").format(wins=wins, games=games) if games else "–"
                canvas.text(text, cell, theme.BODY)
            canvas.text(str(found.best.get(size, "–")), cells[-1], theme.NUMBER)
        for row in rows:
            canvas.fill(row.row(0, 1), theme.RULE)


def _paint_graph(
    canvas: Canvas, card: Box, words: tuple[str, str, str], values: list[float], step: int
) -> None:
    heading, figure, empty = words
    canvas.frame("card", card)
    canvas.text(heading, card.part(18, 10, 380, 30), theme.SUBHEADING, LEFT)
    canvas.text(figure, card.row(10, 32, 20), theme.HEADING.sized(28).tinted(theme.RED), RIGHT)
    if not values:
        canvas.text(empty, card.inset(70, 80), theme.NOTE.sized(17))
        return
    box, stride = card.part(62, 60, card.w - 86, card.h - 82), -(-len(values) // MOST_POINTS)
    thinned = [fmean(values[start : start + stride]) for start in range(0, len(values), stride)]
    span = paper.graph_span(thinned, step)
    paper.paint_axis(canvas, box, span)
    paper.paint_curve(canvas, box, span, thinned, theme.RED)
