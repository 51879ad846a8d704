"""Which relays a game may connect to."""

import os
import re
from collections.abc import Sequence

# The manual names their sources.
DEFAULT_RELAYS = (
    "wss://relay.damus.io",
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://offchain.pub",
    "wss://nostr.mom",
)
MOST_RELAYS, LONGEST_ADDRESS = 8, 100
ADDRESS = re.compile(
    r"wss?://([a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[a-z0-9._~/-]*)?", re.A | re.I
)
PUBLIC = re.compile(r"wss://(?:[a-z0-9][a-z0-9-]*\.)+([a-z]{2,}|xn--[a-z0-9-]+)(?:[:/].*)?", re.I)
PRIVATE_ENDINGS = {
    *("local", "localhost", "localdomain", "internal", "intranet", "private", "lan", "home"),
    *("corp", "box", "arpa", "onion", "test", "example", "invalid"),
}


def is_address(text: str) -> bool:
    return len(text) <= LONGEST_ADDRESS and bool(ADDRESS.fullmatch(text))


def is_public(address: str) -> bool:
    """Whether it is encrypted, and has a name that is no number and none of a home network."""
    found = is_address(address) and PUBLIC.fullmatch(address)
    return bool(found and found[1].lower() not in PRIVATE_ENDINGS)


def own_relays(setting: Sequence[str] | None) -> tuple[str, ...]:
    """The relays that this player has chosen. The setting is None until they change it."""
    if (forced := os.environ.get("BAUMEISTER_RELAYS")) is not None:
        setting = [each.strip() for each in forced.split(",")]
    return tuple(filter(is_address, DEFAULT_RELAYS if setting is None else setting))[:MOST_RELAYS]


def relays_for(invited_to: Sequence[str], setting: Sequence[str] | None) -> tuple[str, ...]:
    """A game's relays: the player's own, and the public ones of its invitation.

    Someone who has chosen no relay connects to none.
    """
    own = own_relays(setting)
    if not own or "BAUMEISTER_RELAYS" in os.environ:
        return own
    return tuple(dict.fromkeys((*own, *filter(is_public, invited_to))))
