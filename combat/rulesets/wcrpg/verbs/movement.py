"""Moving, turning and evading."""

import math
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Reach
from combat.engine.errors import Impossible, Refused
from combat.engine.events import UnitMoved
from combat.engine.geometry import bearing, compass_point, length_text, nearest_facing
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit
from combat.rulesets.shared import support
from combat.rulesets.shared.posts import PILOT
from combat.rulesets.shared.targets import nearest_enemies
from combat.rulesets.shared.terrain import two_moves
from combat.rulesets.wcrpg.posts import check_worker, works
from combat.rulesets.wcrpg.ranges import move_length, own_increment, step_toward
from combat.rulesets.wcrpg.stats import stats_of


def check_pilot(battle: Battle, unit: Unit) -> Unit:
    body = battle.state.body(unit)
    check_worker(battle, unit, body, PILOT)
    if body.tracks.get("engines out"):
        raise Refused("the engines are out")
    return body


def head_for(battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
    body, fight = battle.state.body(unit), battle.fight_of(unit)
    if unit.form == "ordnance" or not works(battle, unit, body, PILOT):
        return ()
    return two_moves(battle, body, goal, move_length(body, fight))


class Move(Verb):
    name = "move"
    label = "Move"
    rehearsed = True
    moves = True

    def pace(self, battle: Battle, unit: Unit) -> float:
        body = check_pilot(battle, unit)
        if not stats_of(body).speed:
            raise Impossible(f"{body.name} cannot move")
        return move_length(body, battle.fight_of(unit))

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body, fight = battle.state.body(unit), battle.fight_of(unit)
        if not works(battle, unit, body, PILOT):
            return
        length = move_length(body, fight)
        if length:
            gap = own_increment(stats_of(body).travels, fight)
            shortcuts = tuple(
                Option(Action(self.name, to=to), f"Toward {enemy.name}")
                for enemy in nearest_enemies(battle, unit, 3)
                if (to := step_toward((body.x, body.y), (enemy.x, enemy.y), length, gap))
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
        body, fight = check_pilot(battle, unit), battle.fight_of(unit)
        if action.to is None:
            if action.facing is None:
                raise Refused("move needs a place to go or a way to face")
            return
        metres, length = math.dist((body.x, body.y), action.to), move_length(body, fight)
        if metres > length:
            over = length_text(math.ceil(metres - length))
            raise Refused(f"too far by {over}: one move covers {length_text(length)}")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        start = body.x, body.y
        end, facing = action.to or start, action.facing
        if facing is None:
            facing = body.facing if end == start else nearest_facing(bearing(start, end))
        battle.emit(UnitMoved(body.id, *end, facing))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        if action.to is None and action.target is None:
            return f"Face {compass_point(action.facing or 0)}"
        return self.label


class Evade(support.Evade):
    house_rule = "evade_bonus"
    effect = "{} harder to hit for a round"

    def steers(self, battle: Battle, unit: Unit) -> bool:
        return works(battle, unit, battle.state.body(unit), PILOT)

    def bearer(self, battle: Battle, unit: Unit) -> Unit:
        return battle.state.body(unit)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = check_pilot(battle, unit)
        if not stats_of(body).speed:
            raise Impossible(f"{body.name} cannot move, so it cannot evade")
