"""How a craft's fate reaches those inside it."""

from math import sqrt
from statistics import NormalDist

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.events import Acted, FightEnded, StatusChanged, UnitTransferred
from combat.engine.state import LIVING, Outcome, Status, Unit

_MOST_ESCAPE_ROLLS = 1000


def defeat(battle: Battle, unit: Unit, why: str = "") -> None:
    """A person goes down. Anything else is destroyed, and everyone aboard suffers for it."""
    unit = battle.units[unit.id]
    if unit.status not in LIVING:
        return
    if unit.form != "person":
        _destroy(battle, unit, wreck=unit, why=why)
    elif unit.status != "down":
        battle.emit(StatusChanged(unit.id, "down", why))


def _destroy(battle: Battle, craft: Unit, wreck: Unit, why: str) -> None:
    with battle.causing(StatusChanged(craft.id, "destroyed", why)):
        if craft.form == "craft":
            abandon(battle, craft, wreck)


def abandon(battle: Battle, craft: Unit, wreck: Unit) -> None:
    """All aboard a destroyed craft roll to escape. `wreck` is the outermost craft lost with it."""
    inner = battle.state.fight_aboard(craft.id)
    if inner is not None and inner.status == "open":
        battle.emit(FightEnded(inner.id, Outcome(None, (), "its craft is destroyed")))
    chance = battle.house["escape_chance"]
    for unit in battle.state.aboard(craft.id):
        if unit.form == "ordnance":
            battle.emit(StatusChanged(unit.id, "spent"))
        elif unit.form == "craft" and not battle.rules.can_leave(unit, wreck):
            _lose(battle, unit, wreck)
        else:
            _roll_to_escape(battle, unit, wreck, chance)
    if crew := battle.rules.crew(craft):
        saved = _escapees(battle, crew, chance)
        working = Working(notes=(f"{crew} rolls at {chance}%",), result=f"{saved} of {crew} escape")
        battle.emit(Acted(craft.id, "is abandoned by its crew", working=working, mark="crew"))


def _escapees(battle: Battle, crew: int, percent: int) -> int:
    """For a large crew one draw from the bell curve of their rolls stands for them all."""
    if crew <= _MOST_ESCAPE_ROLLS:
        return sum(battle.pick(100) < percent for _ in range(crew))
    share, luck = percent / 100, NormalDist().inv_cdf((battle.pick(10**6) + 0.5) / 10**6)
    return max(0, min(crew, round(crew * share + luck * sqrt(crew * share * (1 - share)))))


def _roll_to_escape(battle: Battle, unit: Unit, wreck: Unit, chance: int) -> None:
    roll = battle.roll(battle.rules.dice("d%"), unit, "escape")
    escapes = roll.total < chance
    working = Working((("escapes below", chance),), (roll,), "escapes" if escapes else "lost")
    with battle.causing(Acted(unit.id, "tries to get out", working=working, mark="crew")):
        if escapes:
            outside = wreck.fight, wreck.aboard, wreck.x, wreck.y
            battle.emit(UnitTransferred(unit.id, "escapes", *outside, via=unit.aboard))
        else:
            _lose(battle, unit, wreck)


def _lose(battle: Battle, unit: Unit, wreck: Unit) -> None:
    why = "lost with the craft"
    if unit.form == "craft":
        _destroy(battle, unit, wreck, why)
    else:
        status: Status = "dead" if unit.player is None else "down"
        battle.emit(StatusChanged(unit.id, status, why))


def damage_crew(battle: Battle, craft: Unit, *, halved: bool = False) -> None:
    """One person inside the craft, at any depth, takes damage of the smallest scale."""
    craft = battle.units[craft.id]
    people, crew = people_inside(battle, craft), battle.rules.crew(craft)
    if not people and not crew:
        return
    if any(person.player is not None for person in people):
        people, crew = _unluckiest_group(battle, craft, people, crew)
    pick = battle.pick(len(people) + crew)
    victim = people[pick] if pick < len(people) else None
    roll = battle.roll(battle.rules.crew_damage_dice(battle))
    damage, notes = (roll.total // 2, ("halved",)) if halved else (roll.total, ())
    working = Working(rolls=(roll,), result=f"{damage} damage", notes=notes)
    deed = "takes crew damage, which falls on" + ("" if victim else " one of its crew")
    with battle.causing(Acted(craft.id, deed, victim.id if victim else None, working, "crew")):
        if victim is None:
            battle.rules.harm_crew(battle, craft, damage)
        else:
            scales = battle.rules.damage_scales
            battle.rules.harm(battle, victim, damage, min(scales, key=scales.__getitem__))


def people_inside(battle: Battle, craft: Unit) -> list[Unit]:
    people = []
    for unit in battle.state.aboard(craft.id):
        if unit.form == "craft":
            people += people_inside(battle, unit)
        elif unit.form == "person" and unit.status != "down":
            people.append(unit)
    return people


def _unluckiest_group(
    battle: Battle, craft: Unit, people: list[Unit], crew: int
) -> tuple[list[Unit], int]:
    """Each group rolls 1d10, and those tied for lowest roll again. The craft's crew is a group."""
    groups: dict[object, list[Unit]] = {"crew": []} if crew else {}
    for person in people:
        in_crew = person.post is not None and person.aboard == craft.id
        groups.setdefault("crew" if in_crew else (person.side, person.group), []).append(person)
    tied = list(groups)
    while len(tied) > 1:
        rolls = [_roll_for_group(battle, craft, groups[key], own=key == "crew") for key in tied]
        tied = [key for key, roll in zip(tied, rolls, strict=True) if roll == min(rolls)]
    return groups[tied[0]], crew if tied[0] == "crew" else 0


def _roll_for_group(battle: Battle, craft: Unit, group: list[Unit], *, own: bool) -> int:
    roller = craft if own else min(group, key=lambda unit: (unit.hidden, unit.player is None))
    whom = "its crew" if own else roller.group or battle.state.sides[roller.side].name
    roll = battle.roll(battle.rules.dice("1d10"), roller, "crew damage")
    working = Working(rolls=(roll,), notes=("the lowest group is hit",), result=str(roll.total))
    battle.emit(Acted(roller.id, f"rolls against crew damage for {whom}", working=working))
    return roll.total
