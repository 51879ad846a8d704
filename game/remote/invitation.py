"""What the two kinds of line hold: an invitation to one seat, and a code with one message."""

from dataclasses import dataclass, field

from game.remote import crypto
from game.remote.agreement import Agreement
from game.remote.lines import Kind, write_line
from game.remote.message import Message, read_message, write_message
from game.remote.terms import ID_BYTES, Terms, read_terms, write_terms
from game.remote.wire import Reader, malformed


@dataclass(frozen=True)
class Invitation:
    """All that a party needs to take its seat, on any computer."""

    agreement: Agreement
    party: int
    key: bytes = field(repr=False)


def write_invitation(invitation: Invitation, whole_board: bool = False) -> bytes:
    agreement = invitation.agreement
    terms = write_terms(agreement.terms, whole_board)
    return terms + bytes([invitation.party]) + invitation.key + write_message(agreement.message)


def read_invitation(data: bytes) -> Invitation:
    """Raises FileError unless it is well formed, its key fits, and its moves are signed."""
    terms = read_terms(reader := Reader(data))
    party, key = reader.byte(len(terms.keys)), reader.take(crypto.KEY_BYTES)
    message = read_message(reader)
    reader.finish()
    if crypto.public_key(key) != terms.keys[party]:
        raise malformed()
    return Invitation(Agreement(terms).with_message(message), party, key)


def seal_message(agreement: Agreement) -> bytes:
    return crypto.seal(agreement.terms.secret, write_message(agreement.message))


def open_message(terms: Terms, sealed: bytes) -> Message:
    message = read_message(reader := Reader(crypto.unseal(terms.secret, sealed)))
    reader.finish()
    return message


def code_line(terms: Terms, sealed: bytes) -> str:
    return write_line(Kind.CODE, bytes.fromhex(terms.id) + sealed)


def split_code(data: bytes) -> tuple[str, bytes]:
    """The id of a code's game, and its sealed message."""
    return data[:ID_BYTES].hex(), data[ID_BYTES:]
