"""Giving a plan to a craft or a fight."""

from collections.abc import Sequence

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.events import DoorSet, FightConfigured, PlanLaid, Sighted, UnitMoved
from combat.engine.state import DeckPlan, Fight, State, Unit
from combat.engine.terrain.ground import ground_of
from combat.engine.terrain.rooms import arrival_places, is_shut_out


def lay_plan(battle: Battle, plan: DeckPlan | None, fight: str | None, craft: str | None) -> None:
    """`plan` is tidy. The event carries it only if the battle does not have it yet."""
    known = (key for key, other in battle.state.plans.items() if other == plan)
    key = None if plan is None else next(known, plan.key)
    battle.emit(PlanLaid(key, None if key in battle.state.plans else plan, fight, craft))


def choose_short_range(battle: Battle, fight_id: str) -> None:
    setup = battle.state.fights[fight_id].setup
    if not setup.close_quarters:
        short = replace(setup, close_quarters=True)
        battle.emit(FightConfigured(fight_id, short, "close quarters on"))


def send_to_their_rooms(battle: Battle, fight_id: str, units: Sequence[Unit]) -> None:
    """Those of these that stand off the plan. With no craft, the first side's come from outside."""
    state = battle.state
    fight = state.fights[fight_id]
    if fight.plan is None:
        return
    ground, host = ground_of(state, fight), state.units.get(fight.aboard or "")
    here = [unit for unit in units if unit.form != "ordnance" and not unit.is_gone]
    outside = [u for u in here if is_shut_out(ground, (u.x, u.y), aboard=host is not None)]
    first = next((unit.side for unit in state.members(fight_id)), None)
    for is_crew in (True, False) if outside else ():
        party = [
            u for u in outside if (u.side == host.side if host else u.side != first) == is_crew
        ]
        taken = [(unit.x, unit.y) for unit in state.members(fight_id)]
        forms = [unit.form for unit in party]
        places = arrival_places(ground, forms, from_outside=not is_crew, taken=taken)
        for unit, place in zip(party, places, strict=True):
            battle.emit(UnitMoved(unit.id, *place, unit.facing))


def adopt_deck(battle: Battle, source: State, fight: Fight) -> None:
    """Copies a fight's plan, its doors and what each side knows of them, from another battle."""
    state = battle.state
    plan, own = source.plans.get(fight.plan or ""), state.fights[fight.id]
    if plan != state.plans.get(own.plan or ""):
        lay_plan(battle, plan, fight.id, own.aboard if own.aboard in state.units else None)
    for key, door in fight.doors.items():
        if state.fights[fight.id].doors[key] != door:
            battle.emit(DoorSet(fight.id, key, door))
    if doors := {side: known.doors for side, known in fight.known.items()}:
        battle.emit(Sighted(fight.id, doors=doors))
