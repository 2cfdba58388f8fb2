"""Puts a battle's survivors in the library with their wounds, and reverses that on an undo."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct

from combat.engine.errors import Refused
from combat.engine.sheets.counters import fitted_tracks
from combat.engine.sheets.extras import lasting_tracks_of
from combat.engine.state import LIVING, State, Unit
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.scenario.plans import plan_id
from combat.play.campaign.library import checked_values, lock_library, save_rows
from combat.play.referees import rules_of
from combat.play.runtime.writing import write_now
from combat.store import plan_files
from combat.store.heads import Draft
from combat.store.reading import Lineage, read_header, state_at
from combat.store.tables.battles import StoredBattle
from combat.store.tables.library import LibraryUnit, SurvivorReturn

_FALLEN = ("dead", "destroyed")
_KEPT = ("notes", "plan")
"""A veteran's own, unless the battle has others."""


class RowValues(Struct, frozen=True):
    """The part of a library row that a battle changes."""

    unit: dict[str, Any]
    last_battle: str
    fallen: bool


class RowChange(Struct, frozen=True):
    source: str
    """The unit in the battle."""
    row: str
    before: RowValues | None
    after: RowValues


def survivors(state: State) -> list[Unit]:
    return [u for u in state.units.values() if u.status in LIVING and u.form != "ordnance"]


def returned(battle_id: str) -> list[RowChange]:
    """What its survivors' return changed in the library, unless that has been undone."""
    record = SurvivorReturn.objects.filter(battle=battle_id).first()
    if record and record.sequence in Lineage(battle_id, read_header(battle_id).sequence):
        return _changes(record)
    return []


def return_to_library(battle: StoredBattle, chosen: Collection[str]) -> None:
    """Takes the place of the battle's earlier return, so a repeat changes nothing."""

    def change(draft: Draft) -> None:
        state = draft.state
        if battle.parent_id is not None:
            raise Refused("these units come home with the battle that they left")
        if state.phase != "ended":
            raise Refused("survivors return once the battle has ended")
        living = {unit.id: unit for unit in survivors(state)}
        if unknown := set(chosen) - living.keys():
            raise Refused(f"{min(unknown)!r} is not a survivor of this battle")
        fallen = [u for u in state.units.values() if u.origin and u.status in _FALLEN]
        units = [living[key] for key in dict.fromkeys(chosen)] + fallen
        # A commit of its own puts it in order with any undo that races it.
        draft.mark(draft.head.header.hold)
        sequence, earlier = draft.head.header.sequence, returned(battle.id)
        draft.also(_write_rows, battle, sequence, state, units, earlier)

    write_now(battle.id, change)


def match_undo_or_redo(draft: Draft, target: int) -> None:
    """Reverses the return, or makes it again, to match the commit that the battle jumps to."""
    record = SurvivorReturn.objects.select_related("battle").filter(battle=draft.battle).first()
    if record is None:
        return
    tips = draft.head.header.sequence, target
    applies, will_apply = (record.sequence in Lineage(draft.battle, tip) for tip in tips)
    changes, battle = _changes(record), record.battle
    if applies and not will_apply:
        _unchanged_rows(changes)
        draft.also(_reverse, battle, changes)
    elif will_apply and not applies:
        state = state_at(battle.id, record.sequence)
        units = [state.units[change.source] for change in changes]
        draft.also(_write_rows, battle, record.sequence, state, units, [])


def _changes(record: SurvivorReturn) -> list[RowChange]:
    return msgspec.convert(record.changes, list[RowChange])


def _values_of(row: LibraryUnit) -> RowValues:
    return RowValues(row.unit, row.last_battle, row.fallen)


def _set(row: LibraryUnit, values: RowValues) -> LibraryUnit:
    row.unit, row.last_battle, row.fallen = msgspec.structs.astuple(values)
    return row


def _library_fields(state: State, unit: Unit) -> dict[str, Any]:
    """What the battle says of a unit. Its other library fields stay as the GM wrote them."""
    rules, host = rules_of(state), state.units.get(unit.aboard or "")
    entry = RosterUnit(
        name=unit.name,
        sheet=unit.sheet.values,
        tracks=fitted_tracks(rules, rules.stats(unit), lasting_tracks_of(rules, unit)),
        side=state.sides[unit.side].name,
        player=state.players[unit.player].name if unit.player else None,
        group=unit.group,
        aboard=host.name if host and (host.side == unit.side or not unit.fight) else None,
        post=unit.post,
        plan=plan_id(state.plans[unit.plan]) if unit.plan else None,
        abilities=unit.abilities,
    )
    return dict(checked_values(entry, rules))


def _write_rows(
    battle: StoredBattle, sequence: int, state: State, units: list[Unit], earlier: list[RowChange]
) -> None:
    lock_library(battle.campaign_id)
    fields = {unit.id: _library_fields(state, unit) for unit in units}
    if _is_repeat(earlier, fields, state):
        return
    _reverse(battle, earlier)
    SurvivorReturn.objects.filter(battle=battle).delete()
    library = LibraryUnit.objects.filter(campaign=battle.campaign_id, ruleset=state.ruleset)
    veterans = library.exclude(last_battle="").in_bulk({u.origin for u in units if u.origin})
    rows, changes = [], []
    for unit in units:
        row = veterans.pop(unit.origin or "", None)
        if row is None and unit.status in _FALLEN:
            continue
        before = _values_of(row) if row else None
        kept = {key: row.unit[key] for key in _KEPT if row and key in row.unit}
        after = RowValues(kept | fields[unit.id], battle.id, unit.status in _FALLEN)
        row = row or LibraryUnit(campaign_id=battle.campaign_id, ruleset=state.ruleset)
        rows.append(_set(row, after))
        changes.append(RowChange(unit.id, row.id, before, after))
    for plan in {state.units[change.source].plan for change in changes}:
        if plan is not None:
            plan_files.store_plan(battle.campaign_id, state.plans[plan])
    save_rows(battle.campaign_id, rows)
    if changes:
        SurvivorReturn.objects.create(
            battle=battle, sequence=sequence, changes=msgspec.to_builtins(changes)
        )


def _is_repeat(earlier: list[RowChange], fields: dict[str, dict[str, Any]], state: State) -> bool:
    """Whether the same survivors returned in the same state, whatever happened to them since."""
    living = {key: unit for key, unit in fields.items() if state.units[key].status in LIVING}
    before = {
        change.source: {
            key: value
            for key, value in change.after.unit.items()
            if key not in _KEPT or key in living.get(change.source, ())
        }
        for change in earlier
        if not change.after.fallen
    }
    return bool(earlier) and before == living


def _unchanged_rows(changes: list[RowChange]) -> dict[str, LibraryUnit]:
    """The rows that a return wrote. Refuses if reversing it would lose later work."""
    rows = LibraryUnit.objects.in_bulk([change.row for change in changes])
    for change in changes:
        if (row := rows.get(change.row)) and _values_of(row) != change.after:
            since = (
                "been changed" if row.last_battle == change.after.last_battle else "fought again"
            )
            raise Refused(
                f"{row.unit['name']} returned to the campaign from this battle and has {since} "
                "since; delete it from the library first, or leave this battle as it ended"
            )
    return rows


def _reverse(battle: StoredBattle, changes: list[RowChange]) -> None:
    lock_library(battle.campaign_id)
    rows = _unchanged_rows(changes)
    kept = [_set(rows[c.row], c.before) for c in changes if c.before and c.row in rows]
    save_rows(battle.campaign_id, kept)
    LibraryUnit.objects.filter(id__in=[c.row for c in changes if c.before is None]).delete()
