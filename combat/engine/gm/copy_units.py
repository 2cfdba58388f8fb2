"""Copies a unit into a battle from a side adventure or an edited result."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.events import SideChanged, StatusChanged, UnitEdited
from combat.engine.state import State, Status, Unit
from combat.engine.terrain.laying import lay_plan


def adopt_unit(battle: Battle, unit: Unit, source: State, why: str) -> None:
    """Copies the unit into the battle. The log shows only a change of its side or status."""
    known = battle.units.get(unit.id)
    was: Status = "active"
    if known is not None:
        was = known.left_as if known.status == "away" else known.status
        if known.side != unit.side:
            battle.emit(SideChanged(unit.id, unit.side, captured=unit.form == "craft"))
    plan, unit = (
        source.plans.get(unit.plan or ""),
        replace(unit, plan=known.plan if known else None),
    )
    if was == unit.status or unit.form == "ordnance":
        battle.emit(UnitEdited(unit))
    else:
        battle.emit(UnitEdited(replace(unit, status=was)))
        battle.emit(StatusChanged(unit.id, unit.status, why))
    if plan != battle.state.plans.get(unit.plan or ""):
        lay_plan(battle, plan, None, unit.id)
