"""A message: all the moves so far, and each party's latest signed statement about them.

Each message is whole, so it does no harm if some are lost, repeated or late.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from game.play.player import PORTRAIT_COUNT
from game.remote import wire
from game.remote.crypto import SIGNATURE_BYTES
from game.remote.wire import Reader, malformed
from game.rules.board import DISTRICT_SIZES, SLOTS, Reward
from game.rules.moves import Move
from game.rules.table import PLAYER_COUNTS
from game.rules.tiles import KINDS, TILE_COUNT, Colour

BUILDS = list(product(KINDS, range(len(Colour) * len(DISTRICT_SIZES)), range(max(DISTRICT_SIZES))))
ENDS = list(product((None, *Reward), range(SLOTS)))
NUMBER_OF_BUILD = {build: number for number, build in enumerate(BUILDS)}


class Cause(IntEnum):
    """Why a party plays no more."""

    NONE = 0
    RESIGNED = 1
    LEFT = 2  # it has finished the game with computers, or declined it
    FORKED = 3  # it has seen two histories
    SAW_THE_END = 4


class Ending(NamedTuple):
    """A party's last word: the seat that it is about, and the number of moves that count."""

    cause: Cause = Cause.NONE
    seat: int = 0
    turn: int = 0


class Statement(NamedTuple):
    """What a party signs, together with the first `covers` moves.

    `serial` rises with each of its statements, and `greeted` with each greeting. A friend gives
    their `name` and `portrait`.
    """

    covers: int = 0
    serial: int = 0
    name: str = ""
    portrait: int = 0
    greeting: int = 0
    greeted: int = 0
    ending: Ending = Ending()
    wants_rematch: bool = False
    signature: bytes = b""

    @property
    def rank(self) -> tuple[int, int, bytes]:
        """Of a party's two statements, everyone keeps the one with the higher rank."""
        return self.covers, self.serial, self.signature

    def words(self) -> bytes:
        """All but the signature."""
        figures = self.covers, self.portrait, self.greeting, self.greeted, *self.ending
        return (
            bytes([*figures, self.wants_rematch]) + wire.number(self.serial) + wire.text(self.name)
        )


class Message(NamedTuple):
    """`statements` is by party. One that has not joined yet has none."""

    moves: tuple[Move, ...]
    statements: Mapping[int, Statement]


def write_moves(moves: Sequence[Move]) -> bytes:
    numbers = (NUMBER_OF_BUILD[m.build] * len(ENDS) + ENDS.index((m.crane, m.take)) for m in moves)
    return b"".join(map(wire.number, numbers))


def write_message(message: Message) -> bytes:
    data = bytes([len(message.moves)]) + write_moves(message.moves)
    data += bytes([len(message.statements)])
    for party, statement in sorted(message.statements.items()):
        data += bytes([party]) + statement.words() + statement.signature
    return data


def read_message(reader: Reader) -> Message:
    moves = tuple(_read_move(reader) for _turn in range(reader.byte(TILE_COUNT)))
    statements = {}
    for _party in range(reader.byte(max(PLAYER_COUNTS) + 1)):
        party = reader.byte(max(PLAYER_COUNTS))
        covers, portrait = reader.byte(len(moves) + 1), reader.byte(PORTRAIT_COUNT + 1)
        greeting, greeted = reader.byte(), reader.byte()
        cause, seat = Cause(reader.byte(len(Cause))), reader.byte(max(PLAYER_COUNTS))
        ending, wants_rematch = Ending(cause, seat, reader.byte(covers + 1)), bool(reader.byte(2))
        # The name stays as it was signed. It is tidied where it is shown.
        serial, name, signature = reader.number(), reader.text(), reader.take(SIGNATURE_BYTES)
        statements[party] = Statement(
            covers, serial, name, portrait, greeting, greeted, ending, wants_rematch, signature
        )
    return Message(moves, statements)


def _read_move(reader: Reader) -> Move:
    build, end = divmod(reader.number(), len(ENDS))
    if build >= len(BUILDS):
        raise malformed()
    return Move(*BUILDS[build], *ENDS[end])
