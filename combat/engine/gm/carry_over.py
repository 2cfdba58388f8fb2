"""Taking over units as they were left elsewhere: in a side adventure, or in an edited result."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.events import SideChanged, StatusChanged, UnitEdited
from combat.engine.state import Status, Unit


def adopt_unit(battle: Battle, unit: Unit, why: str) -> None:
    """The log tells only what has become of it."""
    known = battle.units.get(unit.id)
    was: Status = "active"
    if known is not None:
        was = known.left_as if known.status == "away" else known.status
        if known.side != unit.side:
            battle.emit(SideChanged(unit.id, unit.side, captured=unit.form == "craft"))
    if was == unit.status or unit.form == "ordnance":
        battle.emit(UnitEdited(unit))
    else:
        battle.emit(UnitEdited(replace(unit, status=was)))
        battle.emit(StatusChanged(unit.id, unit.status, why))
