"""The GM's changes to records."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count, islice
from typing import Any

from msgspec.structs import replace

from combat.engine.abilities.terms import check_abilities
from combat.engine.errors import Refused, concerning
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.amending import amended
from combat.engine.sheets.counters import fitted_tracks
from combat.engine.sheets.fitting import fitted_sheet
from combat.engine.sheets.scalars import name_key
from combat.engine.sheets.units import read_stats
from combat.engine.state import MAX_DEPTH, Form
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.roster.rows import normalised
from combat.war import commands
from combat.war.events import Change, Discharged, Enlisted
from combat.war.state import MAX_RECORDS, SERVING, Force, Record, War

BY_KEY = ("sheet", "tracks")
"""The fields of a unit whose keys are edited, and kept, one by one."""


def form_of(sheet: dict[str, Any], rules: Ruleset[Any]) -> Form:
    return rules.profile(read_stats(rules, sheet)).form


def checked_unit(unit: RosterUnit, rules: Ruleset[Any]) -> RosterUnit:
    with concerning(unit.name):
        if unit.plan is not None and form_of(unit.sheet, rules) != "craft":
            raise Refused("only a craft can have a deck plan")
        if unit.abilities:
            check_abilities(rules, read_stats(rules, unit.sheet), unit.abilities)
        return normalised(unit, rules)


def usable(unit: RosterUnit, rules: Ruleset[Any]) -> RosterUnit:
    """With its stats and counters within today's bounds, whatever they were when it was stored."""
    if rules.source:
        unit = replace(unit, sheet=fitted_sheet(rules, unit.sheet))
    if not unit.tracks:
        return unit
    return replace(unit, tracks=fitted_tracks(rules, read_stats(rules, unit.sheet), unit.tracks))


def differing(old: RosterUnit, new: RosterUnit, fields: Iterable[str]) -> Iterator[str]:
    """As `Record.edited` names them."""
    for field in fields:
        was, now = getattr(old, field), getattr(new, field)
        if was != now and field in BY_KEY:
            keys = sorted(was.keys() | now.keys())
            yield from (f"{field}.{key}" for key in keys if was.get(key) != now.get(key))
        elif was != now:
            yield field


def enlist(change: Change, command: commands.Enlist, new_id: Callable[[], str]) -> None:
    war, rules = change.state, change.state.find_game(command.ruleset)
    if len(war.records) + sum(unit.count for unit in command.units) > MAX_RECORDS:
        raise Refused(f"a campaign holds at most {MAX_RECORDS:,} records")
    force = war.force(command.force) if command.force else None
    if force:
        _check_game(war, rules.key)
    new, first_copies = [], {}
    taken = {record.unit.name for record in war.records.values()}
    for given in command.units:
        unit = _checked(given, rules)
        numbered = (f"{unit.name[:114]} {number}" for number in count(1 + (given.count == 1)))
        names = chain([unit.name] if given.count == 1 else [], numbered)
        for name in islice((each for each in names if each not in taken), given.count):
            taken.add(name)
            new.append(_in_force(Record(new_id(), rules.key, replace(unit, name=name)), force))
        first_copies[name_key(unit.name)] = new[-given.count]
    # Those of the same force, and above all of the same list, come last and so count.
    known = sorted(war.records.values(), key=lambda record: record.force == command.force)
    riding = any(record.unit.aboard for record in new)
    by_name = _by_name([*known, *new], rules.key) | first_copies if riding else {}
    for record in new:
        change.emit(Enlisted(record))
    for record in new:
        if record.unit.aboard:
            _embark(change, record, by_name.get(name_key(record.unit.aboard)))


def edit(change: Change, command: commands.EditRecord) -> None:
    record = change.state.record(command.record)
    unit = amended(usable(record.unit, change.state.find_game(record.ruleset)), command.changes)
    replace_unit(change, record.id, unit)
    record = change.state.records[record.id]
    if (status := command.status) not in (None, record.status) and status is not None:
        force = record.force if status in SERVING else None
        edited = _with(record.edited, ["status"])
        change.set_record(replace(record, status=status, force=force, edited=edited))


def replace_unit(change: Change, key: str, given: RosterUnit) -> None:
    war = change.state
    record = war.record(key)
    rules = war.find_game(record.ruleset)
    was, unit = usable(record.unit, rules), _checked(given, rules)
    if record.force and unit.side != was.side:
        raise Refused(f"{was.name} is on the side of {war.forces[record.force].name}, its force")
    edited = _with(record.edited, differing(was, unit, unit.__struct_fields__))
    change.set_record(record := replace(record, unit=unit, edited=edited))
    if unit.aboard != was.aboard:
        known = sorted(war.records.values(), key=lambda each: each.force == record.force)
        _embark(change, record, _by_name(known, record.ruleset).get(name_key(unit.aboard or "")))
    if unit.name != was.name:
        for rider in [each for each in war.records.values() if each.carrier == key]:
            change.set_record(replace(rider, unit=replace(rider.unit, aboard=unit.name)))


def restore(change: Change, command: commands.Restore) -> None:
    for record in _free(change.state, command.records):
        replace_unit(change, record.id, replace(record.unit, tracks={}))
        if record.status == "down":
            edit(change, commands.EditRecord(record.id, status="active"))


def discharge(change: Change, keys: Iterable[str]) -> None:
    gone = {change.state.record(key).id for key in keys}
    for key in sorted(gone):
        change.emit(Discharged(key))
    for rider in [each for each in change.state.records.values() if each.carrier in gone]:
        change.set_record(replace(rider, carrier=None))


def assign(change: Change, command: commands.Assign) -> None:
    war = change.state
    force = war.force(command.force) if command.force else None
    named = _free(war, command.records)
    if lost := [record for record in named if record.status not in SERVING and force]:
        raise Refused(f"{lost[0].unit.name} is {lost[0].status}")
    for ruleset in {record.ruleset for record in named} if force else ():
        _check_game(war, ruleset)
    if force and len({record.ruleset for record in named}) > 1:
        raise Refused("the forces of a theatre all belong to one game")
    moving = {record.id: record for record in with_riders(war, named)}
    for record in moving.values():
        stays_aboard = record.carrier is None or record.carrier in moving
        stays_aboard |= force is not None and _force_of(war, record.carrier) == force.id
        moved = _in_force(record if stays_aboard else ashore(record), force)
        edited = ("force", *differing(record.unit, moved.unit, ("side", "aboard", "post")))
        change.set_record(replace(moved, edited=_with(record.edited, edited)))


def take_side(change: Change, force: Force, members: Iterable[Record]) -> None:
    for record in members:
        change.set_record(_in_force(record, force))


def with_riders(war: War, records: Sequence[Record]) -> list[Record]:
    """They and all who serve aboard them, at any depth."""
    found = {record.id: record for record in records}
    riders = [r for r in war.records.values() if r.carrier and r.status in SERVING and not r.battle]
    while more := {r.id: r for r in riders if r.carrier in found and r.id not in found}:
        found |= more
    return list(found.values())


def _checked(unit: RosterUnit, rules: Ruleset[Any]) -> RosterUnit:
    unit = checked_unit(replace(unit, count=1), rules)
    if form_of(unit.sheet, rules) == "ordnance":
        raise Refused(f"{unit.name}: only characters and craft have records")
    return unit


def _free(war: War, keys: Iterable[str]) -> list[Record]:
    records = [war.record(key) for key in keys]
    for record in records:
        if record.battle is not None:
            raise Refused(f"{record.unit.name} is in {war.battles[record.battle].name}")
    return records


def _check_game(war: War, ruleset: str) -> None:
    theirs = next((record.ruleset for record in war.records.values() if record.force), ruleset)
    if theirs != ruleset:
        raise Refused(f"the forces of this theatre belong to {war.find_game(theirs).name}")


def _by_name(records: Iterable[Record], ruleset: str) -> dict[str, Record]:
    serving = (r for r in records if r.ruleset == ruleset and r.status in SERVING)
    return {name_key(record.unit.name): record for record in serving}


def _embark(change: Change, record: Record, craft: Record | None) -> None:
    """A name that is no record's is kept, for the builder to match with a craft of its own."""
    war, record = change.state, change.state.records[record.id]
    if craft is None:
        change.set_record(replace(record, carrier=None))
        return
    with concerning(record.unit.name):
        rules = war.find_game(craft.ruleset)
        if form_of(usable(craft.unit, rules).sheet, rules) != "craft":
            raise Refused(f"{craft.unit.name} is not a craft, so nothing can be aboard it")
        outer, depth = war.records.get(craft.id), 0
        while outer is not None:
            if outer.id == record.id or (depth := depth + 1) > MAX_DEPTH:
                raise Refused("it would be aboard itself, or too many craft deep")
            outer = war.records.get(outer.carrier or "")
    aboard = replace(record.unit, aboard=craft.unit.name)
    change.set_record(replace(record, carrier=craft.id, unit=aboard))
    if craft.force not in (None, record.force) and not record.battle and record.status in SERVING:
        assign(change, commands.Assign((record.id,), craft.force))


def _force_of(war: War, key: str | None) -> str | None:
    return war.records[key].force if key in war.records else None


def ashore(record: Record) -> Record:
    return replace(record, carrier=None, unit=replace(record.unit, aboard=None, post=None))


def _in_force(record: Record, force: Force | None) -> Record:
    if force is None:
        return replace(record, force=None)
    return replace(record, force=force.id, unit=replace(record.unit, side=force.side))


def _with(edited: tuple[str, ...], more: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*edited, *more)))
