"""What any unit can do to a door that it sees."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, DoorSet
from combat.engine.geometry import bearing, compass_point, length_text
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Door, DoorState, Unit
from combat.engine.tactics.forces import forces_in
from combat.engine.tactics.matchups import Attack
from combat.engine.terrain.ground import ground_of

_ARMS_LENGTH = 2.5
"""Units stand on whole metres, and never in a doorway, so this is generous."""


def _metres_to(body: Unit, door: Door) -> float:
    (x, y), (east, south) = door.start, (door.end[0] - door.start[0], door.end[1] - door.start[1])
    share = max(0, min(1, ((body.x - x) * east + (body.y - y) * south) / (east**2 + south**2)))
    return math.dist((body.x, body.y), (x + share * east, y + share * south))


def _doors_in_view(battle: Battle, unit: Unit) -> dict[str, tuple[Door, DoorState]]:
    ground, body = ground_of(battle.state, battle.fight_of(unit)), battle.state.body(unit)
    doors = ground.layout.doors if ground.layout else {}
    return {key: (doors[key], ground.door(key)) for key in ground.doors_seen_from((body.x, body.y))}


class _DoorVerb(Verb):
    works_on: ClassVar[tuple[DoorState, ...]]
    by_hand: ClassVar[bool] = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if options := self._options(battle, unit, None):
            yield Choice(self.label, Action(self.name), options=options)

    def _options(self, battle: Battle, unit: Unit, weapon: int | None) -> tuple[Option, ...]:
        body = battle.state.body(unit)
        doors = [d for d, state in _doors_in_view(battle, unit).values() if state in self.works_on]
        doors.sort(key=lambda door: _metres_to(body, door))
        return tuple(
            Option(
                Action(self.name, weapon=weapon, door=door.key),
                f"{length_text(metres)} {compass_point(bearing((body.x, body.y), door.middle))}",
            )
            for door in doors
            if (metres := _metres_to(body, door)) <= _ARMS_LENGTH or not self.by_hand
        )

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        self._distance(battle, unit, action)

    def _distance(self, battle: Battle, unit: Unit, action: Action) -> float:
        found = _doors_in_view(battle, unit).get(action.door or "")
        if found is None:
            raise Refused("it sees no such door")
        if found[1] not in self.works_on:
            raise Refused(f"the door is {found[1]}")
        metres = _metres_to(battle.state.body(unit), found[0])
        if self.by_hand and metres > _ARMS_LENGTH:
            raise Refused(f"the door is {length_text(metres)} away")
        return metres

    def _set(self, battle: Battle, unit: Unit, action: Action, state: DoorState) -> None:
        battle.emit(DoorSet(battle.fight_of(unit).id, action.door or "", state))


class OpenDoor(_DoorVerb):
    name = "open_door"
    label = "Open door"
    rehearsed = True
    works_on = ("shut",)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        with battle.causing(Acted(unit.id, "opens a door")):
            self._set(battle, unit, action, "open")


class ShutDoor(_DoorVerb):
    name = "shut_door"
    label = "Shut door"
    rehearsed = True
    works_on = ("open",)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        with battle.causing(Acted(unit.id, "shuts a door")):
            self._set(battle, unit, action, "shut")


class _BreakDoor(_DoorVerb):
    house_rule: ClassVar[str]
    deed: ClassVar[str]

    def _chance(self, battle: Battle, unit: Unit) -> int:
        return 100 if battle.state.body(unit).scale else battle.house[self.house_rule]

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return Preview(self._chance(battle, unit) / 100, effect="it breaks, and stays open")

    @abstractmethod
    def _use_up(self, battle: Battle, unit: Unit, action: Action) -> None: ...

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        chance, roll = (
            self._chance(battle, unit),
            battle.roll(battle.rules.dice("d%"), unit, "door"),
        )
        breaks = roll.total < chance
        working = Working(
            (("breaks below", chance),), (roll,), "it breaks" if breaks else "it holds"
        )
        with battle.causing(Acted(unit.id, self.deed, working=working)):
            self._use_up(battle, unit, action)
            if breaks:
                self._set(battle, unit, action, "broken")


class ForceDoor(_BreakDoor):
    name = "force_door"
    label = "Force door"
    works_on = ("locked",)
    house_rule = "force_door"
    deed = "forces a door"

    def _use_up(self, battle: Battle, unit: Unit, action: Action) -> None:
        pass


class ShootDoor(_BreakDoor):
    name = "shoot_door"
    label = "Shoot door"
    reveals = True
    works_on = ("shut", "locked")
    by_hand = False
    house_rule = "shoot_door"
    deed = "attacks a door"

    def _attacks(self, battle: Battle, unit: Unit) -> Iterator[Attack]:
        """Those that it could make at once on one like itself, with no blast."""
        piece = forces_in(battle, battle.fight_of(unit)).pieces.get(battle.state.body(unit).id)
        if piece is not None:
            matchup = piece.kind.against(piece.design.fresh_target)
            for attack in matchup.attacks:
                own = piece.seats[attack.seat].id == unit.id and attack.action.amount is None
                if own and not attack.preparation and not matchup.shot(attack, 0).area:
                    yield attack

    def _attack(self, battle: Battle, unit: Unit, action: Action) -> Attack:
        for attack in self._attacks(battle, unit):
            if attack.action.weapon == action.weapon:
                return attack
        raise Impossible("it has no such weapon ready for a door")

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if not self._options(battle, unit, None):
            return
        best = max(self._attacks(battle, unit), key=lambda attack: attack.reach, default=None)
        if best is not None:
            options = self._options(battle, unit, best.action.weapon)
            hint = best.verb.describe(battle, unit, best.action)
            yield Choice(self.label, Action(self.name), hint=hint, options=options)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        metres, reach = (
            self._distance(battle, unit, action),
            self._attack(battle, unit, action).reach,
        )
        if metres > max(reach, _ARMS_LENGTH):
            raise Refused(f"out of range: the door is {length_text(metres)} away")

    def _use_up(self, battle: Battle, unit: Unit, action: Action) -> None:
        attack = self._attack(battle, unit, action)
        attack.verb.spend(battle, unit, attack.action, hit=True)


DOOR_VERBS = OpenDoor(), ShutDoor(), ForceDoor(), ShootDoor()
