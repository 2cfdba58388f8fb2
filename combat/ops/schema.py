"""Whether the database's tables are those of this release."""

from collections.abc import Set
from functools import cache

from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from combat.ops.errors import CannotProceed

Migrations = Set[tuple[str, str]]


def is_current() -> bool:
    applied = MigrationRecorder(connection).applied_migrations().keys()
    refuse_newer(applied)
    return applied == _known()


def refuse_newer(applied: Migrations) -> None:
    if not applied <= _known():
        raise CannotProceed("this data was saved by a newer Echelon. Upgrade Echelon to open it.")


def upgrade() -> None:
    if not is_current():
        call_command("migrate", verbosity=0, skip_checks=True)


@cache
def _known() -> Migrations:
    return MigrationLoader(None).disk_migrations.keys()
