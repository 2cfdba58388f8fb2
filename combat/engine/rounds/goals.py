"""When a fight ends, who has met which goal, and what a win aboard a craft does outside it."""

from collections import Counter

from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.events import (
    Acted,
    FightEnded,
    FightResumed,
    PostTaken,
    SideChanged,
    StatusChanged,
)
from combat.engine.posts import return_to_posts
from combat.engine.rounds.assessment import assess
from combat.engine.state import Fight, Goal, Outcome, State, Unit
from combat.engine.terrain.rooms import update_held_rooms
from combat.engine.terrain.sightings import look, look_elsewhere

_LOST = ("down", "dead", "destroyed")
_DECISIVE = ("hold", "eliminate", "capture")


def check_goals(battle: Battle, fight: Fight) -> None:
    for side, goal in fight.setup.goals.items():
        whose = f"the goal of {battle.state.side(side).name}"
        if goal.kind == "hold" and goal.rounds is None:
            raise Refused(f"{whose} needs a number of rounds")
        in_host = goal.kind == "capture" and fight.aboard is not None
        if goal.kind in ("protect", "eliminate", "capture") and goal.unit is None and not in_host:
            raise Refused(f"{whose} needs a unit")
        if goal.unit is not None and goal.unit not in battle.units:
            raise Refused(f"{whose} names {goal.unit!r}, but there is no such unit")
        if goal.kind == "capture" and goal.unit and battle.units[goal.unit].form != "craft":
            raise Refused(f"{whose} is to capture something that is not a craft")
        systems = battle.rules.systems
        if goal.kind == "disable" and (fight.aboard is None or goal.system not in systems):
            named = ", ".join(systems) or "none"
            raise Refused(f"{whose} needs a fight aboard a craft, and a system out of: {named}")


def goal_text(goal: Goal, unit_name: str) -> str:
    return {
        "drive_off": "Drive off the enemy",
        "destroy": "Destroy the enemy",
        "hold": f"Hold for {goal.rounds} rounds",
        "escape": "Escape",
        "protect": f"Protect {unit_name}",
        "eliminate": f"Destroy {unit_name}",
        "capture": f"Capture {unit_name}",
        "disable": f"Disable the {goal.system} of {unit_name}",
    }[goal.kind]


def main_fight(state: State) -> Fight:
    """The one whose outcome is the battle's: the outermost that is most critical, then largest."""
    outermost = [fight for fight in state.fights.values() if fight.aboard is None]
    return max(outermost, key=lambda fight: (fight.setup.criticality, fight.now.scale))


def standing_sides(state: State, fight: Fight) -> set[str]:
    """A side with help on its way is not beaten yet."""
    return {unit.side for unit in state.members(fight.id) if unit.contests}


def end_if_decided(battle: Battle, fight: Fight, stalemate: str = "") -> None:
    """`stalemate` says why it cannot go on, if so."""
    state = battle.state
    limit = battle.house.get(f"{fight.now.method}_rounds")
    rounds = fight.rounds - fight.now.since
    out_of_time = limit is not None and rounds >= limit + (
        fight.lull.searching if fight.lull else 0
    )
    if out_of_time:
        stalemate = stalemate or f"{rounds} rounds have passed"
    if state.expected(fight.id):
        stalemate, out_of_time = "", False
    units = state.units
    flying = (units[key] for key in state.index.ordnance)
    if not stalemate and any(u.status == "active" and u.fight == fight.id for u in flying):
        return
    standing = standing_sides(state, fight)
    if len(standing) > 1 and not (stalemate or fight.setup.goals):
        return
    sides = [side for side in state.sides if side in fight.sides or side in standing]
    if len(standing) == 1 and (prize := _prize(state, fight, *standing)):
        capture(battle, prize, *standing)
    met = tuple(side for side in sides if _has_met_goal(state, fight, side, standing))
    if decisive := [side for side in met if _is_decisive(state, fight.goal_of(side))]:
        reasons = [_goal_reason(state, fight, decisive[0])]
        if len(standing) < 2 and fight.goal_of(decisive[0]).kind == "hold":
            reasons = _fates(state, fight, sides, standing)
    elif len(standing) < 2 and not _waits_for_an_enemy(state, fight, sides):
        reasons = _fates(state, fight, sides, standing)
    elif stalemate:
        # Those who only had to last, or to get away, have nothing more to fear.
        lasted = [side for side in standing if fight.goal_of(side).kind in ("hold", "escape")]
        met = tuple(side for side in sides if side in met or (side in lasted and not out_of_time))
        reasons = [stalemate]
    else:
        return
    if not decisive:
        guards = [side for side in met if fight.goal_of(side).kind == "protect"]
        reasons += [_goal_reason(state, fight, side) for side in guards]
    victors = met or (tuple(standing) if len(standing) == 1 else ())
    winner = victors[0] if len(victors) == 1 else None
    end_fight(battle, fight, Outcome(winner, met, ", and ".join(reasons)))


def end_if_bridge_is_taken(battle: Battle, fight: Fight) -> None:
    side = fight.held.get("bridge")
    if side is not None and fight.status == "open" and fight.goal_of(side).kind != "escape":
        reason = f"{battle.state.sides[side].name} took the bridge"
        end_fight(battle, fight, Outcome(side, (side,), reason))


def _is_decisive(state: State, goal: Goal) -> bool:
    """Whether meeting it ends the fight."""
    if goal.kind == "protect" and (ward := state.units.get(goal.unit or "")):
        return ward.status == "withdrawn"
    return goal.kind in _DECISIVE


def _goal_reason(state: State, fight: Fight, side: str) -> str:
    goal = fight.goal_of(side)
    named = state.units.get(goal.unit or fight.aboard or "")
    if goal.kind == "hold":
        return f"{state.sides[side].name} held for {goal.rounds} rounds"
    if named is None or named.hidden or named.unseen_by:
        return f"{state.sides[side].name} met its goal"
    name = named.name
    match goal.kind:
        case "eliminate":
            return f"{name} is {named.status}"
        case "protect":
            return f"{name} {'got away' if named.status == 'withdrawn' else 'is safe'}"
        case _:
            return f"{name} is taken"


def _fates(state: State, fight: Fight, sides: list[str], standing: set[str]) -> list[str]:
    """How each side that is gone came to leave."""
    fates = []
    for side in (state.sides[key] for key in sides if key not in standing):
        members = [u for u in state.members(fight.id) if u.side == side.id and not u.arrival]
        if members and all(unit.hidden for unit in members):
            continue
        statuses = Counter(unit.status for unit in members if not unit.hidden)
        if statuses["surrendered"] >= max(1, statuses["withdrawn"]):
            fate = "surrendered"
        elif "withdrawn" not in statuses:
            fate = "was beaten"
        elif fight.goal_of(side.id).kind == "escape":
            fate = "got away"
        else:
            by_choice = fight.now.method == "live" or (
                side.conduct and side.conduct.stance == "flee"
            )
            fate = "withdrew" if by_choice else "broke and fled"
        fates.append(f"{side.name} {fate}")
    return fates or ["nobody opposed it" if standing else "nobody is left"]


def end_decided_fights(battle: Battle, before: State) -> None:
    """A change from outside the round that takes a unit out of a fight may decide it at once."""
    state = battle.state
    for fight in before.open_fights() if before.phase != "setup" else ():
        held = [unit for unit in before.members(fight.id) if unit.contests]
        left = any(_has_left(unit, state.units[unit.id]) for unit in held)
        if (
            left
            and len({unit.side for unit in held}) > 1
            and state.fights[fight.id].status == "open"
        ):
            end_if_decided(battle, state.fights[fight.id])


def _has_left(was: Unit, now: Unit) -> bool:
    return now is not was and (not now.contests or (now.side, now.fight) != (was.side, was.fight))


def _waits_for_an_enemy(state: State, fight: Fight, sides: list[str]) -> bool:
    """A live scene that has only ever had one side goes on, since the GM may bring in another."""
    unopposed_boarders = fight.aboard is not None and sides != [state.units[fight.aboard].side]
    return fight.now.method == "live" and len(sides) == 1 and not unopposed_boarders


def _prize(state: State, fight: Fight, side: str) -> Unit | None:
    """The surrendered craft in this fight that the side came to capture."""
    goal = fight.goal_of(side)
    craft = state.units.get(goal.unit or "") if goal.kind == "capture" else None
    return craft if craft and craft.fight == fight.id and craft.status == "surrendered" else None


def _has_met_goal(state: State, fight: Fight, side: str, standing: set[str]) -> bool:
    goal = fight.goal_of(side)
    named = state.units.get(goal.unit or "")
    unopposed = standing <= {side}
    match goal.kind:
        case "destroy":
            return unopposed and not _withdrawn_sides(state, fight) - {side}
        case "hold":
            is_there = any(u.side == side and u.holds_ground for u in state.members(fight.id))
            return is_there and (unopposed or fight.rounds >= (goal.rounds or 0))
        case "escape":
            return standing == {side} or side in _withdrawn_sides(state, fight) - standing
        case "protect" if named:
            return named.status not in (*_LOST, "surrendered") and named.side == side
        case "eliminate" if named:
            return named.status in _LOST
        case "capture" if named and named.id != fight.aboard:
            return named.side == side and named.status not in _LOST
        case "capture" | "disable":
            return standing == {side}
        case _:
            escapers = [
                fight.goal_of(other).kind for other in _withdrawn_sides(state, fight) - {side}
            ]
            return unopposed and "escape" not in escapers


def _withdrawn_sides(state: State, fight: Fight) -> set[str]:
    return {unit.side for unit in state.members(fight.id) if unit.status == "withdrawn"}


def end_fight(battle: Battle, fight: Fight, outcome: Outcome) -> None:
    with battle.causing(FightEnded(fight.id, outcome)):
        for unit in battle.state.active(fight.id):
            if unit.form == "ordnance":
                battle.emit(StatusChanged(unit.id, "spent", "the fight is over"))
        if fight.has_sight:
            look_elsewhere(battle)
        update_held_rooms(battle, fight.id)
        host = battle.units.get(fight.aboard or "")
        if host is None or host.status in ("destroyed", "removed"):
            return
        if outcome.winner in (None, host.side):
            return_to_posts(battle, host)
            return
        goal = fight.goal_of(outcome.winner or "")
        if goal.kind == "disable" and goal.system:
            with battle.causing(Acted(host.id, "is sabotaged by boarders", mark="system")):
                battle.rules.disable(battle, host, goal.system)
        elif goal.kind != "escape":
            capture(battle, host, outcome.winner or "")
            outer = battle.state.fights.get(host.fight or "")
            if outer is not None and outer.status == "open":
                end_if_decided(battle, outer)  # That may have been the last enemy out there.


def capture(battle: Battle, craft: Unit, side: str) -> None:
    with battle.causing(SideChanged(craft.id, side, captured=True)):
        if craft.status in ("surrendered", "down"):
            battle.emit(StatusChanged(craft.id, "active", "under a prize crew"))
        for unit in battle.state.riders(craft.id):
            if unit.side != side:
                battle.emit(StatusChanged(unit.id, "surrendered"))
        for unit in battle.state.aboard(craft.id):
            if unit.side == side and unit.status == "surrendered":
                if unit.post and battle.posted(craft, unit.post):
                    battle.emit(PostTaken(unit.id, None))
                battle.emit(StatusChanged(unit.id, "active", "freed"))
    if craft.fight is not None:
        look(battle, craft.fight)
        reopen_if_contested(battle, battle.state.fights[craft.fight])


def reopen_if_contested(battle: Battle, fight: Fight) -> None:
    """An ended fight goes on when two sides hold ground in it again."""
    state = battle.state
    if fight.status != "ended" or len(standing_sides(state, fight)) < 2:
        return
    if fight.aboard is None or state.fight_aboard(fight.aboard) is None:
        battle.emit(FightResumed(fight.id))
        assess(battle, [state.fights[fight.id]])
