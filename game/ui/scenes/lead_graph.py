"""The graph of expected leads, which both pages of a review show."""

from collections.abc import Callable
from dataclasses import dataclass

from game.session.review import Review
from game.ui.controls import Control
from game.ui.geometry import Point, clamp


@dataclass
class Graph(Control):
    """A click chooses a move, by its share of the way across."""

    choose: Callable[[float], object] = print

    def activate(self, at: Point | None) -> None:
        self.choose(clamp((at[0] - self.box.x) / self.box.w, 0, 1) if at else 0)


def lead_span(review: Review) -> tuple[float, float]:
    most = max(abs(lead) for leads in review.leads for lead in leads) // 10 * 10 + 10
    return -most, most
