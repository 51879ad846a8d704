"""The list of a reviewed game's moves."""

from functools import partial

from game.play.viewpoint import history_of
from game.text.numbers import decimal
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Card
from game.ui.kit.geometry import END
from game.ui.kit.layout import Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back
from game.ui.navigation.routes import ToReviewedMoves
from game.ui.widgets.grade_badges import badge, grade_name
from game.ui.widgets.move_list import ROW_LOOKS, MoveList


class ReviewedMoves(MoveList):
    """Lists every move of a reviewed game with its grade. A click goes to that move."""

    def __init__(self, route: ToReviewedMoves) -> None:
        turns = range(len(route.review.verdicts))
        super().__init__(history_of(route.match, 0), turns, _("All moves"), route.turn)
        self._route = route

    def row(self, turn: int) -> Node:
        verdict = self._route.review.verdicts[turn]
        words = Row(
            badge(verdict.grade),
            Text(grade_name(verdict.grade), theme.LABEL.sized(15), grow=1),
            Text(decimal(-verdict.loss) if verdict.slipped else "", theme.NAME, END),
            gap=8,
            width=190,
        )
        content, go = Row(self.move(turn), words, gap=14), partial(self._go, turn)
        return Card(
            f"move.{turn}", go, content, ROW_LOOKS, (12, 3), chosen=turn == self._route.turn
        )

    def _go(self, turn: int) -> Route:
        self._route.go_to(turn)
        return Back()
