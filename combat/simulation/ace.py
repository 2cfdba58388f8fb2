"""An ace plays the coming round on the engine, to choose between plans and to turn its armour."""

import random
from collections.abc import Collection
from itertools import cycle

from msgspec.structs import replace

from combat.engine.battle import Battle, Decision
from combat.engine.rounds.turns import check_orders, take_turns
from combat.engine.state import Action, Step
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.probe import is_allowed
from combat.engine.terrain.ground import is_walled
from combat.simulation.orders import orders_for
from combat.simulation.search import Search

_TRIALS = 10
_MOST_UNITS = 60
"""In a larger fight it only forecasts."""
_CRAFT_TURNED = 3
_CLEARLY_WORSE = 0.04
"""As a share of its side's strength: less may be the luck of a few trials."""

Orders = dict[str, Decision]


def _even_dice(draws: int = 61) -> list[list[float]]:
    """For each trial. Over all the trials, each draw falls once in each tenth of its range."""
    lot = random.Random(0).random
    columns = [
        sorted([(trial + lot()) / _TRIALS for trial in range(_TRIALS)], key=lambda _: lot())
        for _ in range(draws)
    ]
    return [list(row) for row in zip(*columns, strict=True)]


_DICE = _even_dice()


def look_ahead(outlook: Outlook, usual: list[Intent], asked: Collection[str]) -> Orders:
    search = Search(outlook, usual)
    best = search.best()
    orders = orders_for(outlook, best, asked)
    too_large = len(search.forecast.health) > _MOST_UNITS
    # Among walls the engine would play on what the side has not seen.
    if too_large or is_walled(outlook.fight) or not search.forecast.taken:
        return orders
    trials = _Trials(outlook, search)
    plain = orders_for(outlook, usual, asked)
    everyone = list(search.forecast.health)
    doubt = _CLEARLY_WORSE * outlook.forces.strength[outlook.side]
    if plain != orders and trials.gain(plain, everyone) > trials.gain(orders, everyone) + doubt:
        orders = plain
    taken = search.forecast.taken
    craft = [i.piece for i in best if i.piece in taken and i.piece.unit.form == "craft"]
    for piece in sorted(craft, key=lambda piece: -taken[piece][0])[:_CRAFT_TURNED]:
        if piece.kind.turns and outlook.conduct_of(piece).skill == "ace":
            orders = trials.with_best_facing(orders, piece)
    return orders


class _Trials:
    """Each unit has the same dice whatever the plan, so that few trials tell two plans apart."""

    def __init__(self, outlook: Outlook, search: Search) -> None:
        self._outlook, self._search = outlook, search
        self._guessed: Orders = {}
        for view, intents in search.guesses:
            seats = {unit.id for intent in intents for unit in intent.piece.seats}
            self._guessed |= orders_for(view, intents, seats)
        self._scene = outlook.battle.state.copy()
        for unit in self._scene.members(outlook.fight.id):
            if unit.is_hidden_from(outlook.side):
                self._scene.units[unit.id] = replace(unit, status="removed")
        units = self._scene.units
        known = [key for key in outlook.fight.now.initiative if units[key].status != "removed"]
        self._order = {key: place for place, key in enumerate(known)}

    def gain(self, orders: Orders, pieces: list[Piece]) -> float:
        """When only these take their turns."""
        outlook, forecast, order = self._outlook, self._search.forecast, self._order
        actions = {key: decision.actions for key, decision in (self._guessed | orders).items()}
        actors = sorted([u.id for p in pieces for u in p.seats], key=lambda key: order.get(key, 0))
        total = 0.0
        for dice in _DICE:
            battle = Battle(self._scene, outlook.battle.referee)
            for key in actors:
                start = order.get(key, 0) * 7 % len(dice)
                battle.chance = cycle(dice[start:] + dice[:start]).__next__
                take_turns(battle, Step("turn", outlook.fight.id, (key,)), actions)
            after = {}
            for piece, health in forecast.health.items():
                unit = battle.units[piece.id]
                if unit.status not in ("active", "withdrawn"):
                    after[piece] = 0.0, 0.0
                elif unit.tracks is not piece.unit.tracks:
                    after[piece] = 1.0, max(0, health - piece.health + battle.rules.toughness(unit))
            total += forecast.lead(after)
        return total / _TRIALS

    def with_best_facing(self, orders: Orders, piece: Piece) -> Orders:
        """Turning is free as part of a move, and otherwise takes the place of its last action."""
        pilot, battle = piece.seats[piece.kind.steerer], self._outlook.battle
        if pilot.id not in orders:
            return orders
        turn, verb = list(orders[pilot.id].actions), piece.kind.moves[0].verb
        moves = [place for place, action in enumerate(turn) if action.verb == verb]
        choices = [orders]
        for swing in (90, 270):
            if moves:
                move = turn[moves[-1]]
                facing = (piece.unit.facing if move.facing is None else move.facing) + swing
                turned = [
                    *turn[: moves[-1]],
                    replace(move, facing=facing % 360),
                    *turn[moves[-1] + 1 :],
                ]
            else:
                turned = [*turn[:-1], Action(verb, facing=(piece.unit.facing + swing) % 360)]
            if is_allowed(check_orders, battle, pilot, turned):
                choices.append(
                    orders | {pilot.id: Decision(tuple(turned), "turns fresh armour to the enemy")}
                )
        involved = [piece, *(each.piece for each in self._search.others if each.target is piece)]
        return max(choices, key=lambda choice: self.gain(choice, involved))
