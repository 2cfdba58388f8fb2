"""Repairing craft and giving aid to characters."""

from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Refused
from combat.engine.events import Healed
from combat.engine.ruleset import Ploy
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Point, Unit
from combat.rulesets.shared import aid
from combat.rulesets.shared.posts import ENGINEER
from combat.rulesets.shared.support import REPAIR, SkillCheck
from combat.rulesets.shared.terrain import check_no_wall, line_to
from combat.rulesets.wcrpg.attacks.damage import VEHICLE_POINT
from combat.rulesets.wcrpg.checks import task
from combat.rulesets.wcrpg.posts import MEDIC, POSTS, check_worker, works
from combat.rulesets.wcrpg.ranges import squares_to
from combat.rulesets.wcrpg.stats import stats_of
from combat.rulesets.wcrpg.tracks import DAMAGED, SYSTEMS, weakest_armour

_FIRE_LOST = {"engines": 0.5, "shields": 0.1, "sensors": 0.25}
"""What the computer takes each system's loss to be as bad as."""


def repairs(craft: Unit) -> dict[str, str]:
    """What can be mended, the most urgent first: its name and its track."""
    stats = stats_of(craft)
    parts = {mount.name: mount.out_track for mount in stats.mounts} | SYSTEMS
    jobs = {name: track for name, track in parts.items() if craft.tracks[track] == DAMAGED}
    weakest = weakest_armour(craft)
    if craft.tracks[weakest] < stats.armour:
        jobs["armour"] = weakest
    return jobs


def _patch(battle: Battle, craft: Unit, arc: str) -> int:
    full = stats_of(craft).armour
    return min(full - craft.tracks[arc], -(-full * battle.house["armour_patch"] // 100))


class Repair(SkillCheck):
    name = "repair"
    label = "Repair"
    helps = "mends"

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        craft = battle.state.body(unit)
        return craft.form == "craft" and works(battle, unit, craft, ENGINEER)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        craft = battle.state.body(unit)
        for part, track in repairs(craft).items():
            action = Action(self.name, text=part)
            chance = self.chance(battle, unit, action)
            if part == "armour":
                patch = _patch(battle, craft, track) * VEHICLE_POINT
                yield Ploy(action, chance, wounds=((craft, -patch),))
            else:
                share = _FIRE_LOST.get(part) or 1 / len(stats_of(craft).mounts)
                yield Ploy(action, chance, silences=(craft, -share))

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        craft = battle.state.body(unit)
        if self.is_for(battle, unit):
            options = tuple(Option(Action(self.name, text=part), part) for part in repairs(craft))
            anything = (Option(REPAIR, "Whatever is damaged"),)
            yield Choice(
                self.label,
                REPAIR,
                hint="Restores a system, or some armour.",
                options=options or anything,
            )

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        if craft.form != "craft":
            raise Refused("repairs are made by a craft's crew or its engineer")
        check_worker(battle, unit, craft, ENGINEER)
        jobs = repairs(craft)
        if not jobs:
            raise Refused("there is nothing that can be repaired")
        if action.text is not None and action.text not in jobs:
            raise Refused(f"that needs no repair, unlike: {', '.join(jobs)}")

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"Repair {action.text}" if action.text else self.label

    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return task(battle, ("Engineering", stats_of(unit).engineering))

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        patch = f"{battle.house['armour_patch']}% of the weakest arc"
        return self.preview_of(battle, unit, action, patch if action.text == "armour" else "")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        jobs = repairs(craft)
        part = action.text or next(iter(jobs))
        with self.trying(battle, unit, action, f"works on the {part}") as passed:
            if passed and part == "armour":
                track, gain = jobs[part], _patch(battle, craft, jobs[part])
                battle.emit(
                    Healed(craft.id, {track: craft.tracks[track] + gain}, f"{gain} {track}")
                )
            elif passed:
                battle.emit(Healed(craft.id, {jobs[part]: 0}, f"its {part}"))


class Aid(aid.Aid):
    helps = "mends"
    patients = "a wounded character"

    def needs_aid(self, unit: Unit) -> bool:
        if unit.form != "person" or unit.status not in ("active", "down"):
            return False
        stats, tracks = stats_of(unit), unit.tracks
        return tracks["hp"] < stats.hp or tracks["non-lethal hp"] < stats.full_non_lethal_hp

    def check_reach(self, battle: Battle, unit: Unit, patient: Unit) -> None:
        if (squares := squares_to(unit, patient, "foot", battle.fight_of(unit))) > 1:
            raise Refused(f"out of range: {squares:,} squares on foot, reach 1")
        check_no_wall(line_to(battle, unit, (patient.x, patient.y)))

    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return task(battle, ("Medicine", stats_of(unit).medicine))

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post == MEDIC

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        """An officer who is lost takes a share of the craft's fire with them."""
        craft = battle.state.body(unit)
        for patient in filter(self.needs_aid, battle.state.aboard(craft.id)):
            action = Action(self.name, patient.id)
            share = min(1, battle.house["aid_hp"] / max(1, patient.tracks["hp"])) / len(POSTS)
            yield Ploy(action, self.chance(battle, unit, action), silences=(craft, -share))
