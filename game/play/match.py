"""A game in progress: its record, its history, and undo."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.play.clock import now
from game.play.player import Player
from game.play.record import Aid, Record
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.play import play
from game.rules.position import Position


class Match:
    """A game in progress, with undo. Each change goes to `save` at once.

    `name` is its file's name. `conclude` may amend the record as the game ends.
    """

    def __init__(
        self,
        record: Record,
        save: Callable[[Record], None] = lambda _record: None,
        name: str = "",
        conclude: Callable[[Record], Record] = lambda record: record,
    ) -> None:
        self.record, self._save, self.name, self._conclude = record, save, name, conclude
        self.positions, self.events = record.replay()
        self._undone: list[Move] = []

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def over(self) -> bool:
        return self.position.table.over or self.record.resigned is not None

    @property
    def mover(self) -> Player:
        return self.record.players[self.position.table.mover]

    def play(self, move: Move) -> tuple[Event, ...]:
        """Play a move, save the game, and return the move's events.

        People's and computers' moves alike are checked by the rules here.
        """
        events = self._advance(move)
        self._undone.clear()
        self.save()
        return events

    @property
    def can_undo(self) -> bool:
        return not self.over and self._last_turn_of_a_person() is not None

    @property
    def can_redo(self) -> bool:
        return not self.over and bool(self._undone)

    def undo(self) -> None:
        """Take back a person's last turn and all that followed. The bag stays as dealt."""
        turn = self._last_turn_of_a_person()
        assert turn is not None
        self._undone[:0] = self.record.moves[turn:]
        self.record = self.record.up_to(turn)
        del self.positions[turn + 1 :], self.events[turn:]
        self.mark(Aid.UNDO)

    def redo(self) -> None:
        """Play again the person's turn that was undone, and the computers' turns after it."""
        self._advance(self._undone.pop(0))
        while self._undone and not self.mover.is_person:
            self._advance(self._undone.pop(0))
        self.save()

    def mark(self, aid: Aid) -> None:
        """Note in the record that an aid was used."""
        self._change(self.record.with_aid(aid))

    def resign(self, seat: int) -> None:
        self._change(self._conclude(replace(self.record, resigned=seat, ended=now())))

    def reset(self, record: Record) -> None:
        """Go on from another state of the same game, which has been saved elsewhere."""
        self.record, (self.positions, self.events) = record, record.replay()

    def unlist(self) -> None:
        """Hide the game from the lists. Its result still counts."""
        self._change(replace(self.record, unlisted=True))

    def note_losses(self, parts: Sequence[Sequence[float]]) -> None:
        """Store a review's losses in the record. `parts` holds them by seat and step.

        Totals that an earlier review noted stay as the player saw them.
        """
        losses = self.record.losses or tuple(round(sum(steps), 1) for steps in parts)
        rounded = tuple(tuple(round(loss, 1) for loss in steps) for steps in parts)
        self._change(replace(self.record, losses=losses, parts=rounded))

    def save(self) -> None:
        self._save(self.record)

    def _change(self, record: Record) -> None:
        self.record = record
        self.save()

    def _advance(self, move: Move) -> tuple[Event, ...]:
        position, events = play(self.position, move)
        self.positions.append(position)
        self.events.append(events)
        self.record = replace(self.record, moves=(*self.record.moves, move), ended=None)
        if position.table.over:
            self.record = self._conclude(replace(self.record, ended=now()))
        return events

    def _last_turn_of_a_person(self) -> int | None:
        players, turns = self.record.players, range(len(self.record.moves))
        return max((turn for turn in turns if players[turn % len(players)].is_person), default=None)
