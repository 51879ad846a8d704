"""What is fixed when a game with friends far away begins: its secret, seats, board and relays.

A **party** is one computer's share of the game. Party 0 has all the people who sit with the
inviter, and each friend is a party of their own.
"""

import json
import secrets
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.ai.level_list import LEVELS
from game.formats.board_file import read_board, write_board
from game.formats.built_in_boards import BUILT_IN, built_in_board
from game.formats.fields import Field
from game.formats.parsing import parse_json
from game.play.player import PORTRAIT_COUNT, Plaque, Player, plaques
from game.remote import crypto, wire
from game.remote.addresses import MOST_RELAYS, is_address
from game.remote.wire import Reader, UnusableError, malformed
from game.rules.board import Board
from game.rules.deal import Deal, numbered_deal
from game.rules.dice import Dice
from game.rules.table import PLAYER_COUNTS
from game.text.translation import _

SECRET_BYTES, ID_BYTES, MOST_BOARD_BYTES = 16, 8, 16_000
# On the wire, a computer's level comes after every party's number.
FIRST_LEVEL = max(PLAYER_COUNTS)
# It is left out of an address, to keep invitations short.
USUAL_SCHEME = "wss://"


@dataclass(frozen=True)
class Terms:
    """`parties` is by seat, with None for a computer, and `keys` has each party's public key.

    `built_in` names the board, unless it is the inviter's own.
    """

    secret: bytes = field(repr=False)
    players: tuple[Player, ...]
    parties: tuple[int | None, ...]
    keys: tuple[bytes, ...]
    board: Board
    built_in: str | None
    relays: tuple[str, ...]
    allows_aids: bool

    @cached_property
    def id(self) -> str:
        """The game's id, which is also its topic at a relay. It gives nothing away."""
        return crypto.derived(self.secret, "id")[:ID_BYTES].hex()

    @property
    def deal(self) -> Deal:
        return numbered_deal(self.board, _seed(self.secret, "deal"))

    def author_of(self, turn: int) -> int:
        """The party that makes a turn's move. A computer's is made by whoever moved before it."""
        earlier = (self.parties[each % len(self.parties)] for each in range(turn, -1, -1))
        return next((party for party in earlier if party is not None), 0)

    def seats_of(self, party: int) -> list[int]:
        return [seat for seat, each in enumerate(self.parties) if each == party]

    def rematch(self) -> "Terms":
        """The next game, the same whoever asks for it: a new deal, begun by the next seat."""
        secret = crypto.derived(self.secret, "rematch")[:SECRET_BYTES]
        return replace(
            self,
            secret=secret,
            players=self.players[1:] + self.players[:1],
            parties=self.parties[1:] + self.parties[:1],
            board=_board(self.built_in, secret) if self.built_in else self.board,
        )


def friends_key(inviters_key: bytes, party: int) -> bytes:
    """A party's private key. The inviter can work each out again, to repeat an invitation."""
    return crypto.derived(inviters_key, f"party {party}") if party else inviters_key


def new_terms(
    players: Sequence[Player],
    starter: int | None,
    board: Board | str,
    relays: tuple[str, ...],
    allows_aids: bool,
) -> tuple[Terms, bytes]:
    """The terms of a new game, and the inviter's private key."""
    secret, key = secrets.token_bytes(SECRET_BYTES), secrets.token_bytes(crypto.KEY_BYTES)
    first = Dice(_seed(secret, "starter")).below(len(players)) if starter is None else starter
    seated = [replace(p, plaque=c) for p, c in zip(players, plaques(players), strict=True)]
    seated = seated[first:] + seated[:first]
    friends = iter(range(1, len(seated) + 1))
    parties = tuple(None if p.level else next(friends) if p.far else 0 for p in seated)
    terms = Terms(
        secret,
        tuple(Player(p.name, p.level, p.portrait, p.plaque) for p in seated),
        parties,
        tuple(crypto.public_key(friends_key(key, party)) for party in range(next(friends))),
        _board(board, secret) if isinstance(board, str) else board,
        board if isinstance(board, str) else None,
        relays,
        allows_aids,
    )
    return terms, key


def write_terms(terms: Terms, whole_board: bool = False) -> bytes:
    """Without `whole_board`, a built-in board is only named, with a checksum."""
    data = terms.secret + bytes([terms.allows_aids, len(terms.players)])
    for player, party in zip(terms.players, terms.parties, strict=True):
        who = FIRST_LEVEL + LEVELS.index(player.level) if player.level else party or 0
        data += bytes(
            [who, player.portrait or 0, list(Plaque).index(player.plaque or Plaque.IVORY)]
        )
        data += wire.text(player.name)
    data += b"".join(terms.keys) + bytes([(None, *BUILT_IN).index(terms.built_in)])
    board = _board_json(terms.board)
    spelt = zlib.compress(board, 9) if whole_board or not terms.built_in else b""
    data += wire.block(spelt) + (b"" if spelt else zlib.crc32(board).to_bytes(4))
    relays = [wire.text(each.removeprefix(USUAL_SCHEME)) for each in terms.relays]
    return data + bytes([len(relays)]) + b"".join(relays)


def read_terms(reader: Reader) -> Terms:
    secret, allows_aids = reader.take(SECRET_BYTES), bool(reader.byte(2))
    players, parties = [], []
    for _seat in range(reader.byte(max(PLAYER_COUNTS) + 1, min(PLAYER_COUNTS))):
        who, portrait = reader.byte(FIRST_LEVEL + len(LEVELS)), reader.byte(PORTRAIT_COUNT + 1)
        level = LEVELS[who - FIRST_LEVEL] if who >= FIRST_LEVEL else None
        plaque = list(Plaque)[reader.byte(len(Plaque))]
        players.append(Player(reader.name() or "?", level, portrait or None, plaque))
        parties.append(None if level else who)
    friends = sorted(party for party in parties if party)
    if 0 not in parties or not friends or friends != list(range(1, len(friends) + 1)):
        raise malformed()
    keys = tuple(reader.take(crypto.KEY_BYTES) for _party in range(len(friends) + 1))
    built_in = (None, *BUILT_IN)[reader.byte(len(BUILT_IN) + 1)]
    board = _read_board(reader, built_in, secret)
    relays = [reader.text() for _relay in range(reader.byte(MOST_RELAYS + 1))]
    known = tuple(filter(is_address, (a if "://" in a else USUAL_SCHEME + a for a in relays)))
    return Terms(secret, tuple(players), tuple(parties), keys, board, built_in, known, allows_aids)


def _read_board(reader: Reader, built_in: str | None, secret: bytes) -> Board:
    if spelt := reader.block():
        try:
            text = zlib.decompressobj().decompress(spelt, MOST_BOARD_BYTES).decode()
        except (zlib.error, UnicodeError):
            raise malformed() from None
        return read_board(Field(parse_json(text)))
    if not built_in:
        raise malformed()
    board = _board(built_in, secret)
    if reader.take(4) != zlib.crc32(_board_json(board)).to_bytes(4):
        raise UnusableError(_("Its city is from another version of the game. Both should update."))
    return board


def _board_json(board: Board) -> bytes:
    return json.dumps(write_board(board), separators=(",", ":")).encode()


def _board(built_in: str, secret: bytes) -> Board:
    return built_in_board(built_in, _seed(secret, "board"))


def _seed(secret: bytes, purpose: str) -> int:
    return int.from_bytes(crypto.derived(secret, purpose)[:8])
