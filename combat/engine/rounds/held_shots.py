"""Attacks that wait for an enemy: "fire at the first enemy seen", and readied weapons."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.conditions import check_not_stopped
from combat.engine.errors import Refused
from combat.engine.events import Acted, ShotHeld, TracksSet
from combat.engine.rounds.verbs import reveal, verbs_of
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit
from combat.engine.terrain.ground import ground_of, has_routes
from combat.engine.terrain.sightings import look


def waits_for_sight(verb: Verb) -> bool:
    """Whether it is an attack that can take whatever enemy there is."""
    return verb.reveals and verb.retargets


def check_on_sight(battle: Battle, unit: Unit, verb: Verb, action: Action) -> None:
    if not waits_for_sight(verb) or action.target is not None:
        raise Refused("only an attack with no target can wait for the first enemy seen")
    if not has_routes(battle.fight_of(unit)):
        raise Refused("there are no walls for an enemy to come from behind: pick a target")
    if replace(action, on_sight=False) not in [each.action for each in verb.choices(battle, unit)]:
        raise Refused("it has no such attack")


def hold_shot(battle: Battle, unit: Unit, action: Action) -> None:
    with battle.causing(Acted(unit.id, "holds fire for the first enemy seen")):
        battle.emit(ShotHeld(unit.id, replace(action, on_sight=False)))


def _waiting_for(battle: Battle, target: Unit, at: Point) -> list[tuple[Unit, Action]]:
    """Its enemies that hold a shot and have a line to that place, with those at their posts."""
    state, readied, side = battle.state, battle.rules.readied, target.side
    if target.hidden or not target.holds_ground:
        return []
    fight, aboard = state.fights[target.fight or ""], state.index.aboard
    holding = [
        ((body.x, body.y), unit, shot)
        for body in state.members(fight.id)
        if body.side != side and body.status == "active"
        for unit in ((body, *state.riders(body.id)) if body.id in aboard else (body,))
        if (shot := unit.held_shot or ((found := readied(unit)) and found[0]))
    ]
    if not holding:
        return []
    in_line = ground_of(state, fight).in_view(at, {place for place, _, _ in holding})
    return [
        (unit, replace(shot, target=target.id))
        for place, unit, shot in holding
        if place in in_line and unit.can_act
    ]


def _can_fire(battle: Battle, unit: Unit, shot: Action) -> bool:
    verb = verbs_of(battle.rules)[shot.verb]
    try:
        check_not_stopped(battle.state.body(unit), verb, shot)
        verb.check(battle, unit, shot)
    except Refused:
        return False
    return True


def would_draw_fire(battle: Battle, target: Unit, at: Point) -> bool:
    if not (shots := _waiting_for(battle, target, at)):
        return False
    battle = Battle(battle.state, battle.referee)
    battle.state.move(replace(target, x=at[0], y=at[1], unseen_by=()))
    return any(_can_fire(battle, unit, shot) for unit, shot in shots)


def fire_held_shots(battle: Battle, target_id: str) -> None:
    """At a unit that has just moved, or opened a door."""
    units, target = battle.units, battle.units[target_id]
    for waiting, shot in _waiting_for(battle, target, (target.x, target.y)):
        unit = units[waiting.id]
        if units[target_id].status == "active" and unit.can_act and _can_fire(battle, unit, shot):
            if unit.held_shot is not None:
                battle.emit(ShotHeld(unit.id, None))
            elif found := battle.rules.readied(unit):
                battle.emit(TracksSet(unit.id, found[1]))
            reveal(battle, unit)
            battle.emit(Acted(unit.id, "was waiting for", target_id))
            verbs_of(battle.rules)[shot.verb].perform(battle, units[unit.id], shot)
            look(battle, target.fight or "", [units[target_id]])
