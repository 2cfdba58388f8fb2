"""Each piece of a view, made from a state for one side. `None` means that it is not seen."""

import math
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from combat.engine import display
from combat.engine.abilities.wording import ability_text
from combat.engine.audience import Audience, Sight
from combat.engine.battle import Battle, Referee
from combat.engine.dice import seeded
from combat.engine.rounds import waiting
from combat.engine.rounds.clock import live_roots
from combat.engine.rounds.goals import goal_text
from combat.engine.rounds.reinforcements import round_of_arrival
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.extras import card_of, gauges_of
from combat.engine.state import Action, Detail, Fight, State, Unit
from combat.engine.views import decks
from combat.engine.views.deck_menu import declared_routes
from combat.engine.views.log_lines import outcome_text
from combat.engine.views.menu import orders_text

_ROUGHLY = ("gone", "barely there", "half gone", "worn", "sound")
_UNUSED_CHANCE = seeded(0)


class Projection:
    """Keeps what several sides share, such as a unit's gauges, so that it is made once."""

    def __init__(self, state: State, rules: Ruleset[Any]) -> None:
        self.state = state
        self.rules = rules
        self.turn = waiting.whose_turn(state)
        self._units: dict[tuple[object, ...], display.UnitView] = {}

    def seen(self, sight: Sight, unit_id: str | None) -> Unit | None:
        unit = self.state.units.get(unit_id) if unit_id else None
        if unit is None or unit.is_gone:
            return None
        return unit if sight.gm or sight.sees(self.state, unit) else None

    def _seen_id(self, sight: Sight, unit_id: str | None) -> str | None:
        return unit_id if unit_id and self.seen(sight, unit_id) else None

    def unit(self, sight: Sight, unit_id: str) -> display.UnitView | None:
        unit = self.seen(sight, unit_id)
        if unit is None:
            return None
        aboard, target = self._seen_id(sight, unit.aboard), self._seen_id(sight, unit.target)
        body = self._body(sight, unit) if aboard else None
        tailing = unit.tailing and self._seen_id(sight, unit.tailing)
        key = unit_id, sight.detail(self.state, unit), aboard, target, body, tailing
        view = self._units.get(key)
        if view is None:
            view = self._units[key] = self._unit_view(unit, *key[1:])
        return view

    def _body(self, sight: Sight, unit: Unit) -> str | None:
        """Unlike in `State.body`, an ended fight's survivors stay on its map."""
        craft = None if unit.fight else self.seen(sight, unit.aboard)
        return None if craft is None else self._body(sight, craft) or craft.id

    def _unit_view(
        self,
        unit: Unit,
        detail: Detail,
        aboard: str | None,
        target: str | None,
        body: str | None,
        tailing: str | None,
    ) -> display.UnitView:
        gauges = () if detail == "none" else gauges_of(self.rules, unit)
        if unit.status in ("dead", "destroyed"):  # It may have been lost without a wound.
            gauges = tuple(display.Gauge(each.label, 0, each.maximum, each.kind) for each in gauges)
        return display.UnitView(
            unit.name,
            unit.side,
            unit.form,
            unit.symbol,
            unit.x,
            unit.y,
            unit.facing,
            unit.status,
            detail,
            gauges if detail == "exact" else _in_quarters(gauges),
            self.rules.flags(unit) if detail == "exact" else (),
            unit.conditions,
            unit.fight,
            aboard,
            unit.post,
            unit.player,
            unit.group,
            unit.hidden,
            unit.escapee,
            target,
            body,
            tailing,
        )

    def card(self, sight: Sight, unit_id: str) -> display.Card | None:
        unit = self.seen(sight, unit_id)
        if unit is None:
            return None
        card = card_of(self.rules, self.rules.stats(unit), with_notes=sight.is_with(unit.side))
        detail = sight.detail(self.state, unit)
        if detail == "exact":
            own = [display.WeaponCard(a.name, ability_text(a, unit)) for a in unit.abilities]
            return replace(card, weapons=(*card.weapons, *own)) if own else card
        weapons = tuple(display.WeaponCard(weapon.name, "") for weapon in card.weapons)
        return display.Card(self.rules.scales[unit.scale], (), weapons if detail == "rough" else ())

    def course(self, sight: Sight, unit_id: str) -> display.Course | None:
        unit = self.seen(sight, unit_id)
        if unit is None or self.seen(sight, unit.target) is None:
            return None
        return self.rules.course(self.state, unit)

    def shows_orders(self, audience: Audience, unit_id: str) -> bool:
        unit = self.state.units.get(unit_id)
        if unit is None or not audience.commands(unit) or unit.status in ("removed", "coming"):
            return False
        if unit.orders is not None or unit.attempt is not None or unit.standing_orders:
            return True
        if audience.gm and (unit.forced or unit.conduct):
            return True
        return waiting.takes_orders(self.state, unit, self.turn)

    def orders(self, audience: Audience, unit_id: str) -> display.OrdersView | None:
        if not self.shows_orders(audience, unit_id):
            return None
        state = self.state
        unit = state.units[unit_id]
        is_open = waiting.takes_orders(state, unit, self.turn)
        sight, orders, standing = audience.sight(state), unit.orders, unit.standing_orders
        is_routed = is_open and orders and state.plans
        return display.OrdersView(
            awaited=is_open and waiting.is_awaited(state, unit),
            open=is_open,
            actions=None if orders is None else self._with_seen_targets(sight, orders),
            summary="" if orders is None else orders_text(self._battle, unit, orders, sight),
            previous=self._with_seen_targets(sight, unit.previous_orders) if is_open else (),
            attempt=unit.attempt,
            forced=unit.forced if audience.gm else (),
            later_attempts=unit.later_attempts,
            conduct=unit.conduct if audience.gm else None,
            routes=declared_routes(self._battle, unit) if is_routed else (),
            standing=standing and replace(standing, unit=self._seen_id(sight, standing.unit)),
        )

    def _with_seen_targets(self, sight: Sight, actions: tuple[Action, ...]) -> tuple[Action, ...]:
        if sight.gm:
            return actions
        return tuple(replace(a, target=self._seen_id(sight, a.target)) for a in actions)

    def fight(self, sight: Sight, fight_id: str) -> display.FightView | None:
        state, fight = self.state, self._seen_fight(sight, fight_id)
        if fight is None:
            return None
        setup, outcome, scales = fight.setup, fight.outcome, self.rules.scales
        ranked = fight.now.initiative.items() if fight.status == "open" else ()
        return display.FightView(
            name=setup.name,
            status=fight.status,
            method=fight.now.method,
            grid=fight.now.grid,
            scale=scales[fight.now.scale],
            initiative=tuple([place for place in ranked if self.seen(sight, place[0])]),
            aboard=self._seen_id(sight, fight.aboard),
            criticality=setup.criticality,
            turn_by_turn=setup.turn_by_turn,
            background=fight.status == "open" and state.root(fight).id not in self._live_roots,
            goals=self._goals(sight, fight),
            terrain=setup.terrain,
            winner=outcome.winner if outcome else None,
            result=outcome_text(state, outcome) if outcome else "",
            setup=setup if sight.gm else None,
            surprise=fight.surprised is not None,
            coming=tuple(
                display.ComingView(u.id, u.name, u.side, u.symbol, round_of_arrival(state, u))
                for u in (state.expected(fight_id) if fight.status == "open" else ())
                if sight.is_with(u.side)
            ),
        )

    def _seen_fight(self, sight: Sight, fight_id: str) -> Fight | None:
        fight = self.state.fights.get(fight_id)
        return fight if fight and sight.sees_fight(self.state, fight) else None

    def plan(self, sight: Sight, fight_id: str) -> display.PlanView | None:
        fight = self._seen_fight(sight, fight_id)
        if fight is None or fight.plan is None:
            return None
        return decks.plan_view(self.state.plans[fight.plan], gm=sight.gm)

    def deck(self, sight: Sight, fight_id: str) -> display.DeckView | None:
        fight = self._seen_fight(sight, fight_id)
        return decks.deck_view(self.state, fight, sight) if fight else None

    def field(self, sight: Sight, unit_id: str) -> display.FieldOfView | None:
        unit = None if sight.gm else self.seen(sight, unit_id)
        return decks.field_of_view(self.state, unit, sight) if unit else None

    def _goals(self, sight: Sight, fight: Fight) -> tuple[display.GoalView, ...]:
        """A side's goal is its own secret until the fight ends."""
        goals = []
        coming = {u.id: u for u in self.state.expected(fight.id) if sight.is_with(u.side)}
        for side in fight.sides:
            if not sight.is_with(side):
                members = self.state.members(fight.id) if fight.outcome else ()
                if not any(u.side == side and self.seen(sight, u.id) for u in members):
                    continue
            goal = fight.goal_of(side)
            named = self.seen(sight, goal.unit or fight.aboard) or coming.get(goal.unit or "")
            text = goal_text(goal, named.name if named else "a certain unit")
            goals.append(
                display.GoalView(side, text, side in fight.outcome.met if fight.outcome else None)
            )
        return tuple(goals)

    def head(self, sight: Sight) -> display.Overview:
        state = self.state
        return display.Overview(
            state.name,
            state.ruleset,
            tuple([s if sight.gm else replace(s, conduct=None) for s in state.sides.values()]),
            tuple(state.players.values()),
            state.options,
            state.house,
            tuple(fight.id for fight in state.open_fights() if sight.sees_fight(state, fight)),
            self.rules.manual,
            dict(self.rules.damage_scales) if state.game else {},
        )

    def clock(self, sight: Sight) -> display.Clock:
        """Without the prompt for a roll, which is for one audience alone."""
        state = self.state
        turn = [unit for key in self.turn if (unit := self.seen(sight, key))]
        if state.phase == "declaring":
            owners = {unit.player for unit in self.awaited if sight.sees(state, unit)}
        elif state.roll_request is not None:
            roller = self.seen(sight, state.roll_request.unit)
            owners = {roller.player if roller else None}
        else:
            owners = {unit.player for unit in turn if waiting.needs_a_person(state, unit)}
        return display.Clock(
            state.round,
            state.phase,
            tuple([player for player in state.players if player in owners]),
            None in owners or (not owners and state.phase in ("setup", "declaring")),
            tuple([unit.id for unit in turn]),
            step=turn[0].id if turn else "",
        )

    def own_clock(self, audience: Audience) -> display.Clock:
        clock, request = self.clock(audience.sight(self.state)), self.state.roll_request
        if request is None or not audience.commands(self.state.units[request.unit]):
            return clock
        prompt = display.RollPrompt(request.unit, request.dice, request.purpose, request.each)
        step = f"{request.unit}:{len(request.typed)}:{request.purpose}"
        return replace(clock, roll=prompt, step=step)

    @cached_property
    def awaited(self) -> list[Unit]:
        return waiting.awaited(self.state)

    @cached_property
    def _live_roots(self) -> set[str]:
        return live_roots(self.state)

    @cached_property
    def _battle(self) -> Battle:
        return Battle(self.state, Referee(self.rules, _UNUSED_CHANCE))


def _in_quarters(gauges: tuple[display.Gauge, ...]) -> tuple[display.Gauge, ...]:
    rough = []
    for gauge in gauges:
        if gauge.kind in ("vital", "shield") and gauge.maximum > 0:
            quarters = min(4, max(0, math.ceil(4 * gauge.value / gauge.maximum)))
            rough.append(display.Gauge(gauge.label, quarters, 4, gauge.kind, _ROUGHLY[quarters]))
    return tuple(rough)
