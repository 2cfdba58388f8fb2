"""A laptop's data folder serves one Echelon at a time."""

from contextlib import AbstractContextManager

from django.conf import settings
from filelock import FileLock

from combat.ops.errors import CannotProceed


def exclusive_use() -> AbstractContextManager[object]:
    """The system holds the lock, so it ends with the process, however that ends."""
    try:
        return FileLock(settings.DATA_DIR / "lock").acquire(timeout=0)
    except TimeoutError:
        raise CannotProceed(
            f"Echelon is already running on {settings.DATA_DIR}. Use that one, or stop it first."
        ) from None
    except OSError as error:
        raise CannotProceed(f"cannot write in {settings.DATA_DIR}: {error.strerror}.") from None
