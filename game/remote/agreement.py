"""What the parties to a game have agreed so far, and how a message adds to that.

Whatever the order in which messages arrive, all who have had them all hold the same agreement.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from game.remote import crypto
from game.remote.message import Cause, Ending, Message, Statement, write_moves
from game.remote.terms import Terms
from game.remote.wire import UnusableError
from game.rules.deal import start
from game.rules.moves import Move
from game.rules.play import IllegalMoveError, play
from game.rules.position import Position
from game.rules.table import turns_in_game
from game.text.translation import _

MOST_SERIAL = 2**16 - 1


@dataclass(frozen=True)
class Agreement:
    """`other` is a second history, if a party has signed two."""

    terms: Terms
    moves: tuple[Move, ...] = ()
    statements: dict[int, Statement] = field(default_factory=dict)
    other: Message | None = None

    @property
    def message(self) -> Message:
        return Message(self.moves, self.statements)

    def statement_of(self, party: int) -> Statement:
        """A party's latest statement, or an empty one if it has not joined."""
        return self.statements.get(party, Statement())

    def endings(self, *causes: Cause) -> dict[int, Ending]:
        """The last words with those causes, by party."""
        return {
            n: each.ending for n, each in self.statements.items() if each.ending.cause in causes
        }

    @property
    def resignation(self) -> Ending | None:
        """The one that counts, which is the earliest."""
        return min(
            self.endings(Cause.RESIGNED).values(), key=lambda e: (e.turn, e.seat), default=None
        )

    @property
    def played(self) -> tuple[Move, ...]:
        """The moves that count. One that crossed a resignation does not."""
        return self.moves[: self.resignation.turn] if self.resignation else self.moves

    @property
    def is_finished(self) -> bool:
        return bool(self.resignation) or len(self.moves) == turns_in_game(len(self.terms.players))

    @property
    def is_broken_off(self) -> bool:
        """Whether play has stopped before the end, since a party has left or signed twice."""
        return not self.is_finished and bool(self.other or self.endings(Cause.LEFT, Cause.FORKED))

    @cached_property
    def position(self) -> Position:
        return _replayed(self.terms, self.played)

    def with_move(self, move: Move, party: int, key: bytes) -> "Agreement":
        """Add one of our own moves, and sign it."""
        assert self.terms.author_of(len(self.moves)) == party
        play(self.position, move)
        return replace(self, moves=(*self.moves, move)).signed(party, key)

    def signed(self, party: int, key: bytes, **changes: Any) -> "Agreement":
        """Sign all the moves, with those changes to our statement."""
        last = self.statement_of(party)
        serial = min(last.serial + 1, MOST_SERIAL)
        statement = last._replace(covers=len(self.moves), serial=serial, **changes)
        signature = crypto.sign(key, self._signed_bytes(party, statement, self.moves))
        signed = statement._replace(signature=signature)
        return replace(self, statements=self.statements | {party: signed})

    def with_message(self, message: Message) -> "Agreement":
        """Add what a message brings. Raises UnusableError if it is forged or illegal."""
        if message == self.message:
            return self
        self._check(message)
        if self.moves[: len(message.moves)] != message.moves[: len(self.moves)]:
            return replace(self, other=self.other or message)
        statements = dict(self.statements)
        for party, new in message.statements.items():
            old = self.statement_of(party)
            if new.rank > old.rank:
                if old.ending.cause and new.ending != old.ending:
                    raise UnusableError(_("It holds moves by someone who had already left."))
                statements[party] = new
        return replace(self, moves=max(self.moves, message.moves, key=len), statements=statements)

    def _check(self, message: Message) -> None:
        terms, (moves, statements) = self.terms, message
        forged = UnusableError(_("It is not signed by the players of this game."))
        for party, statement in statements.items():
            covered = statement.covers
            if statement == self.statements.get(party) and moves[:covered] == self.moves[:covered]:
                continue
            data, (cause, seat, turn) = (
                self._signed_bytes(party, statement, moves),
                statement.ending,
            )
            is_own = seat in terms.seats_of(party) and turn < turns_in_game(len(terms.players))
            if party >= len(terms.keys) or seat >= len(terms.players):
                raise forged
            if not crypto.is_signed(terms.keys[party], data, statement.signature):
                raise forged
            if cause == Cause.RESIGNED and not is_own:
                raise forged
        for turn in range(len(moves)):
            if statements.get(terms.author_of(turn), Statement()).covers <= turn:
                raise forged
        try:
            if moves != self.moves[: len(moves)]:
                _replayed(terms, moves)
        except IllegalMoveError:
            raise UnusableError(_("It holds a move that the rules do not allow.")) from None

    def _signed_bytes(self, party: int, statement: Statement, moves: tuple[Move, ...]) -> bytes:
        game = bytes.fromhex(self.terms.id) + bytes([party])
        return game + statement.words() + write_moves(moves[: statement.covers])


def _replayed(terms: Terms, moves: tuple[Move, ...]) -> Position:
    position = start(terms.board, len(terms.players), terms.deal)
    for move in moves:
        position = play(position, move)[0]
    return position
