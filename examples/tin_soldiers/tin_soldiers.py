"""Tin Soldiers: a whole game in one file. A turn is one march or one shot, on a d6."""

import math
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from combat.engine.battle import Battle
from combat.engine.conditions import condition_terms
from combat.engine.dice import Term, Working, parse_dice, total_of
from combat.engine.display import Card, Choice, Gauge, Option, Preview, Reach
from combat.engine.errors import Refused
from combat.engine.events import Acted, Damaged, Healed, UnitMoved
from combat.engine.geometry import distance, line_between, toward
from combat.engine.nesting import defeat
from combat.engine.ruleset import HouseRule, Profile, Ruleset, Template, Verb
from combat.engine.state import Action, Fight, Grid, Point, Unit

D6 = parse_dice("d6")
MARCH = 4


class Stats(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Annotated[Literal["soldier", "wagon"], Meta(title="Kind")] = "soldier"
    tin: Annotated[int, Meta(ge=1, le=99, title="Tin", description="Dents it can take.")] = 2
    dents: Annotated[int, Meta(ge=1, le=9, title="Dents", description="Dealt by a hit.")] = 1
    range: Annotated[int, Meta(ge=1, le=99, title="Range", description="In metres.")] = 8


def stats_of(unit: Unit) -> Stats:
    return unit.sheet.read(Stats)


def line(battle: Battle, unit: Unit, to: Point) -> str:
    return line_between((unit.x, unit.y), to, battle.fight_of(unit).setup.terrain)


def dent(battle: Battle, unit: Unit, dents: int, by: str | None = None) -> int:
    left = max(0, unit.tracks["tin"] - dents)
    lost = unit.tracks["tin"] - left
    text = "a dent" if dents == 1 else f"{dents} dents"
    with battle.causing(Damaged(unit.id, {"tin": left}, lost, text, by)):
        if not left:
            defeat(battle, unit)
    return lost


class March(Verb):
    name = "march"
    label = "March"
    rehearsed = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        reach = (Reach(self.label, MARCH, "move"),)
        yield Choice(self.label, Action(self.name), needs="point", reach=reach)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if action.to is None or math.dist((unit.x, unit.y), action.to) > MARCH:
            raise Refused(f"a march needs a place within {MARCH} m")
        if line(battle, unit, action.to) == "wall":
            raise Refused("a wall is in the way")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        x, y = action.to or (unit.x, unit.y)
        battle.emit(UnitMoved(unit.id, x, y, unit.facing))


class Shoot(Verb):
    name = "shoot"
    label = "Shoot"
    retargets = True
    reveals = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        options = [Option(Action(self.name, e.id), e.name) for e in battle.enemies(unit)]
        yield Choice(self.label, Action(self.name), options=tuple(options))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        target = battle.target(unit, action)
        if target.id == unit.aboard:
            raise Refused("there is no shooting a wagon from inside")
        if distance(unit, target) > stats_of(unit).range:
            raise Refused(f"out of range: it shoots {stats_of(unit).range} m")
        if line(battle, unit, (target.x, target.y)) == "wall":
            raise Refused("a wall is in the way")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        terms = self._needs(battle, unit, battle.target(unit, action))
        faces = sum(face >= total_of(terms) for face in range(1, 7))
        return Preview(faces / 6, str(Working(terms)), f"dents: {stats_of(unit).dents}")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        target = battle.target(unit, action)
        terms, roll = self._needs(battle, unit, target), battle.roll(D6, unit, "shot")
        result: Literal["hit", "miss"] = "hit" if roll.total >= total_of(terms) else "miss"
        working = Working(terms, (roll,), result)
        with battle.causing(Acted(unit.id, "shoots at", target.id, working, result)):
            if result == "hit":
                dent(battle, target, stats_of(unit).dents, unit.id)

    def _needs(self, battle: Battle, unit: Unit, target: Unit) -> tuple[Term, ...]:
        """One sum serves the preview and the roll."""
        return (
            ("Needs", battle.house["to_hit"]),
            ("size", unit.scale - target.scale),
            ("cover", int(line(battle, unit, (target.x, target.y)) == "cover")),
            *((name, -bonus) for name, bonus in condition_terms(unit, target)),
        )


class TinSoldiers(Ruleset[Stats]):
    key = "tin_soldiers"
    name = "Tin Soldiers"
    credit = "An example that comes with Echelon."
    stats_type = Stats
    scales = ("Soldier", "Wagon")
    damage_scales = {"dents": 1}
    verbs = (Shoot(), March())
    house_rules = (
        HouseRule("to_hit", "To hit", "A d6 must show this or more.", "Half should hit.", 4, 1, 6),
    )

    def templates(self) -> Sequence[Template]:
        return (
            Template("fusilier", "Fusilier", "Stands in a row.", {}),
            Template("grenadier", "Grenadier", "Throws hard, not far.", {"dents": 2, "range": 5}),
            Template("war_wagon", "War wagon", "Rolls.", {"kind": "wagon", "tin": 6, "dents": 2}),
        )

    def profile(self, stats: Stats) -> Profile:
        if stats.kind == "wagon":
            return Profile("craft", 1, "artillery")
        return Profile("person", 0, "infantry")

    def fresh_tracks(self, stats: Stats) -> dict[str, int]:
        return {"tin": stats.tin}

    def card(self, stats: Stats) -> Card:
        lines = ("Dents", str(stats.dents)), ("Range", f"{stats.range} m")
        return Card(stats.kind.capitalize(), lines)

    def gauges(self, unit: Unit) -> tuple[Gauge, ...]:
        return (Gauge("Tin", unit.tracks["tin"], stats_of(unit).tin, "vital"),)

    def grid(self, fight: Fight, present: Sequence[Unit]) -> Grid:
        return Grid(1, "1 m")

    def roll_initiative(self, battle: Battle, unit: Unit) -> tuple[int, Working]:
        roll = battle.roll(D6, unit, "initiative")
        return roll.total, Working(rolls=(roll,))

    def check_turn(self, battle: Battle, unit: Unit, actions: Sequence[Action]) -> None:
        if len(actions) > 1:
            raise Refused("a turn is one action")

    def check_boarding(self, battle: Battle, unit: Unit, craft: Unit) -> None:
        if unit.form != "person" or distance(unit, craft) > 2:
            raise Refused("only a soldier within 2 m can climb in")

    def harm(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        dent(battle, unit, amount)

    def heal(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        tin = min(stats_of(unit).tin, unit.tracks["tin"] + amount)
        battle.emit(Healed(unit.id, {"tin": tin}, f"{tin - unit.tracks['tin']} tin"))

    def is_beaten(self, unit: Unit) -> bool:
        return unit.tracks["tin"] <= 0

    def strength(self, unit: Unit) -> int:
        return unit.tracks["tin"] + stats_of(unit).dents

    def threat(self, unit: Unit, target: Unit) -> float:
        return stats_of(unit).dents

    def strike(self, battle: Battle, unit: Unit, target: Unit, at_most: int) -> int:
        return dent(battle, target, min(at_most, stats_of(unit).dents), unit.id)

    def engage(self, battle: Battle, unit: Unit, target: Unit) -> tuple[Action, ...]:
        there = target.x, target.y
        if distance(unit, target) > stats_of(unit).range or line(battle, unit, there) == "wall":
            return self.head_for(battle, unit, there)
        return (Action("shoot", target.id),)

    def head_for(self, battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
        to = toward((unit.x, unit.y), goal, MARCH)
        return () if line(battle, unit, to) == "wall" else (Action("march", to=to),)


ruleset = TinSoldiers()
