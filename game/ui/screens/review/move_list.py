"""The list of a reviewed game's moves."""

from functools import partial

from game.play.viewpoint import history_of
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.layout import Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back
from game.ui.navigation.routes import ToReviewedMoves
from game.ui.widgets.grade_badges import badge, grade_name
from game.ui.widgets.ledger import FIGURES_WIDTH, Entry, amount
from game.ui.widgets.move_list import MoveList


class ReviewedMoves(MoveList):
    """Lists every move of a reviewed game with its grade. A click goes to that move."""

    bound = True

    def __init__(self, route: ToReviewedMoves) -> None:
        turns = range(len(route.review.verdicts))
        super().__init__(history_of(route.match, 0), turns, _("All moves"), route.turn)
        self._route = route

    def row(self, turn: int) -> Node:
        verdict = self._route.review.verdicts[turn]
        words = Row(
            badge(verdict.grade),
            Text(grade_name(verdict.grade), theme.LABEL.sized(15), grow=1),
            amount(-verdict.loss) if verdict.slipped else Node(width=FIGURES_WIDTH - 6),
            gap=8,
            width=184,
        )
        content, go = Row(self.move(turn, name_width=100), words, gap=10), partial(self._go, turn)
        return Entry(f"move.{turn}", go, content, (6, 5), chosen=turn == self._route.turn)

    def _go(self, turn: int) -> Route:
        self._route.go_to(turn)
        return Back()
