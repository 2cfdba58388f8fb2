"""Upgrades sheets, counters and house numbers that an older version of a game stored."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from combat.engine import events
from combat.engine.errors import Refused
from combat.engine.events import Event
from combat.engine.ruleset import Ruleset, upgraded
from combat.engine.sheets.extras import fresh_tracks_of
from combat.engine.sheets.house_numbers import house_rules
from combat.engine.sheets.units import read_stats, sheet_of
from combat.engine.state import State, Unit


def upgraded_event(event: Event, rules: Ruleset[Any]) -> Event:
    match event:
        case events.TracksSet() if rules.renames_counters:
            return replace(event, tracks=upgraded(rules.upgrades, "counters", event.tracks))
        case events.UnitArrived() | events.UnitEdited() if (
            event.unit.sheet.version != rules.version
        ):
            return replace(event, unit=_upgraded_unit(event.unit, rules))
        case events.BattleCreated() | events.BattleConfigured():
            return replace(event, house=upgraded_house(event.house, rules))
        case events.BattleCopied():
            return replace(event, state=upgraded_state(event.state, rules))
    return event


def upgraded_state(state: State, rules: Ruleset[Any]) -> State:
    units = {
        key: unit if unit.sheet.version == rules.version else _upgraded_unit(unit, rules)
        for key, unit in state.units.items()
    }
    return replace(state, house=upgraded_house(state.house, rules), units=units)


def _upgraded_unit(unit: Unit, rules: Ruleset[Any]) -> Unit:
    """A counter that the game has gained starts fresh, and one that it has lost is dropped."""
    if unit.sheet.version > rules.version:
        raise Refused(f"this battle was saved by a newer {rules.name}: upgrade that to open it")
    stats = read_stats(rules, unit.sheet.values, unit.sheet.version)
    kept = upgraded(rules.upgrades[unit.sheet.version - 1 :], "counters", unit.tracks)
    tracks = {key: kept.get(key, fresh) for key, fresh in fresh_tracks_of(rules, stats).items()}
    return replace(unit, sheet=sheet_of(stats, rules.version), tracks=tracks)


def upgraded_house(house: Mapping[str, int], rules: Ruleset[Any]) -> dict[str, int]:
    """A number that the game has gained has its default, and one that it has lost is dropped."""
    kept = upgraded(rules.upgrades, "house", house)
    return {
        rule.key: max(rule.minimum, min(kept.get(rule.key, rule.default), rule.maximum))
        for rule in house_rules(rules)
        if rule.default is not None
    }
