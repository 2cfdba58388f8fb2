"""The skills, counters and notes that any game's sheet may hold besides the game's own stats."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from combat.engine.display import Card, Counter, Gauge
from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.engine.state import Unit


def check_extras(rules: Ruleset[Any], stats: Any) -> None:
    _check_distinct("skill", (skill.name for skill in stats.own_skills))
    _check_distinct("note", (note.name for note in stats.own_notes))
    if stats.own_counters:
        labels = {each.label.casefold() for each in rules.counters(stats).values()}
        _check_distinct("counter", (*labels, *(each.name for each in stats.own_counters)))
    for skill in stats.own_skills:
        if skill.attribute not in (None, *rules.attributes):
            known = ", ".join(rules.attributes) or "none"
            raise Refused(f"{skill.name} cannot go with {skill.attribute}: the game has {known}")


def _check_distinct(sort: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise Refused(f"it has a {sort} called {name} already")
        seen.add(name.casefold())


def fresh_tracks_of(rules: Ruleset[Any], stats: Any) -> dict[str, int]:
    return rules.fresh_tracks(stats) | {each.track: each.maximum for each in stats.own_counters}


def full_toughness(rules: Ruleset[Any], unit: Unit) -> float:
    """What it could take if it were unhurt."""
    return rules.toughness(replace(unit, tracks=fresh_tracks_of(rules, rules.stats(unit))))


def is_fresh(rules: Ruleset[Any], unit: Unit) -> bool:
    """Every run of a battle's odds asks, so the counters are kept with the sheet."""
    kept = unit.sheet.__dict__
    if "fresh" not in kept:
        kept["fresh"] = fresh_tracks_of(rules, rules.stats(unit))
    return bool(unit.tracks == kept["fresh"])


def counters_of(rules: Ruleset[Any], stats: Any) -> dict[str, Counter]:
    own = {c.track: Counter(c.name, c.maximum, c.maximum) for c in stats.own_counters}
    return rules.counters(stats) | own


def lasting_tracks_of(rules: Ruleset[Any], unit: Unit) -> dict[str, int]:
    own = {each.track: unit.tracks[each.track] for each in rules.stats(unit).own_counters}
    return rules.lasting_tracks(unit) | own


def gauges_of(rules: Ruleset[Any], unit: Unit) -> tuple[Gauge, ...]:
    gauges = rules.gauges(unit)
    for each in rules.stats(unit).own_counters if unit.sheet.values.get("own_counters") else ():
        gauges += (Gauge(each.name, unit.tracks[each.track], each.maximum, spendable=True),)
    return gauges


def card_of(rules: Ruleset[Any], stats: Any, *, with_notes: bool = True) -> Card:
    card = rules.card(stats)
    if not (stats.own_skills or stats.own_notes):
        return card
    skills = [(skill.label, str(skill.value)) for skill in stats.own_skills]
    notes = [(note.name, note.text) for note in stats.own_notes if with_notes]
    return replace(card, stats=(*card.stats, *skills), notes=tuple(notes))
