"""What the games ask of whatever takes their messages to other computers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol


@dataclass(frozen=True)
class Channel:
    """One game as a carrier knows it. `sealed` is our message, or empty while none may be sent."""

    id: str
    relays: tuple[str, ...]
    authors: tuple[bytes, ...]
    key: bytes = field(repr=False)
    sealed: bytes = b""


class Reach(NamedTuple):
    """How a channel stands at its relays."""

    is_caught_up: bool = False  # the relays have sent what they held, or have failed to in time
    is_connected: bool = False
    held: frozenset[bytes] = frozenset()  # our messages that a relay has confirmed

    @property
    def is_cut_off(self) -> bool:
        return self.is_caught_up and not self.is_connected


class Carrier(Protocol):
    """Never blocks. Each `serve` says that all which `collect` gave before has been dealt with."""

    def collect(self) -> list[tuple[str, bytes]]:
        """The sealed messages that have arrived, each with its game's id."""

    def serve(self, channels: Sequence[Channel]) -> None:
        """Keep exactly these channels going."""

    def reach(self, id: str) -> Reach: ...

    def close(self) -> None: ...
