"""Statistics and the rating, derived from finished games."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.ai.names import FIRST_RATINGS, LEVELS, RATINGS
from game.i18n import translatable
from game.rules.position import Position
from game.rules.scoring import scores, winners
from game.session.kinds import kind_of
from game.session.new_game import built_in_key
from game.session.record import Record

FIRST_RATING = RATINGS[LEVELS[0]]
# Between equals the second seat wins about 59% of games.
SECOND_SEAT = 63
# The first games move the rating faster, so that it finds its level.
SETTLING_GAMES, SETTLING_STEP, STEP = 10, 80, 32


def is_rated(record: Record) -> bool:
    return not why_unrated(record)


def why_unrated(record: Record) -> str:
    """A translatable sentence, or nothing."""
    levels = [player.level for player in record.players if player.level]
    if (len(record.players), len(levels)) != (2, 1) or levels[0] not in RATINGS:
        return translatable("Not rated, since it is no duel with a computer.")
    if built_in_key(record) is None:
        return translatable("Not rated, since the board is your own.")
    if not kind_of(record).may_be_rated:
        return translatable("Not rated, since the deal is known.")
    return translatable("Not rated, since an aid was used.") if record.aids else ""


def outcome(record: Record, position: Position) -> tuple[int, ...]:
    """The winners. Whoever gives up loses, and the best of the others wins."""
    if record.resigned is None:
        return winners(position)
    rest = {seat: n for seat, n in enumerate(scores(position)) if seat != record.resigned}
    return tuple(seat for seat, points in rest.items() if points == max(rest.values()))


@dataclass(frozen=True)
class Summary:
    """What lists and statistics need of a game. `seat` is set if it counts for one person."""

    started: str
    names: list[str]
    levels: list[str | None]
    scores: list[int]
    winners: list[int]
    seat: int | None
    label: str
    rated: bool
    assisted: bool
    given_up: bool
    unlisted: bool
    loss_a_move: float | None
    parts_a_move: list[float] | None = None
    against: int | None = None  # the computer's rating, if the record names it

    @classmethod
    def of(cls, record: Record, position: Position | None = None) -> "Summary":
        position = position or record.position()
        kind = kind_of(record)
        seat = record.people[0] if kind.own and len(record.people) == 1 else None
        loss = parts = None
        if seat is not None and record.losses and position.table.over:
            loss = record.losses[seat] / position.table.rounds
            if record.parts:
                parts = [part / position.table.rounds for part in record.parts[seat]]
        return cls(
            started=record.started or "",
            names=[player.name for player in record.players],
            levels=[player.level for player in record.players],
            scores=list(scores(position)),
            winners=list(outcome(record, position)),
            seat=seat,
            label=kind.label,
            rated=is_rated(record),
            assisted=bool(record.aids),
            given_up=record.resigned is not None,
            unlisted=record.unlisted,
            loss_a_move=loss,
            parts_a_move=parts,
            against=max(filter(None, record.ratings), default=None),
        )

    @property
    def won(self) -> bool:
        return self.seat in self.winners

    @property
    def strongest(self) -> str | None:
        return next((level for level in reversed(LEVELS) if level in self.levels), None)


def ratings(games: Iterable[Summary]) -> list[float]:
    """The rating before the first rated game, and after each. `games` are oldest first."""
    history = [float(FIRST_RATING)]
    for game in games:
        if game.rated and game.strongest:
            against = game.against or FIRST_RATINGS[game.strongest]
            edge = history[-1] - against + SECOND_SEAT * (1 if game.seat else -1)
            expected = 1 / (1 + 10 ** (-edge / 400))
            step = SETTLING_STEP if len(history) <= SETTLING_GAMES else STEP
            history.append(history[-1] + step * (game.won / len(game.winners) - expected))
    return history


def nearest_level(rating: float) -> str:
    return min(LEVELS, key=lambda level: abs(RATINGS[level] - rating))


@dataclass(frozen=True)
class Statistics:
    """`tally` maps the strongest opponent and the table size to wins and games."""

    games: int
    wins: int
    tally: dict[tuple[str | None, int], tuple[int, int]]
    best: dict[int, int]
    losses: list[float]
    parts: list[list[float]]
    ratings: list[float]

    def against(self, level: str) -> tuple[int, int]:
        """Wins and games at every table where that level was the strongest."""
        cells = [cell for (strongest, _size), cell in self.tally.items() if strongest == level]
        return sum(wins for wins, _games in cells), sum(games for _wins, games in cells)

    @classmethod
    def of(cls, games: list[Summary]) -> "Statistics":
        tally: dict[tuple[str | None, int], tuple[int, int]] = {}
        best: dict[int, int] = {}
        for game in games:
            if game.seat is not None:
                size = len(game.names)
                wins, count = tally.get((game.strongest, size), (0, 0))
                tally[game.strongest, size] = wins + game.won, count + 1
                best[size] = max(best.get(size, 0), game.scores[game.seat])
        wins, count = (sum(cell[part] for cell in tally.values()) for part in (0, 1))
        losses = [game.loss_a_move for game in games if game.loss_a_move is not None]
        parts = [game.parts_a_move for game in games if game.parts_a_move]
        return cls(count, wins, tally, best, losses, parts, ratings(games))
