"""Moving, turning and evading."""

import math
from collections.abc import Iterable
from heapq import nsmallest

from combat.engine.battle import Battle
from combat.engine.conditions import add_condition
from combat.engine.display import Choice, Option, Preview, Reach
from combat.engine.errors import Impossible, Refused
from combat.engine.events import UnitMoved
from combat.engine.geometry import (
    bearing,
    compass_point,
    distance,
    length_text,
    line_between,
    nearest_facing,
)
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Condition, Unit
from combat.rulesets.wcrpg.posts import check_duty, works
from combat.rulesets.wcrpg.ranges import move_length, own_increment, step_toward
from combat.rulesets.wcrpg.stats import stats_of


def _check_helm(battle: Battle, unit: Unit) -> Unit:
    body = battle.state.body(unit)
    check_duty(battle, unit, body, "pilot")
    if body.tracks.get("engines out"):
        raise Refused("the engines are out")
    return body


class Move(Verb):
    name = "move"
    label = "Move"
    rehearsed = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body, fight = battle.state.body(unit), battle.fight_of(unit)
        if not works(battle, unit, body, "pilot"):
            return
        length = move_length(body, fight)
        if length:
            gap = own_increment(stats_of(body).travels, fight)
            shortcuts = tuple(
                Option(Action(self.name, to=to), f"Toward {enemy.name}")
                for enemy in nsmallest(3, battle.enemies(unit), key=lambda e: distance(body, e))
                if (to := step_toward((body.x, body.y), (enemy.x, enemy.y), length, gap, fight))
            )
            hint, reach = f"Up to {length_text(length)}.", (Reach("Move", length, "move"),)
            yield Choice(self.label, Action(self.name), "point", hint, shortcuts, reach)
        if body.form == "craft":
            turns = tuple(
                Option(Action(self.name, facing=facing), f"Face {compass_point(facing)}")
                for facing in range(0, 360, 45)
                if facing != body.facing
            )
            hint = "Bring weapons to bear, or show fresh armour."
            yield Choice("Turn", Action(self.name), hint=hint, options=turns)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body, fight = _check_helm(battle, unit), battle.fight_of(unit)
        if action.to is None:
            if action.facing is None:
                raise Refused("move needs a place to go or a way to face")
            return
        metres, length = math.dist((body.x, body.y), action.to), move_length(body, fight)
        if metres > length:
            over = length_text(math.ceil(metres - length))
            raise Refused(f"too far by {over}: one move covers {length_text(length)}")
        if line_between((body.x, body.y), action.to, fight.setup.terrain) == "wall":
            raise Refused("a wall is in the way")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        start = body.x, body.y
        end, facing = action.to or start, action.facing
        if facing is None:
            facing = body.facing if end == start else nearest_facing(bearing(start, end))
        battle.emit(UnitMoved(body.id, *end, facing))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        if action.to is None:
            return f"Face {compass_point(action.facing or 0)}"
        return self.label


class Evade(Verb):
    name = "evade"
    label = "Evade"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if works(battle, unit, battle.state.body(unit), "pilot"):
            yield Choice(
                self.label, Action(self.name), options=(Option(Action(self.name), "Evade"),)
            )

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = _check_helm(battle, unit)
        if not stats_of(body).speed:
            raise Impossible(f"{body.name} cannot move, so it cannot evade")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body, bonus = battle.state.body(unit), battle.house["evade_bonus"]
        if body is unit:
            evading = Condition("Evading", 1, "turn_start", defence=bonus)
        else:  # The craft's own turn may come straight after its pilot's.
            evading = Condition("Evading", 2, "round_end", defence=bonus)
        add_condition(battle, body, evading)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return Preview(effect=f"-{battle.house['evade_bonus']} to be hit for a round")
