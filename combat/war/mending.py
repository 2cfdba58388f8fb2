"""A day of repair, healing and rearming, in the terms of the record's own game."""

from math import ceil
from typing import Any

from msgspec.structs import replace

from combat.engine.battle import Battle, Referee
from combat.engine.dice import seeded
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.extras import counters_of, fresh_tracks_of
from combat.engine.sheets.house_numbers import house_numbers
from combat.engine.state import State, Unit
from combat.formats.unit_preview import unplaced
from combat.war.records import usable
from combat.war.state import Place, Record

MOST_DAYS = 1000
_ALL_WOUNDS = 10**12


def mended(record: Record, place: Place, house: dict[str, int], rules: Ruleset[Any]) -> Record:
    """What its game's healing restores are wounds. Of the rest, what has fallen is stores."""
    if not record.unit.tracks and record.status == "active":
        return record
    stored = usable(record.unit, rules)
    unit = unplaced(rules, stored.sheet, stored.tracks)
    stats = rules.stats(unit)
    fresh, counters = fresh_tracks_of(rules, stats), counters_of(rules, stats)
    rate = house["repair_rate"] * place.repairs
    if unit.form == "person":
        rate = house["healing_rate"] * place.heals
    whole, tracks = _healed(rules, unit, _ALL_WOUNDS), unit.tracks
    amount = ceil(rules.toughness(replace(unit, tracks=fresh)) * rate / 100)
    while amount and tracks == unit.tracks != whole:
        # A game may round a small amount down to nothing.
        tracks, amount = _healed(rules, unit, amount), amount * 2
    tracks = dict(tracks)
    for key, value in unit.tracks.items():
        if whole[key] == value != fresh[key]:
            share = house["rearming_rate"] * place.rearms if value < fresh[key] else rate
            step = ceil(counters[key].maximum * share / 100)
            tracks[key] = value + max(-step, min(step, fresh[key] - value))
    is_up = rate and not rules.is_beaten(replace(unit, tracks=tracks))
    left = {key: value for key, value in tracks.items() if value != fresh[key]}
    status = "active" if is_up else record.status
    return replace(record, unit=replace(record.unit, tracks=left), status=status)


def days_to_mend(record: Record, house: dict[str, int], rules: Ruleset[Any]) -> int | None:
    """At a place that can do everything. `None` if the rates would never get it there."""
    yard = Place("", "", repairs=True, heals=True, rearms=True)
    for days in range(MOST_DAYS):
        if (after := mended(record, yard, house, rules)) == record:
            return None if record.unit.tracks else days
        record = after
    return None


def _healed(rules: Ruleset[Any], unit: Unit, amount: int) -> dict[str, int]:
    state = State(ruleset=rules.key, house=house_numbers(rules, {}), units={unit.id: unit})
    battle, scales = Battle(state, Referee(rules, seeded(0))), rules.damage_scales
    rules.heal(battle, unit, amount, min(scales, key=scales.__getitem__))
    return battle.units[unit.id].tracks
