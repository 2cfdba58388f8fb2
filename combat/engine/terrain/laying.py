"""Giving a plan to a craft or a fight."""

from collections.abc import Sequence

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.events import DoorSet, FightConfigured, PlanLaid, Sighted, UnitTransferred
from combat.engine.state import DeckPlan, Fight, State, Unit
from combat.engine.terrain.ground import ground_of
from combat.engine.terrain.rooms import arrival_places, is_sealed_off, is_shut_out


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
    """As if they had just arrived. With no craft, the first side's come from outside."""
    state = battle.state
    fight, members = state.fights[fight_id], state.members(fight_id)
    sent = [
        unit for unit in units if unit.form != "ordnance" and not (unit.is_gone or unit.escapee)
    ]
    if not sent:
        return
    ground, host = ground_of(state, fight), state.units.get(fight.aboard or "")
    inside = {host.side} if host else state.sides.keys() - {members[0].side}
    moving = {unit.id for unit in sent}
    taken = [(unit.x, unit.y) for unit in members if unit.id not in moving]
    for is_crew in (True, False):
        party = [unit for unit in sent if (unit.side in inside) == is_crew]
        forms = [unit.form for unit in party]
        places = arrival_places(ground, forms, from_outside=not is_crew, taken=taken)
        taken += places
        for unit, place in zip(party, places, strict=True):
            battle.emit(UnitTransferred(unit.id, "placed", fight_id, fight.aboard, *place))


def bring_in_strays(battle: Battle, units: Sequence[Unit], *, placed: bool = False) -> None:
    """Those off their fight's plan and, unless they were `placed` there, those in a sealed part."""
    state = battle.state
    for fight in [fight for fight in state.fights.values() if fight.plan]:
        ground, aboard = ground_of(state, fight), fight.aboard is not None
        strays = [
            unit
            for unit in units
            if unit.fight == fight.id
            if is_shut_out(ground, (unit.x, unit.y), aboard=aboard)
            or (not placed and is_sealed_off(ground, (unit.x, unit.y)))
        ]
        send_to_their_rooms(battle, fight.id, strays)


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
