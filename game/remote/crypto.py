"""Keys, signatures and encryption, all by nostr-sdk. Only this and `relays` know that library."""

import hmac
from base64 import b64decode, b64encode, b85decode, b85encode
from functools import lru_cache

import nostr_sdk as nostr

from game.remote.wire import malformed

KEY_BYTES, SIGNATURE_BYTES = 32, 64
# The library verifies only events, so what is signed is put into one that is never sent.
STATEMENT_KIND = 26417


def derived(secret: bytes, purpose: str) -> bytes:
    """Another secret, from which this one cannot be told."""
    return hmac.digest(secret, purpose.encode(), "sha256")


@lru_cache(maxsize=32)
def key_pair(key: bytes) -> nostr.Keys:
    try:
        return nostr.Keys.parse(key.hex())
    except nostr.NostrSdkError:
        # Not chained, since the library's message might quote the key.
        raise malformed() from None


def public_key(key: bytes) -> bytes:
    return bytes.fromhex(key_pair(key).public_key().to_hex())


def sign(key: bytes, data: bytes) -> bytes:
    event = _draft(data).finalize(key_pair(key))
    return bytes.fromhex(event.signature())


def is_signed(public: bytes, data: bytes, signature: bytes) -> bool:
    try:
        unsigned = _draft(data).finalize_unsigned(nostr.PublicKey.from_bytes(public))
        return bool(unsigned.add_signature(signature.hex()).verify())
    except nostr.NostrSdkError:
        return False


def seal(secret: bytes, data: bytes) -> bytes:
    """Encrypt for all who know the secret, by NIP-44."""
    keys, text = key_pair(derived(secret, "seal")), b85encode(data).decode()
    return b64decode(keys.nip44_encrypt(keys.public_key(), text))


def unseal(secret: bytes, sealed: bytes) -> bytes:
    keys = key_pair(derived(secret, "seal"))
    try:
        return b85decode(keys.nip44_decrypt(keys.public_key(), b64encode(sealed).decode()))
    except (nostr.NostrSdkError, ValueError):
        raise malformed() from None


def _draft(data: bytes) -> nostr.EventBuilder:
    draft = nostr.EventBuilder(nostr.Kind(STATEMENT_KIND), data.hex())
    return draft.custom_created_at(nostr.Timestamp.from_secs(0))
