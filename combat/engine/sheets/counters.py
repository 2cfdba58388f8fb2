"""Checks a unit's counters against its game's bounds, or brings them within those."""

from collections.abc import Mapping
from typing import Any

from combat.engine.display import Counter
from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset, upgraded
from combat.engine.sheets.extras import counters_of


def checked_tracks(rules: Ruleset[Any], stats: Any, tracks: Mapping[str, int]) -> dict[str, int]:
    """Counters that someone gave for a unit with these stats. Refuses any that cannot be."""
    counters = counters_of(rules, stats) if tracks else {}
    tracks = upgraded(rules.upgrades, "counters", tracks)
    for key, value in tracks.items():
        counter = counters.get(key)
        if counter is None:
            raise Refused(f"it has no counter {key!r}, only {', '.join(counters)}")
        if not counter.minimum <= value <= counter.maximum:
            low, high = _shown(counter, counter.minimum), _shown(counter, counter.maximum)
            allowed = low if low == high else f"{low} to {high}"
            raise Refused(f"{counter.label} must be {allowed}, not {_shown(counter, value)}")
    return tracks


def fitted_tracks(rules: Ruleset[Any], stats: Any, tracks: Mapping[str, int]) -> dict[str, int]:
    """Counters that were kept under other stats, brought within the bounds of these."""
    counters = counters_of(rules, stats) if tracks else {}
    return {
        key: max(counter.minimum, min(value, counter.maximum))
        for key, value in upgraded(rules.upgrades, "counters", tracks).items()
        if (counter := counters.get(key))
    }


def _shown(counter: Counter, points: int) -> str:
    return f"{points / counter.per_point:,.12g}"
