"""The guild's challenges. Each is a stored game that reaches its top grade, and a goal."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property

from game.assets import asset
from game.formats.record_file import parse_stored_record
from game.play.kinds import kind_of
from game.play.player import Player, plaques
from game.play.point_sources import point_sources
from game.play.record import Origin, Record
from game.progress.new_game import as_new_game
from game.rules.events import Built, CraneRaised, Event
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.scoring import scores, winners
from game.rules.table import Table, View

MOST_STARS = 3
Events = list[tuple[Event, ...]]


class Measure(StrEnum):
    """The quantity that a challenge's grades are measured by."""

    LEAD = "lead"
    POINTS = "points"
    RIVAL = "rival"
    BEST_TURN = "best turn"
    MATCHES = "matches"
    CRANES = "cranes"
    HAND = "hand"


class Ban(StrEnum):
    """What a challenge forbids the person to use."""

    CRANES = "cranes"
    BUYING = "buying"


def _best_turn(events: Events, seat: int) -> int:
    own = (event for turn in events for event in turn if getattr(event, "seat", None) == seat)
    turns = (e for e in own if isinstance(e, Built | CraneRaised))
    return max((e.build.points if isinstance(e, Built) else e.total for e in turns), default=0)


def _best_rival_score(position: Position, seat: int) -> int:
    return max(points for other, points in enumerate(scores(position)) if other != seat)


def _points_from(name: str) -> Callable[[Position, Events, int], int]:
    return lambda now, events, seat: getattr(point_sources(events, len(now.hidden))[seat], name)


MEASURES: dict[Measure, Callable[[Position, Events, int], int]] = {
    Measure.LEAD: lambda now, _events, seat: scores(now)[seat] - _best_rival_score(now, seat),
    Measure.POINTS: lambda now, _events, seat: scores(now)[seat],
    Measure.RIVAL: lambda now, _events, seat: _best_rival_score(now, seat),
    Measure.BEST_TURN: lambda _now, events, seat: _best_turn(events, seat),
    Measure.MATCHES: _points_from("matches"),
    Measure.CRANES: _points_from("cranes"),
    Measure.HAND: _points_from("hand"),
}


@dataclass(frozen=True)
class Challenge:
    """A set game with a goal, which starts after `given` moves.

    A win earns the first star, and each of the `marks` that is reached earns another.
    """

    id: str
    name: str
    about: str
    measure: Measure
    marks: tuple[int, int]
    ban: Ban | None = None
    given: int = 0

    @cached_property
    def model_game(self) -> Record:
        """The stored game that reaches the top grade."""
        return parse_stored_record(asset(f"challenges/{self.id}.json").read_bytes())

    @property
    def set_moves(self) -> dict[View, Move]:
        """The stored game's moves, which the opponents repeat for as long as the person does.

        So the top grade stays within reach when a release makes an opponent stronger.
        """
        turns = zip(self.model_game.replay()[0], self.model_game.moves, strict=False)
        return {position.view(): move for position, move in turns}

    @property
    def less_is_better(self) -> bool:
        return self.marks[1] < self.marks[0]

    def game(self, person: Player) -> Record:
        """Make the record of a new attempt by that person."""
        proof = self.model_game
        players = [person if each.is_person else each for each in proof.players]
        players = [replace(p, plaque=c) for p, c in zip(players, plaques(players), strict=True)]
        record = Record(proof.board, tuple(players), proof.deal, proof.moves[: self.given])
        return replace(as_new_game(record, Origin.CHALLENGE), challenge=self.id)

    def allows(self, table: Table, move: Move) -> bool:
        """Whether the move keeps to the challenge's ban."""
        if self.ban == Ban.CRANES:
            return move.crane is None
        return not (self.ban == Ban.BUYING and table.price(move.take))

    def figure(self, position: Position, events: Events, seat: int) -> int:
        """The seat's current value of the challenge's measure."""
        return MEASURES[self.measure](position, events, seat)

    def stars(self, record: Record) -> int:
        """The stars that a game earns: 0 unless the person is the sole winner and kept the ban."""
        (positions, events), seat = record.replay(), record.people[0]
        turns = list(zip(positions, record.moves, strict=False))[self.given :]
        kept_ban = all(
            self.allows(now.table, move) for now, move in turns if now.table.mover == seat
        )
        if winners(positions[-1]) != (seat,) or not kept_ban:
            return 0
        figure, sign = self.figure(positions[-1], events, seat), -1 if self.less_is_better else 1
        return 1 + sum(sign * figure >= sign * mark for mark in self.marks)


@cache
def challenges() -> dict[str, Challenge]:
    """Load all challenges, keyed by id and ordered from easy to hard."""
    data = tomllib.loads(asset("challenges/challenges.toml").read_text("utf-8"))
    return {
        id: Challenge(
            id,
            row["name"],
            row["about"],
            Measure(row["measure"]),
            tuple(row["marks"]),
            Ban(row["ban"]) if "ban" in row else None,
            row.get("given", 0),
        )
        for id, row in data.items()
    }


def challenge_of(record: Record) -> Challenge | None:
    """The challenge that a game is an attempt at, or None.

    A later release's challenge is an ordinary game here.
    """
    is_one = kind_of(record).graded and len(record.people) == 1
    return challenges().get(record.challenge or "") if is_one else None


def stars_earned(record: Record) -> int:
    challenge = challenge_of(record)
    return challenge.stars(record) if challenge else 0
