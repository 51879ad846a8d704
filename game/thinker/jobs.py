"""What the thinker can be asked. The answers are worked out in game.thinker.handlers."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.rules.moves import Move
from game.rules.position import Position
from game.rules.table import View
from game.thinker.verdict import Option

# A seed taken from the deal would tell an opponent something, so all games share this one.
SEED = 0


@dataclass(frozen=True)
class Choose:
    """Asks for the move that a level would play. Answered by a Move."""

    level: str
    view: View


@dataclass(frozen=True)
class Advise:
    """Asks for a ranking of the moves. Answered by an Advice.

    With `begun`, the first fields of a move, it advises only the best way to finish that.
    """

    view: View
    begun: tuple[Any, ...] = ()
    quick: bool = False


class Advice(NamedTuple):
    """The `moves` to advise, the best first, and the `options` that they can be compared with.

    It is `provisional` if it was quick, where the solver would know better.
    """

    moves: list[Move]
    options: tuple[Option, ...]
    provisional: bool


@dataclass(frozen=True)
class Judge:
    """Asks how good a move is. Answered by a Verdict, with no search if the `best` is known."""

    view: View
    move: Move
    best: Move | None = None


@dataclass(frozen=True)
class ReviewMove:
    """Asks for a review of one position and the move made in it. Answered by a Finding."""

    position: Position
    move: Move | None


@dataclass(frozen=True)
class Foresee:
    """Asks for a forecast. Answered by the events of the move, and of each likely to follow."""

    view: View
    move: Move


@dataclass(frozen=True)
class StandIn:
    """Asks these levels, by seat, to play a whole game in people's places.

    Answered by the final scores.
    """

    start: Position
    levels: tuple[str, ...]


Job = Choose | Advise | Judge | ReviewMove | Foresee | StandIn
