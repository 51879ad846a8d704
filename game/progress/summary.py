"""The summary of a finished game: what lists, the statistics and the rating need of it."""

from typing import NamedTuple

from game.ai.level_list import FIRST_RATINGS, LEVELS
from game.play.clock import milliseconds
from game.play.kinds import kind_of
from game.play.record import Record
from game.progress.challenges import stars_earned
from game.progress.profile import owners
from game.progress.rated_games import is_rated
from game.progress.rating import FIRST_TERMS
from game.rules.position import Position
from game.rules.scoring import scores, winners


def final_winners(record: Record, position: Position) -> tuple[int, ...]:
    """The winning seats. If someone gave up, they lose and the best of the others wins."""
    if record.resigned is None:
        return winners(position)
    rest = {seat: n for seat, n in enumerate(scores(position)) if seat != record.resigned}
    return tuple(seat for seat, points in rest.items() if points == max(rest.values()))


class Summary(NamedTuple):
    """The facts about a finished game that are kept in the archive's index.

    It holds only what JSON can. `owners`, `levels`, `scores` and `losses` are by seat.
    """

    order: float  # the sort key: as a rule, the game's end in milliseconds
    id: str
    started: str
    owners: list[str | None]  # empty if the game is nobody's here
    scores: list[int]
    winners: list[int]
    resigned: int | None
    levels: list[str | None]
    counts: bool
    assisted: bool
    unlisted: bool
    results: list[list[float]]  # of a rated game: a rating.Result for each opponent
    losses: list[list[float]]  # a move's mean loss and then, if they are known, its parts
    day: int | None  # a daily deal's number
    challenge: str | None
    stars: int
    revealed_deal: str  # the digest of the deal that it gives away, if any
    friends: list[list[str | int] | None]  # by seat: the name and portrait of a friend far away

    @classmethod
    def of(cls, record: Record, position: Position | None = None) -> "Summary":
        """Summarise a record. Passing its final `position` saves replaying it."""
        position, kind = position or record.position(), kind_of(record)
        points, levels = list(scores(position)), [player.level for player in record.players]
        pairs = zip(record.players, owners(record.players), strict=True)
        here = [None if player.far else id for player, id in pairs]
        return cls(
            order=record.order or milliseconds(record.ended or record.started),
            id=record.identity,
            started=record.started or "",
            owners=here if kind.personal and record.people else [],
            scores=points,
            winners=list(final_winners(record, position)),
            resigned=record.resigned,
            levels=levels,
            counts=kind.counts,
            assisted=bool(record.aids),
            unlisted=record.unlisted,
            results=_results(record, points) if is_rated(record) else [],
            losses=_losses(record, position.table.rounds) if position.table.over else [],
            day=record.number if kind.for_the_calendar else None,
            challenge=record.challenge if kind.graded else None,
            stars=stars_earned(record) if kind.graded else 0,
            revealed_deal=record.deal_digest if kind.reveals_deal else "",
            friends=[[p.name, p.portrait or 0] if p.far else None for p in record.players],
        )

    @property
    def strongest(self) -> str | None:
        """The level of the strongest computer in the game, if there is one."""
        return next((level for level in reversed(LEVELS) if level in self.levels), None)

    @property
    def ending(self) -> tuple[object, ...]:
        """A key for this outcome of the game.

        Copies of one file share it. A game that two windows finished has two.
        """
        return self.id, self.order, self.counts, *self.scores


def score_against(points: list[int], resigned: int | None, seat: int, other: int) -> float:
    """Score `seat` against `other`: 1 for finishing ahead, 0.5 for a tie, and otherwise 0."""
    if resigned in (seat, other):
        return resigned == other
    return 0.5 if points[seat] == points[other] else points[seat] > points[other]


def _results(record: Record, points: list[int]) -> list[list[float]]:
    """The fields of a Result for each opponent, whose rating is adjusted for the seats' worth."""
    seat, (edges, deviation) = record.people[0], record.terms or FIRST_TERMS
    ratings = record.ratings or [FIRST_RATINGS.get(p.level or "") for p in record.players]
    return [
        [rating + edge - edges[seat], deviation, score_against(points, record.resigned, seat, n)]
        for n, (rating, edge) in enumerate(zip(ratings, edges, strict=False))
        if rating is not None and n != seat and len(edges) == len(points)
    ]


def _losses(record: Record, moves: int) -> list[list[float]]:
    parts = record.parts or [()] * len(record.losses)
    return [
        [round(each / moves, 3) for each in (loss, *steps)]
        for loss, steps in zip(record.losses, parts, strict=False)
    ]
