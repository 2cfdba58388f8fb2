"""Opaque names for commits. A bare sequence would let a player count hidden actions.

A handle is the sequence, sealed with the battle's secret in libsodium's secret box, so that it can
be neither read, compared with another, nor made up.
"""

import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from hashlib import sha256

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from combat.store.reading import Missing

# With the box's tag of 16 bytes, these fill the 40 characters that the API allows a handle.
_SEQUENCE_BYTES = 4
_NONCE_BYTES = 10
_NONCE_PADDING = bytes(SecretBox.NONCE_SIZE - _NONCE_BYTES)


def handle_of(secret: str, sequence: int) -> str:
    nonce = secrets.token_bytes(_NONCE_BYTES)
    sealed = _box(secret).encrypt(sequence.to_bytes(_SEQUENCE_BYTES), nonce + _NONCE_PADDING)
    return urlsafe_b64encode(nonce + sealed.ciphertext).decode()


def sequence_of(secret: str, handle: str) -> int:
    try:
        raw = urlsafe_b64decode(handle)
        plain = _box(secret).decrypt(raw[_NONCE_BYTES:], raw[:_NONCE_BYTES] + _NONCE_PADDING)
    except (ValueError, CryptoError):
        raise Missing("there is no such moment in this battle") from None
    return int.from_bytes(plain)


@lru_cache(maxsize=4096)
def _box(secret: str) -> SecretBox:
    return SecretBox(sha256(secret.encode()).digest())
