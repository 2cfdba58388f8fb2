"""Games in which people and craft alike have one pool of hit points."""

from abc import abstractmethod
from typing import Literal

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Working
from combat.engine.display import Counter, Gauge
from combat.engine.events import Acted, Damaged, Healed, TracksSet
from combat.engine.nesting import damage_crew, defeat
from combat.engine.ruleset import StatsT
from combat.engine.state import Condition, Unit
from combat.rulesets.shared.conditions import THROUGH_NEXT_ROUND, give_condition, systems_hit
from combat.rulesets.shared.crews import CrewedRuleset, lose_crew_member
from combat.rulesets.shared.damage_dice import overkill_text
from combat.rulesets.shared.posts import CREW, OUT

HIT_POINTS = "hit_points"
_STOPS: dict[str, Literal["moves", "attacks"]] = {"engines": "moves", "weapons": "attacks"}


def whole_tracks(hit_points: int, crew: int | None) -> dict[str, int]:
    """The counters of an unhurt person or, with a `crew`, craft."""
    if crew is None:
        return {HIT_POINTS: hit_points}
    return {HIT_POINTS: hit_points, CREW: crew, **dict.fromkeys(OUT.values(), 0)}


def whole_counters(fresh: dict[str, int], pool: str, per_point: int = 1) -> dict[str, Counter]:
    """The bounds of `whole_tracks`. `pool` is what the unit's card calls its hit points."""
    full = fresh[HIT_POINTS]
    counters = {HIT_POINTS: Counter(pool, full, full, per_point=per_point)}
    return counters | craft_counters(fresh[CREW]) if CREW in fresh else counters


def craft_counters(crew: int) -> dict[str, Counter]:
    systems = {key: Counter(f"{name.capitalize()} out", 0, 1) for name, key in OUT.items()}
    return {CREW: Counter("Crew", crew, crew), **systems}


def full_hit_points(battle: Battle, unit: Unit) -> int:
    return battle.rules.fresh_tracks(battle.rules.stats(unit))[HIT_POINTS]


def wound(
    battle: Battle,
    unit: Unit,
    damage: int,
    text: str,
    by: str | None = None,
    working: Working | None = None,
    worn: dict[str, int] | None = None,
) -> int:
    """Takes damage that is past any armour, with all that follows. Returns the points lost."""
    before = unit.tracks[HIT_POINTS]
    lost = max(0, min(before, damage))
    after = before - lost
    tracks = {HIT_POINTS: after, **worn} if worn else {HIT_POINTS: after}
    rules, measure = battle.rules, None
    if isinstance(rules, HitPointRuleset):
        measure = rules.measure(unit)
        if damage > lost:
            text = text.replace(rules.damage_text(unit, damage), rules.damage_text(unit, lost), 1)
            text += overkill_text((damage - lost) / (measure[1] if measure else 1))
    event = Damaged(unit.id, tracks, lost, text, by, working, measure)
    if not lost or (after and unit.form != "craft"):
        battle.emit(event)
        return lost
    with battle.causing(event):
        if after:
            hurt_those_aboard(battle, unit, full_hit_points(battle, unit), before, after)
            for system in systems_hit(battle, unit.id) if by and unit.conditions else ():
                stalled = Condition(f"Without {system}", THROUGH_NEXT_ROUND, stops=_STOPS[system])
                give_condition(battle, unit, stalled)
        else:
            defeat(battle, battle.units[unit.id])
    return lost


def hurt_those_aboard(battle: Battle, craft: Unit, full: int, before: int, after: int) -> None:
    if "crew_damage_step" not in battle.house:
        return
    step = full * battle.house["crew_damage_step"]
    for _ in range((full - after) * 100 // step - max(0, full - before) * 100 // step):
        if battle.units[craft.id].status == "active":
            damage_crew(battle, battle.units[craft.id])


class HitPointRuleset(CrewedRuleset[StatsT]):
    """Its house rules must include `shared.house.common_rules`."""

    systems = tuple(OUT)

    @abstractmethod
    def damage_text(self, unit: Unit, amount: int) -> str:
        """Points of the smallest scale, as this unit counts them: "3 Deca-damage"."""

    @abstractmethod
    def health_text(self, unit: Unit, amount: int) -> str:
        """The same as hit points: "3 DHP"."""

    def measure(self, unit: Unit) -> tuple[str, int] | None:
        """For `Damaged.measure`, by which the log adds up a turn's wounds."""
        return None

    def flags(self, unit: Unit) -> tuple[str, ...]:
        if unit.form != "craft":
            return ()
        return tuple([f"{system} out" for system, track in OUT.items() if unit.tracks[track]])

    def crew_gauges(self, unit: Unit, complement: int) -> tuple[Gauge, ...]:
        if unit.form != "craft" or complement <= 1:
            return ()
        return (Gauge("Crew", unit.tracks[CREW], complement),)

    def harm(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        damage = amount * self.damage_scales[scale]
        wound(battle, unit, damage, self.damage_text(unit, damage))

    def heal(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        left = unit.tracks[HIT_POINTS]
        missing = max(0, full_hit_points(battle, unit) - left)
        gained = min(missing, amount * self.damage_scales[scale])
        battle.emit(Healed(unit.id, {HIT_POINTS: left + gained}, self.health_text(unit, gained)))

    def is_beaten(self, unit: Unit) -> bool:
        return unit.tracks[HIT_POINTS] <= 0

    def strength(self, unit: Unit) -> int:
        return unit.tracks[HIT_POINTS]

    def attack_tracks(self, stats: StatsT) -> dict[str, int]:
        crew = self.fresh_tracks(stats).get(CREW)
        return {} if crew is None else {CREW: min(crew, 2), **dict.fromkeys(OUT.values(), 1)}

    def surprise_penalty(self, battle: Battle) -> int:
        return battle.house["surprise"]

    def crew(self, unit: Unit) -> int:
        """Those who can be hurt: the last of them stays at the controls."""
        return max(0, unit.tracks.get(CREW, 0) - 1)

    def crew_damage_dice(self, battle: Battle) -> Dice:
        return self.dice(f"{battle.house['crew_damage_dice']}d6")

    def harm_crew(self, battle: Battle, craft: Unit, amount: int) -> None:
        if amount >= self.defender.sheet[HIT_POINTS]:
            lose_crew_member(battle, craft, {})

    def disable(self, battle: Battle, craft: Unit, system: str) -> None:
        with battle.causing(Acted(craft.id, f"loses its {system}", mark="system")):
            battle.emit(TracksSet(craft.id, {OUT[system]: 1}))
