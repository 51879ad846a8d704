"""A review's first page: the course of the game, losses and luck, and the costliest moves."""

from functools import partial

from game.i18n import _
from game.session.player import plaques
from game.session.review import Review
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Progress, Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.screens.graph import Graph
from game.ui.screens.page import page, slate
from game.ui.screens.review.leads import lead_curves, lead_span
from game.ui.screens.routes import ToReview, ToReviewedMove
from game.ui.screens.words import decimal
from game.ui.table.characters import ADVISER, portrait
from game.ui.table.pieces import LINES, face

ROUNDS_A_TICK = 3


class ReviewSummary(Screen):
    def __init__(self, route: ToReview) -> None:
        self._analysis, self._own, self._match = route.analysis, route.own, route.analysis.match

    @property
    def review(self) -> Review | None:
        found: Review | None = self._analysis.review.result
        return found

    def view(self, room: Room) -> Node:
        if not (review := self.review):
            waiting = Column(
                face(ADVISER, 130),
                Text(words := _("Clara is going through every move…"), theme.SUBHEADING, CENTRE),
                Progress(self._analysis.review.progress, name=words, width=420),
                gap=18,
                align=CENTRE,
            )
            return page(room, _("Review"), waiting)
        if not (moves := len(review.losses)):
            return page(room, _("Review"), Text(_("No tile has been built yet."), align=CENTRE))
        count = len(self._match.record.players)
        turns = range(0, moves, ROUNDS_A_TICK * count)
        caption = _("Each player's expected lead over the others' average. Click to see a move.")
        graph = Graph(
            lead_curves(self._match, review, faces=True),
            lead_span(review),
            200,
            {turn / moves: str(turn // count + 1) for turn in turns},
            lambda share: self._show(round(share * moves)),
            name=caption,
        )
        note = _(
            "A move gives away what the best one would have gained. Luck is what the draws changed."
        )
        content = Column(
            slate("", Text(caption, theme.NOTE), graph, gap=2),
            Grid(*(self._card(review, seat) for seat in range(count)), cell=230, gap=12),
            Text(note, theme.NOTE, CENTRE),
            gap=12,
        )
        step = Button(
            "step", _("Go through the moves"), partial(self._show, 0), "play", primary=True
        )
        return page(room, _("Review"), content, step)

    def focus(self) -> str:
        return "step" if self.review else "back"

    def update(self, seconds: float) -> bool:
        self._analysis.keep_losses()
        return False

    def close(self) -> None:
        if self._own:
            self._analysis.close()

    def _card(self, review: Review, seat: int) -> Node:
        players = self._match.record.players
        colour = LINES[plaques(players)[seat]]
        line = Drawing(lambda canvas, box: canvas.fill(box, colour, rounded=True), (40, 5))
        name = Text(players[seat].name, theme.SUBHEADING, cut=True, grow=1)
        slips = [
            Button(
                f"move.{turn}",
                _("Round {round}: {loss}").format(
                    round=self._match.positions[turn].table.round,
                    loss=decimal(-review.losses[turn]),
                ),
                partial(self._show, turn),
                small=True,
            )
            for turn in review.costliest(seat)
        ]
        return slate(
            "",
            Row(face(portrait(players[seat], seat), 40), name, line),
            Text(
                _("Points given away: {points}").format(points=round(review.loss(seat))),
                theme.LABEL,
            ),
            Text(
                _("Luck: {points}").format(points=decimal(review.luck[seat], signed=True)),
                theme.LABEL,
            ),
            Text(_("Biggest mistakes") if slips else _("No big mistake"), theme.ASIDE),
            Grid(*slips, cell=140, gap=5),
            gap=3,
        )

    def _show(self, turn: int) -> Route | None:
        return ToReviewedMove(self._match, self.review, turn) if self.review else None
