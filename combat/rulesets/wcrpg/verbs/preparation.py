"""Getting a weapon ready to fire: lock, reload, ready."""

from abc import abstractmethod
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Refused
from combat.engine.events import Acted, TargetSet, TracksSet
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Unit
from combat.rulesets.shared.targets import choice_among
from combat.rulesets.wcrpg.attacks.firing import lock_on, mounts_of, named_mount, own_mount, unready
from combat.rulesets.wcrpg.ranges import out_of_reach
from combat.rulesets.wcrpg.stats import Mount


class Lock(Verb):
    name = "lock"
    label = "Lock on"
    retargets = True
    rehearsed = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        for mount in mounts_of(battle, unit):
            if mount.weapon.lock:
                action = Action(self.name, weapon=mount.index)
                hint = f"Lock period {mount.weapon.lock}: lock on once each round, then attack."
                yield choice_among(battle.enemies(unit), f"Lock on: {mount.name}", action, hint)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        mount, target = own_mount(battle, unit, body, action), battle.target(unit, action)
        if not mount.weapon.lock:
            raise Refused(f"{mount.name} needs no lock")
        if target.id == body.id:
            raise Refused("a unit cannot lock on to itself")
        if body.tracks.get("sensors out"):
            raise Refused("no lock: the sensors are out")
        fight = battle.fight_of(unit)
        if reason := unready(body, mount) or out_of_reach(battle.state, body, mount, target, fight):
            raise Refused(reason)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        target = battle.target(unit, action)
        held = lock_on(unit, target) + 1
        deed = "locks on to" if held == 1 else "holds its lock on"
        with battle.causing(Acted(unit.id, deed, target.id)):
            battle.emit(TargetSet(unit.id, target.id))
            battle.emit(TracksSet(unit.id, {"lock": held}))

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        needed = named_mount(battle.state.body(unit), action).weapon.lock
        held = lock_on(unit, battle.target(unit, action)) + 1
        return Preview(effect="ready to fire" if held >= needed else f"round {held} of {needed}")


class _Preparation(Verb):
    """An action that needs a weapon and no target."""

    rehearsed = True
    hint = ""

    @abstractmethod
    def suits(self, mount: Mount) -> bool: ...

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        options = tuple(
            Option(Action(self.name, weapon=mount.index), mount.name)
            for mount in mounts_of(battle, unit)
            if self.suits(mount)
        )
        if options:
            yield Choice(self.label, Action(self.name), hint=self.hint, options=options)

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"{self.label} {named_mount(battle.state.body(unit), action).name}"


class Reload(_Preparation):
    name = "reload"
    label = "Reload"

    def suits(self, mount: Mount) -> bool:
        return bool(mount.weapon.ammo and mount.weapon.reloads)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        mount = own_mount(battle, unit, body, action)
        if not mount.weapon.ammo:
            raise Refused(f"{mount.name} never needs reloading")
        if body.tracks[mount.ammo_track] >= mount.weapon.ammo:
            raise Refused(f"{mount.name} is fully loaded")
        if body.tracks[mount.reloads_track] <= 0:
            raise Refused(f"{mount.name} has no reloads left")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        mount = named_mount(body, action)
        spare = body.tracks[mount.reloads_track] - 1
        tracks = {mount.ammo_track: mount.weapon.ammo, mount.reloads_track: spare}
        with battle.causing(Acted(unit.id, f"reloads {mount.name}")):
            battle.emit(TracksSet(body.id, tracks))


class Ready(_Preparation):
    name = "ready"
    label = "Ready"
    helps = "waits"
    hint = "Fire at whoever steps into view, or else at the nearest enemy once all have moved."

    def suits(self, mount: Mount) -> bool:
        return not mount.weapon.lock

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        mount = own_mount(battle, unit, body, action)
        if not self.suits(mount):
            raise Refused(f"{mount.name} needs a lock, so it cannot be readied")
        if reason := unready(body, mount):
            raise Refused(reason)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        mount = named_mount(battle.state.body(unit), action)
        with battle.causing(Acted(unit.id, f"readies {mount.name}")):
            battle.emit(TracksSet(unit.id, {"readied": mount.index + 1}))
