"""Reads a battle's stored summary."""

import logging
from typing import Any

import msgspec

from combat.play.bookkeeping.summary import summarise
from combat.play.bookkeeping.trend import trend_from_history
from combat.store.reading import load_head
from combat.store.summary import VERSION, Summary
from combat.store.tables.battles import StoredBattle
from combat.store.tables.trend import save_trend
from combat.store.threads import OUTAGES

log = logging.getLogger(__name__)


def read_summary(battle: str, stored: dict[str, Any], sequence: int) -> Summary:
    """One that an earlier release stored is made again from the stream, with its trend."""
    summary = msgspec.convert(stored, Summary)
    if summary.version >= VERSION:
        return summary
    try:
        head = load_head(battle, sequence)
        summary, trend = summarise(head), trend_from_history(battle, head)
    except OUTAGES:
        raise
    except Exception:
        # One battle that cannot be read must not take the list of all the others with it.
        log.exception("battle %s keeps its old summary", battle)
        return summary
    row = StoredBattle.objects.filter(id=battle, summary_at=sequence)
    row.update(summary=msgspec.to_builtins(summary))
    save_trend(battle, trend, None, head.header.time)
    return summary
