"""How the engine says no."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refused(Exception):
    """Something that the rules do not allow. The message names the cause, for people to read."""


class Impossible(Refused):
    """An action that this unit could not take wherever it stood, so that menus leave it out."""


@contextmanager
def concerning(name: str) -> Iterator[None]:
    """Says what a refusal is about."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"{name}: {refusal}") from refusal
