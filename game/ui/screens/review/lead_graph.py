"""The graph of expected leads, which both pages of a review show."""

from game.learning.review import Review
from game.play.match import Match
from game.play.player import Plaque, plaques
from game.text.numbers import signed
from game.text.translation import _
from game.ui.kit import theme
from game.ui.table.paint.pieces import GRAPH_COLOURS
from game.ui.table.words.characters import portrait
from game.ui.widgets.graph import Curve

# The players' colours for a line on paper.
PEN_COLOURS = {
    Plaque.IVORY: (184, 134, 40),
    Plaque.EBONY: (38, 34, 31),
    Plaque.ROSE: (214, 78, 134),
    Plaque.AQUA: (12, 132, 140),
}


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


def inked_curves(match: Match, review: Review, seat: int) -> list[Curve]:
    """Return the curves as the ledger has them: in inks that show on paper, and with faces."""
    curves = lead_curves(match, review, seat, faces=True)
    if len(curves) == 1:
        return [curves[0]._replace(ink=theme.BLUE, hatched=True)]
    pens = (PEN_COLOURS[plaque] for plaque in plaques(match.record.players))
    return [curve._replace(ink=pen) for curve, pen in zip(curves, pens, strict=True)]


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
