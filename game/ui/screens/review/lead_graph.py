"""The graph of expected leads, which both pages of a review show."""

from game.learning.review import Review
from game.play.match import Match
from game.play.player import plaques
from game.text.numbers import signed
from game.text.translation import _
from game.ui.table.paint.pieces import LINES
from game.ui.table.words.characters import portrait
from game.ui.widgets.graph import Curve


def own_seat(match: Match) -> int:
    """From where a review looks at the game, unless another seat is chosen."""
    return next(iter(match.record.people), 0)


def lead_curves(match: Match, review: Review, seat: int, faces: bool) -> list[Curve]:
    """Of two players only that seat has a line, since the other's would mirror it."""
    players = match.record.players
    return [
        Curve([each[n] for each in review.leads], LINES[plaque], portrait(player, n) * faces)
        for n, (player, plaque) in enumerate(zip(players, plaques(players), strict=True))
        if n == seat or len(players) > 2
    ]


def lead_span(review: Review) -> tuple[float, float]:
    most = max(abs(lead) for leads in review.leads for lead in leads) // 10 * 10 + 10
    return -most, most


def lead_told(match: Match, review: Review, seat: int) -> str:
    """The graph, for a listener."""
    leads = [each[seat] for each in review.leads]
    high, low = (match.positions[leads.index(pick(leads))].table.round for pick in (max, min))
    words = _(
        "The expected lead of {name} starts at {first} and ends at {last}. "
        "It is highest in round {high}, at {most}, and lowest in round {low}, at {least}."
    )
    figures = {"first": leads[0], "last": leads[-1], "most": max(leads), "least": min(leads)}
    rounded = {key: signed(round(value)) for key, value in figures.items()}
    return words.format(name=match.record.players[seat].name, high=high, low=low, **rounded)
