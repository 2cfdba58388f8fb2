"""Repairing craft and giving aid to characters."""

from abc import abstractmethod
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.dice import Term, Working, total_of
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Refused
from combat.engine.events import Healed
from combat.engine.state import Action, Unit
from combat.rulesets.shared import aid
from combat.rulesets.shared.posts import ENGINEER
from combat.rulesets.shared.support import REPAIR, SkillCheck
from combat.rulesets.shared.terrain import check_no_wall, line_to
from combat.rulesets.wcrpg.attacks.hitting import PERCENTILE
from combat.rulesets.wcrpg.posts import check_worker, works
from combat.rulesets.wcrpg.ranges import squares_to
from combat.rulesets.wcrpg.stats import Stats, stats_of
from combat.rulesets.wcrpg.tracks import DAMAGED, SYSTEMS, weakest_armour


class _PercentileCheck(SkillCheck):
    """Passes on a d% at or below the base chance plus a skill. 99 always fails."""

    helps = "mends"

    @abstractmethod
    def skill(self, stats: Stats) -> Term: ...

    def odds(self, battle: Battle, unit: Unit) -> tuple[float, Working]:
        terms, needed = self._needed(battle, unit)
        return (needed + 1) / 100, Working(terms)

    def attempt(self, battle: Battle, unit: Unit) -> tuple[bool, Working]:
        terms, needed = self._needed(battle, unit)
        roll = battle.roll(PERCENTILE, unit, terms[1][0])
        passed = roll.total <= needed
        return passed, Working(terms, (roll,), "success" if passed else "failure")

    def _needed(self, battle: Battle, unit: Unit) -> tuple[tuple[Term, ...], int]:
        terms = ("Base", battle.house["check_base"]), self.skill(stats_of(unit))
        return terms, min(total_of(terms), 98)


def repairs(craft: Unit) -> dict[str, str]:
    """What can be mended, the most urgent first: its name and its track."""
    stats = stats_of(craft)
    parts = {mount.name: mount.out_track for mount in stats.mounts} | SYSTEMS
    jobs = {name: track for name, track in parts.items() if craft.tracks[track] == DAMAGED}
    weakest = weakest_armour(craft)
    if craft.tracks[weakest] < stats.armour:
        jobs["armour"] = weakest
    return jobs


class Repair(_PercentileCheck):
    name = "repair"
    label = "Repair"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        craft = battle.state.body(unit)
        if craft.form == "craft" and works(battle, unit, craft, ENGINEER):
            options = tuple(Option(Action(self.name, text=part), part) for part in repairs(craft))
            anything = (Option(REPAIR, "Whatever is damaged"),)
            yield Choice(self.label, REPAIR, options=options or anything)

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

    def skill(self, stats: Stats) -> Term:
        return "Engineering", stats.engineering

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        patch = f"{battle.house['armour_patch']}% of the weakest arc"
        return self.preview_of(battle, unit, patch if action.text == "armour" else "")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        jobs = repairs(craft)
        part = action.text or next(iter(jobs))
        with self.trying(battle, unit, f"works on the {part}") as passed:
            if passed and part == "armour":
                track, full = jobs[part], stats_of(craft).armour
                now = craft.tracks[track]
                gain = min(full - now, -(-full * battle.house["armour_patch"] // 100))
                battle.emit(Healed(craft.id, {track: now + gain}, f"{gain} {track}"))
            elif passed:
                battle.emit(Healed(craft.id, {jobs[part]: 0}, f"its {part}"))


class Aid(_PercentileCheck, aid.Aid):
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

    def skill(self, stats: Stats) -> Term:
        return "Medicine", stats.medicine
