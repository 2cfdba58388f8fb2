"""Fills the turns of a named crew, and of craft that dogfight, with the ploys worth the most.

All is weighed in strength: what an action adds to the side's own, or takes from the enemy's.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from combat.engine.rounds.turns import check_orders
from combat.engine.rounds.verbs import PickUp
from combat.engine.ruleset import Ploy, Verb
from combat.engine.state import Action, Condition, Unit
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import FIGHT_LENGTH, Matchup
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.probe import is_allowed

_THREATS = 4
"""A craft is taken to be under the fire of this many of its nearer enemies."""
_ROUNDS_TO_COME = FIGHT_LENGTH / 2
_HASTE = 0.1
"""What a round's fire is worth, for each round sooner that it begins."""
_PLOYS_A_TURN = 2


class Weighing:
    """What one side expects of this round's fire."""

    def __init__(self, outlook: Outlook, intents: Sequence[Intent]) -> None:
        self.outlook, self._intents = outlook, intents
        self._threats: dict[Piece, list[tuple[Piece, Matchup, float]]] = {}

    @cached_property
    def _aims(self) -> dict[Piece, tuple[Piece, Matchup, float]]:
        """For each friend: its target, and the damage that it can soon expect to do it."""
        return {
            each.piece: (each.target, each.matchup, max(each.volley.damage, each.matchup.peak / 2))
            for each in self._intents
            if each.target and each.matchup
        }

    def _threats_to(self, friend: Piece) -> list[tuple[Piece, Matchup, float]]:
        """The enemies that may fire on it, each with the damage to expect."""
        if friend not in self._threats:
            outlook, found = self.outlook, []
            share = max(1 / _THREATS, friend.strength / outlook.forces.strength[outlook.side])
            for unit in islice(outlook.battle.nearest_enemies(friend.unit), 2 * _THREATS):
                if enemy := outlook.forces.pieces.get(unit.id):
                    matchup = enemy.kind.against(friend.as_target)
                    metres = math.hypot(enemy.x - friend.x, enemy.y - friend.y)
                    if matchup.peak and metres <= matchup.reach + enemy.kind.dash:
                        on_its_tail = unit.tailing == friend.id
                        found.append((enemy, matchup, matchup.peak * (1 if on_its_tail else share)))
            self._threats[friend] = sorted(found, key=lambda each: -each[2])[:_THREATS]
        return self._threats[friend]

    def wound(self, piece: Piece | None, damage: float) -> float:
        if piece is None or not piece.health:
            return 0
        worth = piece.strength * min(1, damage / piece.health)
        return -worth if piece.side == self.outlook.side else worth

    def _condition(self, bearer: Piece, condition: Condition) -> float:
        """For one round."""
        if not bearer.health:
            return 0
        if bearer.side == self.outlook.side:
            fire = [(bearer, self._aims[bearer])] if bearer in self._aims else []
            taken = [(matchup, damage) for _, matchup, damage in self._threats_to(bearer)]
        else:
            taken = [(m, damage) for aim, m, damage in self._aims.values() if aim is bearer]
            fire = [
                (enemy, (friend, matchup, damage))
                for friend in self.outlook.friends[: 2 * _THREATS]
                for enemy, matchup, damage in self._threats_to(friend)
                if enemy is bearer
            ]
        more = sum(damage * matchup.shift(condition, on_target=True) for matchup, damage in taken)
        return self.wound(bearer, more) + sum(
            self.wound(target, damage * matchup.shift(condition, on_target=False))
            for _, (target, matchup, damage) in fire
        )

    def worth(self, ploy: Ploy, intent: Intent) -> float:
        pieces, total = self.outlook.forces.pieces, 0.0
        for unit, condition in ploy.conditions:
            if bearer := pieces.get(unit.id):
                alike = [c for c in unit.conditions if c.name == condition.name]
                had = sum(c.rounds or 0 for c in alike if c.ends != "turn_start")
                rounds = min(_ROUNDS_TO_COME, max(0, (condition.rounds or 1) - had))
                total += rounds * self._condition(bearer, condition)
        total += sum(self.wound(pieces.get(unit.id), damage) for unit, damage in ploy.wounds)
        if ploy.silences and (silenced := pieces.get(ploy.silences[0].id)):
            # Strength goes with the root of fire.
            total += self.wound(silenced, silenced.health * ploy.silences[1] / 2)
        if ploy.metres and intent.moves and (dash := intent.piece.kind.dash):
            total += _HASTE * intent.piece.strength * ploy.metres / dash
        return ploy.chance * total


def add_ploys(weighing: Weighing, intent: Intent, turns: list[list[Action]]) -> dict[int, str]:
    """Changes the turns of its seats. Returns why, for each seat that takes up a ploy."""
    piece, outlook, reasons = intent.piece, weighing.outlook, {}
    battle, is_green = outlook.battle, outlook.conduct_of(piece).skill == "green"
    target = intent.target.unit if intent.target else None
    goal = intent.goal if intent.moves else None
    rescue: list[Verb] = [PickUp()] if battle.state.players and outlook.forces.adrift else []
    for seat, verbs in piece.kind.ploy_verbs.items():
        turn = _Turn(weighing, intent, seat, turns[seat])
        own = {verb.name for verb in verbs if verb.helps in ("mends", "defends")}
        turn.actions = [each for each in turn.actions if each.verb not in own]
        offers = [
            (0 if is_green else weighing.worth(ploy, intent), ploy, verb.label)
            for verb in (verbs + rescue if seat == piece.kind.steerer else verbs)
            for ploy in verb.ploys(battle, piece.seats[seat], target, goal)
        ]
        if labels := list(turn.fill([each for each in offers if each[0] > 0 or each[1].steers])):
            reasons[seat] = f"does the most good with: {', '.join(labels)}"
        turns[seat] = turn.actions
    return reasons


class _Turn:
    def __init__(
        self, weighing: Weighing, intent: Intent, seat: int, actions: list[Action]
    ) -> None:
        self._battle, self._intent, self.actions = weighing.outlook.battle, intent, actions
        self._unit: Unit = intent.piece.seats[seat]
        steps, kind = intent.volley.steps, intent.piece.kind
        self._firing = {step.verb.name for step in steps}
        self._moving = {move.verb for move in kind.moves}
        self._step_worth = weighing.wound(intent.target, intent.volley.damage / (len(steps) or 1))
        self._steers = seat == kind.steerer
        self._may_steer = self._steers and not weighing.outlook.stays(
            intent.piece, weighing.outlook.conduct_of(intent.piece)
        )

    def fill(self, offers: list[tuple[float, Ploy, str]]) -> Iterator[str]:
        """Takes the best, for as long as one is worth more than what it would replace."""
        for _ in range(_PLOYS_A_TURN):
            tried = [(self._with(ploy, worth), ploy, label) for worth, ploy, label in offers]
            for (gain, actions), ploy, label in sorted(tried, key=lambda each: -each[0][0]):
                if gain <= 0:
                    return
                if is_allowed(check_orders, self._battle, self._unit, actions):
                    self.actions = actions
                    if ploy.steers or ploy.metres:
                        self._may_steer = False
                    offers = [each for each in offers if each[1].action.verb != ploy.action.verb]
                    yield label
                    break
            else:
                return

    def _with(self, ploy: Ploy, worth: float) -> tuple[float, list[Action]]:
        """The turn with a ploy in it, and what that gains. The last shots make way for it."""
        kept = self.actions
        if ploy.steers or (ploy.metres and self._steers):
            if not self._may_steer or (ploy.steers and not self._is_attacking()):
                return 0, kept
            kept = [each for each in kept if each.verb not in self._moving]
            if aim := ploy.action.target:
                kept = [replace(each, target=aim) if each.target else each for each in kept]
            # Even in a time to spare, guns that fire forward have to be kept on the target.
            worth += (
                self._step_worth * (0.1 if self._intent.volley.arc is None else 0.4) * ploy.steers
            )
        while not is_allowed(
            self._battle.rules.check_turn, self._battle, self._unit, [ploy.action, *kept]
        ):
            shots = [n for n, each in enumerate(kept) if each.verb in self._firing]
            if not shots:
                return 0, kept
            kept, worth = kept[: shots[-1]] + kept[shots[-1] + 1 :], worth - self._step_worth
        return worth, [ploy.action, *kept]

    def _is_attacking(self) -> bool:
        return bool(self._intent.volley.steps) and not self._intent.on_an_errand
