"""The record of a game: its set-up and its moves. Positions are derived from it."""

import os
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce
from hashlib import sha256
from typing import NamedTuple

from game.play.player import Player
from game.rules.board import Board
from game.rules.deal import Deal, start
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.play import after, play
from game.rules.position import Position
from game.rules.table import turns_in_game
from game.text.normalising import fold


class Origin(StrEnum):
    """Where the deal came from. game.play.kinds says what follows from it."""

    FRESH = "fresh"
    NUMBERED = "numbered"
    DAILY = "daily"
    DAILY_AGAIN = "daily again"
    CHALLENGE = "challenge"
    IMPORTED = "imported"
    PLAYED_ON = "played on"
    FAR_AWAY = "far away"
    FAR_AWAY_WITH_AIDS = "far away with aids"


class Aid(StrEnum):
    """A kind of help that makes a game count as assisted."""

    HINT = "hint"
    UNDO = "undo"
    COACH = "coach"
    # The bag could be known: from the record, or from another game on the same deal.
    RECORD = "record"


class RatingTerms(NamedTuple):
    """How a rated game is to be rated: each seat's worth, and a deviation for the table's luck."""

    seats: tuple[int, ...]
    deviation: int


def new_id() -> str:
    return os.urandom(8).hex()


def digest(*words: str) -> str:
    """Hash the words to 16 hexadecimal digits."""
    return sha256("\n".join(words).encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Record:
    """Everything that is stored about one game.

    `source` is the data that it was read from, kept for the keys that we do not know.
    """

    board: Board
    players: tuple[Player, ...]
    deal: Deal
    moves: tuple[Move, ...] = ()
    number: int | None = None
    id: str | None = None
    started: str | None = None
    ended: str | None = None
    order: int | None = None  # takes the place of `ended` in sorting, where the clock was behind
    origin: Origin | None = None
    challenge: str | None = None
    imported: str | None = None  # a digest of the file that it came from
    aids: tuple[Aid, ...] = ()
    rated: bool | None = None
    ratings: tuple[int | None, ...] = ()  # each computer's rating when the game began
    terms: RatingTerms | None = None
    resigned: int | None = None
    losses: tuple[float, ...] = ()
    parts: tuple[tuple[float, ...], ...] = ()
    unlisted: bool = False
    source: dict[str, object] = field(default_factory=dict, compare=False)

    @property
    def people(self) -> list[int]:
        """The seats that people play at this computer."""
        return [seat for seat, each in enumerate(self.players) if each.is_person and not each.far]

    @property
    def identity(self) -> str:
        """The game's id or, if it has none, a digest that all copies of it share."""
        names = (player.name for player in self.players)
        return self.id or digest(self.started or "", *names, *map(str, self.deal.tiles))

    @property
    def deal_digest(self) -> str:
        """A digest of the deal, the same for all games with these tiles in this order."""
        return digest(*map(str, self.deal.tiles))

    @property
    def finished(self) -> bool:
        return self.resigned is not None or len(self.moves) == turns_in_game(len(self.players))

    def continues(self, earlier: "Record") -> bool:
        """Whether this is the same game as `earlier`, with the same moves and perhaps more."""
        mine, theirs = (
            (each.board, each.deal, [player.name for player in each.players])
            for each in (self, earlier)
        )
        return mine == theirs and self.moves[: len(earlier.moves)] == earlier.moves

    def with_aid(self, aid: Aid) -> "Record":
        return replace(self, aids=tuple(sorted({*self.aids, aid})))

    def listed(self) -> "Record":
        """A copy of the record without the `unlisted` mark."""
        source = {key: value for key, value in self.source.items() if fold(key) != "unlisted"}
        return replace(self, unlisted=False, source=source)

    def start(self) -> Position:
        """The position before the first move."""
        return start(self.board, len(self.players), self.deal)

    def replay(self) -> tuple[list[Position], list[tuple[Event, ...]]]:
        """Replay the game. Returns the positions, from first to last, and each move's events."""
        positions, events = [self.start()], []
        for move in self.moves:
            position, happened = play(positions[-1], move)
            positions.append(position)
            events.append(happened)
        return positions, events

    def position(self) -> Position:
        """The position after the last move, found by replaying the game."""
        return reduce(after, self.moves, self.start())

    def up_to(self, count: int) -> "Record":
        """The game as it stood after that many moves, without notes on the later ones."""
        source: dict[str, object] = {}
        for key, value in self.source.items():
            if fold(key) == "moves" and isinstance(value, list):
                source[key] = value[:count]
            elif fold(key) not in ("resigned", "losses", "parts", "ended", "order"):
                source[key] = value
        earlier = replace(self, moves=self.moves[:count], source=source)
        return replace(earlier, resigned=None, ended=None, order=None, losses=(), parts=()).listed()
