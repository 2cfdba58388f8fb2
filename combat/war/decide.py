"""Turns the GM's changes to a war into events, or raises `Refused`."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.sheets.amending import amended
from combat.engine.sheets.scalars import hint, quoted
from combat.war import commands, records, theatre
from combat.war.events import Change, Configured
from combat.war.house_rules import WAR_RULES
from combat.war.state import War


def decide(
    war: War, command: commands.WarChange | commands.ChangeWar, new_id: Callable[[], str]
) -> Change:
    change = Change(war)
    for each in command.changes if isinstance(command, commands.ChangeWar) else [command]:
        if isinstance(each, commands.Enlist):
            records.enlist(change, each, new_id)
        else:
            _HANDLERS[type(each)](change, each)
    theatre.look(change)
    return change


def pick_battle(change: Change, command: commands.PickBattle) -> set[str]:
    """Returns the battles that must now be followed."""
    war, affected = change.state, set[str]()
    for record in map(war.record, command.records):
        if command.battle not in record.rivals:
            raise Refused(f"{record.unit.name} has no such battle to pick")
        affected.update(record.rivals)
        change.set_record(replace(record, battle=command.battle, rivals=()))
    return affected


def _configure(change: Change, command: commands.ConfigureWar) -> None:
    settings = amended(change.state.settings, command.changes)
    rules = {rule.key: rule for rule in WAR_RULES if rule.default is not None}
    for key, number in settings.house.items():
        if (rule := rules.get(key)) is None:
            raise Refused(f"{quoted(key)} is not a house number of a war; {hint(key, rules)}")
        if not rule.minimum <= number <= rule.maximum:
            raise Refused(f"{rule.title} must be {rule.minimum} to {rule.maximum}, not {number}")
    if settings != change.state.settings:
        change.emit(Configured(settings))


_HANDLERS: dict[type, Callable[[Change, Any], None]] = {
    commands.EditRecord: records.edit,
    commands.Restore: records.restore,
    commands.Discharge: lambda change, command: records.discharge(change, command.records),
    commands.Assign: records.assign,
    commands.SetPlace: theatre.set_place,
    commands.RemovePlace: theatre.remove_place,
    commands.SetRoute: theatre.set_route,
    commands.RemoveRoute: theatre.remove_route,
    commands.SetForce: theatre.set_force,
    commands.RemoveForce: theatre.remove_force,
    commands.March: theatre.march,
    commands.ConfigureWar: _configure,
}
