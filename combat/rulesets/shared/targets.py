"""Choosing a weapon and something to use it on."""

from collections.abc import Iterable, Sequence
from heapq import nsmallest
from typing import TypeVar

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Reach
from combat.engine.errors import Impossible, Refused
from combat.engine.geometry import distance
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit

WeaponT = TypeVar("WeaponT")


class WeaponVerb(Verb):
    """An attack with one of the `weapons` of a unit's sheet, or of the craft that it works."""

    retargets = True
    reveals = True

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        body = battle.state.body(unit)
        weapon = chosen_weapon(body, battle.rules.stats(body).weapons, action)
        return f"{self.label} with {weapon.name}"


def chosen_weapon(body: Unit, weapons: Sequence[WeaponT], action: Action) -> WeaponT:
    if action.weapon is None:
        raise Refused(f"{action.verb} needs a weapon")
    if not 0 <= action.weapon < len(weapons):
        raise Refused(f"{body.name} has no such weapon")
    return weapons[action.weapon]


def chosen_victim(battle: Battle, unit: Unit, body: Unit, action: Action) -> Unit:
    target = battle.target(unit, action)
    if target.id == body.id:
        raise Refused(f"{body.name} cannot attack itself")
    if target.status != "active":
        raise Refused(f"{target.name} is already down")
    return target


def chosen_place(battle: Battle, unit: Unit, action: Action) -> Point | Unit:
    """Where to go or to strike: the point `to`, or wherever the enemy `target` is by then."""
    if (action.to is None) == (action.target is None):
        raise Refused(f"{action.verb} needs either a place or an enemy")
    if action.to is not None:
        return action.to
    target = battle.target(unit, action)
    if target.side == unit.side or target.fight != battle.state.body(unit).fight:
        raise Refused(f"{target.name} is not an enemy on this map: pick a place")
    return target


def victims(battle: Battle, unit: Unit) -> list[Unit]:
    """What a menu offers to attack: enemies, nearest first, then an enemy craft around them."""
    body = battle.state.body(unit)
    found = sorted(battle.enemies(unit), key=lambda enemy: distance(body, enemy))
    host = battle.units.get(body.aboard or "")
    if host is not None and host.side != unit.side and not host.is_hidden_from(unit.side):
        found.append(host)
    return found


def nearest_enemies(battle: Battle, unit: Unit, most: int = 5) -> list[Unit]:
    """The few that a menu offers to move toward."""
    body = battle.state.body(unit)
    return nsmallest(most, battle.enemies(unit), key=lambda enemy: distance(body, enemy))


def aimed_at(targets: Iterable[Unit], action: Action, prefix: str = "") -> tuple[Option, ...]:
    """A menu's options: the action, once at each target."""
    return tuple([Option(replace(action, target=each.id), prefix + each.name) for each in targets])


def choice_among(
    targets: Iterable[Unit],
    label: str,
    action: Action,
    hint: str = "",
    reach: tuple[Reach, ...] = (),
) -> Choice:
    return Choice(label, action, hint=hint, options=aimed_at(targets, action), reach=reach)


def plain_choice(verb: Verb, hint: str = "") -> Choice:
    """For an action that needs nothing more."""
    action = Action(verb.name)
    return Choice(verb.label, action, hint=hint, options=(Option(action, verb.label),))


def check_room(unit: Unit, craft: Unit) -> None:
    """A craft holds anything smaller than itself, and people of its own scale."""
    if unit.scale > craft.scale or (unit.scale == craft.scale and unit.form != "person"):
        raise Impossible(f"{unit.name} is too large to go aboard {craft.name}")
