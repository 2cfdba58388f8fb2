"""How the engine says no."""

from collections.abc import Iterator
from contextlib import contextmanager

Path = tuple[str | int, ...]


class Refused(Exception):
    """Something that the rules do not allow. The message names the cause, for people to read."""


class Impossible(Refused):
    """An action that this unit could not take wherever it stood, so that menus leave it out."""


class BadField(Refused):
    """A value that cannot be used, and the way to it from the top of the file."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(cause)
        self.path = path


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    """Gives a place to whatever is refused inside."""
    try:
        yield
    except BadField:
        raise
    except Refused as refusal:
        raise BadField(path, str(refusal)) from None


@contextmanager
def concerning(name: str) -> Iterator[None]:
    """Says what a refusal is about."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"{name}: {refusal}") from refusal
