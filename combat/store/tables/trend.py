"""What the war room keeps of a battle besides its summary."""

import msgspec
from django.db import connection, models

from combat.store.tables.battles import StoredBattle


class SummaryTrend(models.Model):
    battle = models.OneToOneField(StoredBattle, models.CASCADE, primary_key=True)
    archived = models.BooleanField(default=False)
    trend = models.JSONField(default=list)
    """Pairs of a round and each side's strength as it began, thinned out in a long battle."""
    latest = models.TextField(blank=True)
    """The last turn of events, as the GM's log has it."""
    time = models.BigIntegerField(default=0)
    """When it happened, in milliseconds since 1970."""


Trend = list[tuple[int, list[int]]]


def read_trend(battle: str) -> Trend:
    """These two are plain SQL, since every live round comes here."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT trend FROM combat_summarytrend WHERE battle_id = %s", [battle])
        row = cursor.fetchone()
    return msgspec.json.decode(row[0], type=Trend) if row else []


def save_trend(battle: str, trend: Trend | None, latest: str | None, time: int) -> None:
    """What is `None` stays as it was."""
    changes = [None if trend is None else msgspec.json.encode(trend).decode(), latest]
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO combat_summarytrend (battle_id, archived, trend, latest, time)"
            " VALUES (%s, false, %s, %s, %s) ON CONFLICT (battle_id) DO UPDATE SET"
            " trend = COALESCE(%s, combat_summarytrend.trend),"
            " latest = COALESCE(%s, combat_summarytrend.latest), time = excluded.time",
            [battle, changes[0] or "[]", latest or "", time, *changes],
        )
