"""Opaque names for commits. A bare sequence would let a player count hidden actions.

A handle is the sequence, sealed with the battle's secret in libsodium's secret box, so that it can
be neither read, compared with another, nor made up.
"""

import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from hashlib import sha256

from nacl.bindings import crypto_secretbox_easy, crypto_secretbox_open_easy
from nacl.exceptions import CryptoError

from combat.store.reading import Missing

# With the box's tag of 16 bytes, these fill the 40 characters that the API allows a handle.
_SEQUENCE_BYTES = 4
_NONCE_BYTES = 10
_NONCE_PADDING = bytes(24 - _NONCE_BYTES)


def handle_of(secret: str, sequence: int) -> str:
    nonce, plain = os.urandom(_NONCE_BYTES), sequence.to_bytes(_SEQUENCE_BYTES)
    sealed = crypto_secretbox_easy(plain, nonce + _NONCE_PADDING, _key(secret))
    return urlsafe_b64encode(nonce + sealed).decode()


def sequence_of(secret: str, handle: str) -> int:
    try:
        raw = urlsafe_b64decode(handle)
        nonce = raw[:_NONCE_BYTES] + _NONCE_PADDING
        return int.from_bytes(crypto_secretbox_open_easy(raw[_NONCE_BYTES:], nonce, _key(secret)))
    except (ValueError, CryptoError):
        raise Missing("there is no such moment in this battle") from None


@lru_cache(maxsize=4096)
def _key(secret: str) -> bytes:
    return sha256(secret.encode()).digest()
