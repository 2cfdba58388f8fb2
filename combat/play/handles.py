"""Opaque names for commits. A bare sequence would let a player count hidden actions.

A handle is the sequence and a nonce, masked by their own keyed hash, so that it can be neither
read, compared with another, nor made up.
"""

import random
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import blake2b
from hmac import compare_digest

from combat.store.reading import Missing

_SIZE = 9
_NONCE_BITS = 32


def handle_of(secret: str, sequence: int) -> str:
    plain = sequence << _NONCE_BITS | random.getrandbits(_NONCE_BITS)
    tag = _hash(secret, b"tag" + plain.to_bytes(_SIZE))
    return urlsafe_b64encode(tag + (plain ^ _mask(secret, tag)).to_bytes(_SIZE)).decode()


def sequence_of(secret: str, handle: str) -> int:
    try:
        raw = urlsafe_b64decode(handle)
    except ValueError:
        raw = b""
    tag, masked = raw[:_SIZE], raw[_SIZE : 2 * _SIZE]
    plain = int.from_bytes(masked) ^ _mask(secret, tag)
    if not compare_digest(tag, _hash(secret, b"tag" + plain.to_bytes(_SIZE))):
        raise Missing("there is no such moment in this battle")
    return plain >> _NONCE_BITS


def _mask(secret: str, tag: bytes) -> int:
    return int.from_bytes(_hash(secret, b"mask" + tag))


def _hash(secret: str, data: bytes) -> bytes:
    return blake2b(data, key=secret.encode(), digest_size=_SIZE).digest()
