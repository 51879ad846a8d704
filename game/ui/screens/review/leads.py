"""The graph of expected leads, which both pages of a review show."""

from game.session.match import Match
from game.session.player import plaques
from game.session.review import Review
from game.ui.screens.graph import Curve
from game.ui.table.characters import portrait
from game.ui.table.pieces import LINES


def lead_curves(match: Match, review: Review, faces: bool) -> list[Curve]:
    players = match.record.players
    return [
        Curve([each[seat] for each in review.leads], LINES[plaque], portrait(player, seat) * faces)
        for seat, (player, plaque) in enumerate(zip(players, plaques(players), strict=True))
    ]


def lead_span(review: Review) -> tuple[float, float]:
    most = max(abs(lead) for leads in review.leads for lead in leads) // 10 * 10 + 10
    return -most, most
