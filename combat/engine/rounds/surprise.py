"""A fight's surprise round, in which one side cannot act. It is not counted among its rounds."""

from combat.engine.battle import Battle
from combat.engine.events import ConditionsSet, SurpriseSet
from combat.engine.state import Condition, Fight, Unit

_NAME = "Surprised"


def surprised(battle: Battle) -> Condition:
    return Condition(_NAME, 1, defence=-battle.rules.surprise_penalty(battle), helpless=True)


def is_surprised(unit: Unit) -> bool:
    return any(each.name == _NAME and each.helpless for each in unit.conditions)


def follow_setup(battle: Battle, fight: Fight) -> None:
    """Begins the surprise round that the GM has set, or calls it off."""
    side = fight.setup.surprised
    if fight.surprised is not None:
        end_surprise(battle, fight)
    battle.emit(SurpriseSet(fight.id, side))
    if side is not None:
        _give(battle, fight, side, (surprised(battle),))


def end_surprise(battle: Battle, fight: Fight) -> None:
    _give(battle, fight, fight.surprised, ())


def _give(battle: Battle, fight: Fight, side: str | None, given: tuple[Condition, ...]) -> None:
    state = battle.state
    for unit in list(state.units.values()):
        if unit.side == side and unit.form != "ordnance" and not unit.is_gone:
            kept = tuple([each for each in unit.conditions if each.name != _NAME])
            stage = state.stage(unit)
            if stage and stage.id == fight.id and kept + given != unit.conditions:
                battle.emit(ConditionsSet(unit.id, kept + given))
    battle.forces.pop(fight.id, None)  # A craft's strength counts only the crew that can act.
