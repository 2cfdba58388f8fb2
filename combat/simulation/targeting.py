"""Which enemy a unit should go for, judged by what its side can see."""

import math
from collections import deque
from itertools import islice

from combat.engine.battle import Battle
from combat.engine.geometry import line_between
from combat.engine.state import Fight, Point, Unit

_WEIGHED = 4
"""How many of the nearest enemies that it can hurt a unit chooses among."""
_LOOKED_AT = 40
_CELLS_ACROSS = 12
_OVERKILL = 3
"""Shots miss, so a target has enough aimed at it only at this many times its strength."""
_GOAL_PRIORITY = 12
_ORDNANCE_PRIORITY = 12
_PEER_PRIORITY = 6


class Targets:
    """One side's enemies in one fight, and how much is already aimed at each this round."""

    def __init__(self, battle: Battle, fight: Fight, side: str, enemies: list[Unit]) -> None:
        self._rules, self._fight = battle.rules, fight
        goal = fight.goal_of(side)
        spared = goal.unit if goal.kind == "capture" else None
        dangerous = [
            enemy
            for enemy in enemies
            if enemy.holds_ground or battle.units.get(enemy.target or "", enemy).side == side
        ]
        self.enemies = [enemy for enemy in dangerous if enemy.id != spared] or dangerous
        wanted = goal.unit if goal.kind == "eliminate" else None
        self._quarry = [enemy for enemy in self.enemies if enemy.id == wanted]
        sides, strength = battle.state.sides, self._rules.strength
        self._strength = {
            enemy.id: max(1, strength(enemy))
            for enemy in self.enemies
            if sides[enemy.side].shown == "exact"
        }
        self._aimed: dict[str, float] = {}
        self._by_cell: dict[Point, deque[Unit]] = {}
        self._cell = 0
        if len(self.enemies) > _LOOKED_AT:
            xs, ys = zip(*((u.x, u.y) for u in battle.state.active(fight.id)), strict=True)
            self._cell = max(max(xs) - min(xs), max(ys) - min(ys)) // _CELLS_ACROSS + 1

    def nearest_first(self, body: Unit) -> list[Unit]:
        """In a crowd, neighbours share one sorting, which drops those with enough aimed at them."""
        if not self._cell:
            return self._sorted_from(body)
        cell = body.x // self._cell, body.y // self._cell
        queue = self._by_cell.get(cell)
        if queue is None:
            queue = self._by_cell[cell] = deque(self._sorted_from(body))
        while len(queue) > _LOOKED_AT and self._has_enough(queue[0]):
            queue.popleft()
        return list(islice(queue, _LOOKED_AT))

    def _sorted_from(self, body: Unit) -> list[Unit]:
        x, y, hypot = body.x, body.y, math.hypot
        return sorted(self.enemies, key=lambda enemy: hypot(enemy.x - x, enemy.y - y))

    def _has_enough(self, enemy: Unit) -> bool:
        return self._aimed.get(enemy.id, 0) >= _OVERKILL * self._strength.get(enemy.id, 1)

    def choose(self, body: Unit) -> Unit | None:
        """The best target for what stands on the map, or `None` if it can hurt nobody."""
        threat, terrain = self._rules.threat, self._fight.setup.terrain
        step = self._fight.now.grid.fine or self._fight.now.grid.increment
        best, best_worth, best_damage, weighed = None, 0.0, 0.0, 0
        for enemy in self._quarry + self.nearest_first(body):
            damage = threat(body, enemy)
            if damage <= 0:
                continue
            strength = self._strength.get(enemy.id)
            worth = min(1.0, damage / strength) if strength else 0.3
            worth /= (math.hypot(enemy.x - body.x, enemy.y - body.y) + 2 * step) ** 2
            if enemy.id == body.target:
                worth *= _GOAL_PRIORITY  # Turning away would break its lock.
            if enemy.form == "ordnance":
                worth *= _ORDNANCE_PRIORITY if body.scale <= enemy.scale else 1
            elif enemy.scale == body.scale and body.form == "craft":
                worth *= _PEER_PRIORITY  # Craft can hardly hit what is of a smaller scale.
            if self._quarry and enemy is self._quarry[0]:
                worth = worth * _GOAL_PRIORITY if self._has_enough(enemy) else math.inf
            if self._has_enough(enemy):
                worth /= 4
            if terrain and line_between((body.x, body.y), (enemy.x, enemy.y), terrain) == "wall":
                worth /= 100
            if worth > best_worth:
                best, best_worth, best_damage = enemy, worth, damage if strength else 1
            weighed += 1
            if weighed == _WEIGHED:
                break
        if best is not None:
            self._aimed[best.id] = self._aimed.get(best.id, 0) + best_damage
        return best
