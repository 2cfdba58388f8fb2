"""Repairing craft and giving aid to characters."""

from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.dice import Term, Working, total_of
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Refused
from combat.engine.events import Acted, Healed, StatusChanged
from combat.engine.geometry import line_between
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Unit
from combat.rulesets.wcrpg.damage import heal
from combat.rulesets.wcrpg.hitting import PERCENTILE
from combat.rulesets.wcrpg.posts import check_duty, works
from combat.rulesets.wcrpg.ranges import squares_to
from combat.rulesets.wcrpg.stats import stats_of
from combat.rulesets.wcrpg.tracks import DAMAGED, SYSTEMS, is_beaten, weakest_armour


def _check_terms(battle: Battle, skill: Term) -> tuple[Term, ...]:
    return ("Base", battle.house["check_base"]), skill


def _passes_up_to(terms: tuple[Term, ...]) -> int:
    return min(total_of(terms), 98)


def _preview(terms: tuple[Term, ...], effect: str) -> Preview:
    return Preview((_passes_up_to(terms) + 1) / 100, str(Working(terms)), effect)


def _roll_check(battle: Battle, unit: Unit, terms: tuple[Term, ...]) -> tuple[bool, Working]:
    roll = battle.roll(PERCENTILE, unit, terms[1][0])
    passed = roll.total <= _passes_up_to(terms)
    return passed, Working(terms, (roll,), "success" if passed else "failure")


def repairs(craft: Unit) -> dict[str, str]:
    """What can be mended, the most urgent first: its name and its track."""
    stats = stats_of(craft)
    parts = {mount.name: mount.out_track for mount in stats.mounts} | SYSTEMS
    jobs = {name: track for name, track in parts.items() if craft.tracks[track] == DAMAGED}
    weakest = weakest_armour(craft)
    if craft.tracks[weakest] < stats.armour:
        jobs["armour"] = weakest
    return jobs


class Repair(Verb):
    name = "repair"
    label = "Repair"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        craft = battle.state.body(unit)
        if craft.form == "craft" and works(battle, unit, craft, "engineer"):
            options = tuple(Option(Action(self.name, text=part), part) for part in repairs(craft))
            anything = (Option(Action(self.name), "Whatever is damaged"),)
            yield Choice(self.label, Action(self.name), options=options or anything)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        if craft.form != "craft":
            raise Refused("repairs are made by a craft's crew or its engineer")
        check_duty(battle, unit, craft, "engineer")
        jobs = repairs(craft)
        if not jobs:
            raise Refused("there is nothing that can be repaired")
        if action.text is not None and action.text not in jobs:
            raise Refused(f"that needs no repair, unlike: {', '.join(jobs)}")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        jobs = repairs(craft)
        part = action.text or next(iter(jobs))
        passed, working = _roll_check(battle, unit, self._terms(battle, unit))
        with battle.causing(Acted(unit.id, f"works on the {part}", working=working)):
            if passed:
                battle.emit(self._mended(battle, craft, part, jobs[part]))

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        patch = f"{battle.house['armour_patch']}% of the weakest arc"
        return _preview(self._terms(battle, unit), patch if action.text == "armour" else "")

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"Repair {action.text}" if action.text else self.label

    def _terms(self, battle: Battle, unit: Unit) -> tuple[Term, ...]:
        return _check_terms(battle, ("Engineering", stats_of(unit).engineering))

    def _mended(self, battle: Battle, craft: Unit, part: str, track: str) -> Healed:
        if part != "armour":
            return Healed(craft.id, {track: 0}, f"its {part}")
        full, now = stats_of(craft).armour, craft.tracks[track]
        gain = min(full - now, -(-full * battle.house["armour_patch"] // 100))
        return Healed(craft.id, {track: now + gain}, f"{gain} {track}")


def _is_wounded(unit: Unit) -> bool:
    if unit.form != "person" or unit.status not in ("active", "down"):
        return False
    stats, tracks = stats_of(unit), unit.tracks
    return tracks["hp"] < stats.hp or tracks["non-lethal hp"] < (stats.non_lethal_hp or stats.hp)


def _rides(battle: Battle, unit: Unit) -> bool:
    return battle.state.body(unit) is not unit


class Aid(Verb):
    name = "aid"
    label = "Give aid"
    for_riders = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if unit.form != "person":
            return
        rides = _rides(battle, unit)
        near = self._fellow_riders(battle, unit) if rides else [unit, *battle.others(unit)]
        options = tuple(
            Option(Action(self.name, patient.id), patient.name)
            for patient in near
            if patient.side == unit.side and _is_wounded(patient)
        )
        if options:
            yield Choice(self.label, Action(self.name), options=options)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if unit.form != "person":
            raise Refused("only a character can give aid")
        patient = self._patient(battle, unit, action)
        if not _is_wounded(patient):
            raise Refused(f"{patient.name} is not a wounded character")
        if _rides(battle, unit):
            return
        fight = battle.fight_of(unit)
        if (squares := squares_to(unit, patient, "foot", fight)) > 1:
            raise Refused(f"out of range: {squares:,} squares on foot, reach 1")
        if line_between((unit.x, unit.y), (patient.x, patient.y), fight.setup.terrain) == "wall":
            raise Refused("a wall is in the way")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        patient = self._patient(battle, unit, action)
        passed, working = _roll_check(battle, unit, self._terms(battle, unit))
        with battle.causing(Acted(unit.id, "gives aid to", patient.id, working)):
            if passed:
                heal(battle, patient, battle.house["aid_hp"])
                if patient.status == "down" and not is_beaten(battle.units[patient.id]):
                    battle.emit(StatusChanged(patient.id, "active"))

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return _preview(self._terms(battle, unit), f"restores {battle.house['aid_hp']} HP")

    def _terms(self, battle: Battle, unit: Unit) -> tuple[Term, ...]:
        return _check_terms(battle, ("Medicine", stats_of(unit).medicine))

    def _fellow_riders(self, battle: Battle, unit: Unit) -> list[Unit]:
        aboard = battle.state.aboard(unit.aboard or "")
        return [each for each in aboard if _rides(battle, each) and each.side == unit.side]

    def _patient(self, battle: Battle, unit: Unit, action: Action) -> Unit:
        if not _rides(battle, unit):
            return battle.target(unit, action)
        for rider in self._fellow_riders(battle, unit):
            if rider.id == action.target:
                return rider
        raise Refused("a rider can give aid only to those riding with them")
