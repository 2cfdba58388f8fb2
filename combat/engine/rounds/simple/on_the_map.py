"""Simple Combat among walls, in a dogfight or with a named crew: units act as under the full rules.

Each side's one roll settles the shots that it declares.
"""

from collections.abc import Iterator, Sequence

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.events import Acted, SidesClashed
from combat.engine.geometry import bearing, in_square
from combat.engine.rounds.simple.exchange import Exchange
from combat.engine.rounds.turns import check_action, rehearse, take_turns, verb_for
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Fight, Step, Unit
from combat.engine.tactics.forces import forces_in
from combat.engine.tactics.matchups import shot_of
from combat.engine.tactics.probe import is_allowed
from combat.engine.terrain.ground import ground_of

_ROLLED = ("hit", "miss", "critical", "launch")


class RoundOnTheMap:
    def __init__(self, battle: Battle, fight: Fight, orders: dict[str, tuple[Action, ...]]) -> None:
        self._battle, self._fight, self._orders = battle, fight, orders
        forces = forces_in(battle, fight)
        self._exchange, self._secret = Exchange(battle, forces), forces.has_secrets
        self._luck: dict[str, list[tuple[bool, float]]] = {}
        """For each unit's shots: whether its side's roll has it hit, and the least odds that do."""

    def play(self) -> None:
        battle, fight, exchange = self._battle, self._fight, self._exchange
        for side in exchange.sides:
            self._roll(side)
        secret = self._secret or fight.has_sight
        clash = SidesClashed(fight.id, exchange.sides, None, Working(), secret)
        first = len(battle.events)
        with battle.causing(clash):
            for key in fight.now.initiative:
                take_turns(battle, Step("turn", fight.id, (key,)), self._orders, self._perform)
        rolled = any(type(e) is Acted and e.mark in _ROLLED for e in battle.events[first:])
        exchange.finish(clash, others_fired=rolled)

    def _roll(self, side: str) -> None:
        battle = self._battle
        shots = [
            (key, chance)
            for key, actions in self._orders.items()
            if battle.units[key].side == side
            for chance in _chances(battle, battle.units[key], actions)
        ]
        hits = self._exchange.roll(side, [chance for _, chance in shots])
        for (key, chance), hit in zip(shots, hits, strict=True):
            low, high = (0, chance) if hit else (chance, 1)
            self._luck.setdefault(key, []).append((hit, low + (high - low) * battle.chance()))

    def _perform(self, battle: Battle, unit: Unit, verb: Verb, action: Action) -> None:
        """A shot whose odds have changed since it was declared still hits as often as they say."""
        target = battle.units.get(action.target or "")
        if not (
            _is_shot(verb, action)
            and target
            and target.status == "active"
            and self._luck.get(unit.id)
        ):
            verb.perform(battle, unit, action)
            return
        counted, luck = self._luck[unit.id].pop(0)
        shot = shot_of(battle, unit, verb, action)
        verb.spend(battle, unit, action, hit=luck < shot.chance)
        if luck < shot.chance:
            exchange, body = self._exchange, battle.state.body(unit)
            (exchange.landed if counted else exchange.strays)[unit.side] += 1
            here, there = (body.x, body.y), (target.x, target.y)
            off_bow = bearing(there, here) - target.facing if here != there else 0
            exchange.land(unit, target, shot, off_bow, self._in_the_blast(target, shot.area))

    def _in_the_blast(self, target: Unit, area: int) -> list[Unit]:
        state, centre = self._battle.state, (target.x, target.y)
        ground = ground_of(state, state.fights[self._fight.id])
        return [
            unit
            for unit in (state.active(self._fight.id) if area else ())
            if unit.id != target.id
            and in_square(centre, area, unit.x, unit.y)
            and self._battle.rules.is_caught_by(unit, area)
            and ground.line(centre, (unit.x, unit.y)) != "wall"
        ]


def _is_shot(verb: Verb, action: Action) -> bool:
    return verb.reveals and not verb.helps and action.target is not None


def _chances(battle: Battle, unit: Unit, actions: Sequence[Action]) -> Iterator[float]:
    """Of its attacks on a named target, if all goes as it expects."""
    verbs = [verb_for(battle, unit, action.verb) for action in actions]
    aimed = [n for n, verb in enumerate(verbs) if _is_shot(verb, actions[n])]
    if not aimed:
        return
    if aimed[-1] >= len(aimed):
        battle = battle.as_known_to(unit)
    for verb, action in zip(verbs[: aimed[-1] + 1], actions, strict=False):
        unit = battle.units[unit.id]
        if not is_allowed(check_action, battle, unit, verb, action):
            continue
        if _is_shot(verb, action):
            odds = verb.preview(battle, unit, action)
            yield 1 if odds is None or odds.chance is None else odds.chance
        battle = rehearse(battle, unit, action)
