"""Fetches a row that a request names, or says that there is none."""

from typing import Any, TypeVar

from django.db.models import QuerySet

from combat.store.reading import Missing

T = TypeVar("T")


def first_or_missing(rows: QuerySet[Any, T], message: str) -> T:
    row = rows.first()
    if row is None:
        raise Missing(message)
    return row
