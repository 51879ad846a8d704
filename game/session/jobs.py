"""What the thinker can be asked. The answers are worked out in game.session.work."""

from dataclasses import dataclass

from game.rules.moves import Move
from game.rules.position import View
from game.session.record import Record

# A seed taken from the deal would tell an opponent something, so all games share this one.
SEED = 0


@dataclass(frozen=True)
class Choose:
    """Answered by a Move."""

    level: str
    view: View


@dataclass(frozen=True)
class Advise:
    """Answered by a list of Estimates, best first."""

    view: View
    played: Move | None = None


@dataclass(frozen=True)
class ReviewGame:
    """Answered by a Review."""

    record: Record


@dataclass(frozen=True)
class StandIn:
    """The architect plays the record's deal from this seat. Answered by the final scores."""

    record: Record
    seat: int


Job = Choose | Advise | ReviewGame | StandIn
