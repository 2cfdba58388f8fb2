"""A game that has only to say what its units are, and how they attack."""

from collections.abc import Sequence
from typing import Any, cast

from msgspec.structs import asdict

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.display import Card, Gauge
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Damaged, Healed
from combat.engine.geometry import distance, length_text
from combat.engine.nesting import defeat
from combat.engine.ruleset import Ruleset, StatsT
from combat.engine.state import Action, Fight, Grid, Point, Unit
from combat.rulesets.shared.moving import FreeMove
from combat.rulesets.shared.targets import check_room
from combat.rulesets.shared.terrain import two_moves

_MOVES = ("move", "board", "disembark", "withdraw")


class Move(FreeMove):
    """At the `speed` that a `BasicRuleset` gives."""

    def pace(self, battle: Battle, unit: Unit) -> float:
        """The half lets a step be a diagonal one."""
        metres = cast("BasicRuleset[Any]", battle.rules).speed(battle, unit)
        body = battle.state.body(unit)
        if metres < 1:
            raise Impossible(f"{body.name} cannot move")
        longest = body.scale and battle.fight_of(body).now.grid.longest_move
        return min(metres + 0.5, longest) if longest else metres + 0.5

    def width(self, battle: Battle, unit: Unit) -> int:
        return cast("BasicRuleset[Any]", battle.rules).squares[unit.scale]


MOVE = Move()


class BasicRuleset(Ruleset[StatsT]):
    """Its `verbs` include `MOVE`. Damage comes off the first of a unit's `fresh_tracks`."""

    scales: tuple[str, ...] = ("Person", "Craft")
    damage_scales = {"points": 1}
    squares: tuple[int, ...] = (1, 10)
    """For each scale, the metres of a square of the map."""
    actions = 1
    moves = 1
    """These two make a turn, and an action may be spent on a move."""

    def speed(self, battle: Battle, unit: Unit) -> int:
        """The metres of one move of the unit, or of the craft that it steers. It may refuse."""
        if unit is not battle.state.body(unit):
            raise Impossible("a rider cannot move the craft")
        return 6 * self.squares[unit.scale]

    def card(self, stats: StatsT) -> Card:
        own = {key: value for key, value in asdict(stats).items() if isinstance(value, int | str)}
        lines = [(key.replace("_", " ").capitalize(), str(value)) for key, value in own.items()]
        return Card(self.scales[self.profile(stats).scale], tuple(lines))

    def gauges(self, unit: Unit) -> tuple[Gauge, ...]:
        return tuple(
            Gauge(counter.label, unit.tracks[key], counter.maximum, "other" if place else "vital")
            for place, (key, counter) in enumerate(self.counters(self.stats(unit)).items())
            if counter.fresh
        )

    def grid(self, fight: Fight, present: Sequence[Unit]) -> Grid:
        squares = {self.squares[unit.scale] for unit in present} or {self.squares[0]}
        largest, smallest = max(squares), min(squares)
        fine = smallest if smallest < largest else None
        return Grid(largest, f"{length_text(largest)} squares", fine=fine)

    def roll_initiative(self, battle: Battle, unit: Unit) -> tuple[int, Working]:
        roll = battle.roll(self.dice("d20"), unit, "initiative")
        return roll.total, Working(rolls=(roll,))

    def check_turn(self, battle: Battle, unit: Unit, actions: Sequence[Action]) -> None:
        deeds = sum([action.verb not in _MOVES for action in actions])
        if deeds > self.actions or len(actions) > self.actions + self.moves:
            parts = (self.actions, "action"), (self.moves, "move")
            turn = " and ".join(f"{n} {part}{'s' * (n > 1)}" for n, part in parts if n)
            raise Refused(f"a turn is {turn}")

    def check_boarding(self, battle: Battle, unit: Unit, craft: Unit) -> None:
        check_room(unit, craft)
        metres = distance(battle.state.body(unit), craft)
        if metres > self.squares[craft.scale] + 2:
            raise Refused(f"out of range: {craft.name} is {length_text(metres)} away")

    def head_for(self, battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
        try:
            metres = MOVE.pace(battle, unit)
        except Refused:
            return ()
        return two_moves(battle, battle.state.body(unit), goal, metres)[: self.actions + self.moves]

    def harm(
        self, battle: Battle, unit: Unit, amount: int, scale: str = "", by: str | None = None
    ) -> None:
        """An attack calls this too, and says whom it is `by`."""
        key, _ = self._vital(unit)
        lost = max(0, min(unit.tracks[key], amount * self.damage_scales.get(scale, 1)))
        event = Damaged(unit.id, {key: unit.tracks[key] - lost}, lost, f"{lost} damage", by)
        with battle.causing(event):
            if lost == unit.tracks[key]:
                defeat(battle, unit)

    def heal(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        key, full = self._vital(unit)
        gained = min(full - unit.tracks[key], amount * self.damage_scales[scale])
        battle.emit(Healed(unit.id, {key: unit.tracks[key] + gained}, f"{gained} {key}"))

    def is_beaten(self, unit: Unit) -> bool:
        return self.strength(unit) <= 0

    def strength(self, unit: Unit) -> int:
        return unit.tracks[self._vital(unit)[0]]

    def _vital(self, unit: Unit) -> tuple[str, int]:
        return next(iter(self.fresh_tracks(self.stats(unit)).items()))
