"""A laptop's data folder serves one Echelon at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from filelock import FileLock

from combat.ops.errors import CannotProceed


@contextmanager
def exclusive_use() -> Iterator[None]:
    """The system holds the lock, so it ends with the process, however that ends."""
    lock = FileLock(settings.DATA_DIR / "lock")
    try:
        lock.acquire(timeout=0)
    except TimeoutError:
        raise CannotProceed(
            f"Echelon is already running on {settings.DATA_DIR}. Use that one, or stop it first."
        ) from None
    except OSError as error:
        raise CannotProceed(f"cannot write in {settings.DATA_DIR}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
