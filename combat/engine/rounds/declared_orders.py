"""After a GM's change, declared orders either still stand or their side is told."""

from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.events import OrdersGiven
from combat.engine.rounds.turns import check_orders
from combat.engine.rounds.verbs import verbs_of
from combat.engine.state import State, Unit


def review_orders(battle: Battle, before: State) -> None:
    """Only a change to a unit or its craft counts. A change to its target is met in its turn."""
    earlier = Battle(before, battle.referee)
    for unit in [unit for unit in battle.units.values() if unit.orders is not None]:
        was = before.units.get(unit.id)
        if was is None or was.orders is None:
            continue
        if was is unit and before.body(was) is battle.state.body(unit):
            continue
        if why := _fault(battle, unit, earlier, was):
            battle.emit(OrdersGiven(unit.id, None, why))


def _fault(battle: Battle, unit: Unit, earlier: Battle, was: Unit) -> str:
    if unit.player != was.player:
        return "it has changed hands"
    meant, means = _meaning(earlier, was), _meaning(battle, unit)
    if meant is None or meant == means:
        return ""
    return "the GM has changed it, and its orders no longer hold"


def _meaning(battle: Battle, unit: Unit) -> list[str] | None:
    """Its orders in words, which name their weapons; `None` if they cannot be carried out."""
    orders, verbs = unit.orders or (), verbs_of(battle.rules)
    try:
        check_orders(battle, unit, orders)
        return [verbs[action.verb].describe(battle, unit, action) for action in orders]
    except Refused:
        return None
