"""The computer player. It picks whom to fight and when to leave; the game picks how."""

import math
from collections.abc import Sequence

from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.geometry import distance, line_between, toward
from combat.engine.rounds.assessment import strength_by_side
from combat.engine.rounds.simple_combat import is_broken
from combat.engine.rounds.turns import check_orders, rehearse
from combat.engine.state import Action, Fight, Point, Unit
from combat.simulation.targeting import Targets

Turn = tuple[Action, ...]

_FAR = 1000
"""Increments to a point that is farther than any unit goes in a turn."""
_OUTRUNS = 1.25


def choose_orders(battle: Battle, units: Sequence[Unit]) -> dict[str, Turn]:
    commands: dict[tuple[str, str], _Command] = {}
    orders = {}
    for unit in units:
        fight = battle.fight_of(unit)
        command = commands.get((fight.id, unit.side))
        if command is None:
            command = commands[fight.id, unit.side] = _Command(battle, fight, unit)
        orders[unit.id] = command.orders_for(unit)
    return orders


class _Command:
    """One side's plan for one round of one fight."""

    def __init__(self, battle: Battle, fight: Fight, member: Unit) -> None:
        self.battle, self.fight, self.side = battle, fight, member.side
        self.goal = fight.goal_of(self.side)
        self.targets = Targets(battle, fight, self.side, battle.enemies(member))
        self.paces: dict[str, float] = {}
        friends = [unit for unit in battle.state.active(fight.id) if unit.side == self.side]
        strength = strength_by_side(battle.rules, friends).get(self.side, 0)
        self.broken = is_broken(battle, fight, self.side, strength) and not self._enemy_is_worse()

    def _enemy_is_worse(self) -> bool:
        """It stays while every enemy that it can size up is broken too."""
        battle = self.battle
        enemies = strength_by_side(battle.rules, self.targets.enemies)
        return all(
            battle.state.sides[side].shown == "exact" and is_broken(battle, self.fight, side, left)
            for side, left in enemies.items()
        )

    def orders_for(self, unit: Unit) -> Turn:
        battle = self.battle
        body = battle.state.body(unit)
        if not self.targets.enemies or (body is not unit and unit.post is None):
            return ()
        if turn := self._leave(unit, body) or self._use_passengers(unit, body):
            return turn
        target = self.targets.choose(body)
        if target is None:
            return self._flee(unit, body) if self.fight.aboard is None else ()
        if self.fight.setup.terrain and (corner := self._way_round(body, target)):
            return battle.rules.head_for(battle, unit, corner)
        return battle.rules.engage(battle, unit, target)

    def _if_legal(self, unit: Unit, action: Action) -> Turn:
        try:
            check_orders(self.battle, unit, (action,))
        except Refused:
            return ()
        return (action,)

    def _leave(self, unit: Unit, body: Unit) -> Turn:
        """A broken unit that cannot outrun its nearest enemy does better to fight on."""
        escaping = self.goal.kind == "escape"
        if self.fight.aboard is not None or not (escaping or self.broken):
            return ()
        pursuer = self.targets.nearest_first(body)[0]
        if escaping or self._pace(unit) > _OUTRUNS * self._pace(pursuer):
            return self._flee(unit, body)
        return self._withdraw(unit, body, pursuer)

    def _withdraw(self, unit: Unit, body: Unit, nearest: Unit) -> Turn:
        """Only with room to spare, since the enemy may move first and the turn be lost."""
        gap = distance(body, nearest)
        try:
            self.battle.rules.check_withdrawal(self.battle, unit, gap)
            if math.isfinite(chase := self._pace(nearest)):
                self.battle.rules.check_withdrawal(self.battle, unit, max(0, gap - chase))
        except Refused:
            return ()
        return self._if_legal(unit, Action("withdraw"))

    def _flee(self, unit: Unit, body: Unit) -> Turn:
        nearest = self.targets.nearest_first(body)[0]
        far = _FAR * self.fight.now.grid.increment
        away = toward((body.x, body.y), (nearest.x, nearest.y), -far)
        battle = self.battle
        return self._withdraw(unit, body, nearest) or battle.rules.head_for(battle, unit, away)

    def _pace(self, unit: Unit) -> float:
        """How far a unit gets in a turn. An enemy with hidden stats is feared to be fast."""
        if unit.side != self.side and self.battle.state.sides[unit.side].shown != "exact":
            return math.inf
        if unit.form == "ordnance":
            return 0
        if unit.id not in self.paces:
            battle, body = self.battle, self.battle.state.body(unit)
            ahead = body.x + _FAR * self.fight.now.grid.increment, body.y
            for action in battle.rules.head_for(battle, unit, ahead):
                battle = rehearse(battle, battle.units[unit.id], action)
            self.paces[unit.id] = distance(body, battle.units[body.id])
        return self.paces[unit.id]

    def _use_passengers(self, unit: Unit, body: Unit) -> Turn:
        """Storms the craft that it came to capture, or launches and sets down what it carries."""
        battle = self.battle
        riders = [rider for rider in battle.state.riders(body.id) if rider.post is None]
        prize = battle.units.get(self.goal.unit or "") if self.goal.kind == "capture" else None
        if prize and prize in battle.enemies(unit) and (riders or unit.form == "person"):
            storm = self._if_legal(unit, Action("board", prize.id))
            return storm or battle.rules.head_for(battle, unit, (prize.x, prize.y))
        if unit is not body:
            return ()
        for rider in riders:
            useful = any(battle.rules.threat(rider, e) for e in self.targets.nearest_first(body))
            if useful and (turn := self._if_legal(unit, Action("deploy", rider.id))):
                return turn
        return ()

    def _way_round(self, body: Unit, target: Unit) -> Point | None:
        """With a wall in the way, the corner of a wall that makes the shortest detour."""
        terrain, grid = self.fight.setup.terrain, self.fight.now.grid
        here, there = (body.x, body.y), (target.x, target.y)
        if line_between(here, there, terrain) != "wall":
            return None
        gap = grid.fine or grid.increment
        corners = [
            (x, y)
            for wall in terrain
            if line_between(here, there, (wall,)) == "wall"
            for x in (min(wall.start[0], wall.end[0]) - gap, max(wall.start[0], wall.end[0]) + gap)
            for y in (min(wall.start[1], wall.end[1]) - gap, max(wall.start[1], wall.end[1]) + gap)
        ]
        reachable = [
            corner
            for corner in corners
            if math.dist(corner, here) >= gap / 2 and line_between(here, corner, terrain) != "wall"
        ]
        return min(
            reachable,
            key=lambda corner: (
                line_between(corner, there, terrain) == "wall",
                math.dist(here, corner) + math.dist(corner, there),
            ),
            default=None,
        )
