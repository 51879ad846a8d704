"""The graph of expected leads, which both pages of a review show."""

from game.learning.review import Review
from game.play.match import Match
from game.play.player import plaques
from game.text.numbers import signed
from game.text.translation import _
from game.ui.table.paint.pieces import GRAPH_COLOURS
from game.ui.table.words.characters import portrait
from game.ui.widgets.graph import Curve


def own_seat(match: Match) -> int:
    """Return the seat that a review is about at first: the first person's, or else seat 0."""
    return next(iter(match.record.people), 0)


def lead_curves(match: Match, review: Review, seat: int, faces: bool) -> list[Curve]:
    """Return each player's curve of expected lead.

    With two players only `seat` has one, since the other's would mirror it.
    """
    players = match.record.players
    return [
        Curve(
            [each[n] for each in review.leads], GRAPH_COLOURS[plaque], portrait(player, n) * faces
        )
        for n, (player, plaque) in enumerate(zip(players, plaques(players), strict=True))
        if n == seat or len(players) > 2
    ]


def lead_span(review: Review) -> tuple[float, float]:
    """Return the graph's lowest and highest values: a multiple of ten either side of zero."""
    most = max(abs(lead) for leads in review.leads for lead in leads) // 10 * 10 + 10
    return -most, most


def lead_description(match: Match, review: Review, seat: int) -> str:
    """Return the graph's description for a screen reader."""
    leads = [each[seat] for each in review.leads]
    high, low = (match.positions[leads.index(pick(leads))].table.round for pick in (max, min))
    words = _(
        "The expected lead of {name} starts at {first} and ends at {last}. "
        "It is highest in round {high}, at {most}, and lowest in round {low}, at {least}."
    )
    figures = {"first": leads[0], "last": leads[-1], "most": max(leads), "least": min(leads)}
    rounded = {key: signed(round(value)) for key, value in figures.items()}
    return words.format(name=match.record.players[seat].name, high=high, low=low, **rounded)
