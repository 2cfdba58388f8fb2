"""What a player's units do when the round goes on without that player."""

from collections.abc import Sequence

from msgspec.structs import replace

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.battle import Battle
from combat.engine.errors import Refused, concerning
from combat.engine.events import PlayerSet, StandingOrdersSet
from combat.engine.gm.conduct import check_conduct
from combat.engine.rounds.turns import check_orders
from combat.engine.rounds.waiting import live_stage
from combat.engine.state import Action, Conduct, StandingOrders, State, Unit


def leave_orders(battle: Battle, command: commands.LeaveOrders, by: Audience) -> None:
    state = battle.state
    for unit_id, standing in command.orders.items():
        unit = by.commanded_unit(state, unit_id)
        if standing != unit.standing_orders:
            with concerning(unit.name):
                _check(state, unit, standing, by)
            battle.emit(StandingOrdersSet(unit_id, standing))
    if command.away is not None:
        if by.player is None:
            raise Refused("only a player can be away: the GM has the autopilot")
        if (part := state.player(by.player)).stand_in != command.away:
            battle.emit(PlayerSet(replace(part, stand_in=command.away)))


def _check(state: State, unit: Unit, standing: StandingOrders | None, by: Audience) -> None:
    if standing is None:
        return
    if unit.player is None:
        raise Refused("only a player's unit takes standing orders: give it a stance")
    if standing.unit is not None:
        by.known_unit(state, standing.unit)
    check_conduct(state, _with_stance(unit, standing))


def standing_orders_of(state: State, unit: Unit) -> StandingOrders | None:
    """They are for live play: odds and workers play every unit alike."""
    standing = unit.standing_orders
    return standing if standing and unit.player and live_stage(state, unit) else None


def orders_in_absence(battle: Battle, units: Sequence[Unit]) -> dict[str, tuple[Action, ...]]:
    """Each unit's standing orders, with the computer's choice wherever they leave one."""
    orders: dict[str, tuple[Action, ...]] = {}
    open_choices: dict[StandingOrders | None, list[Unit]] = {}
    for unit in units:
        standing = standing_orders_of(battle.state, unit)
        if standing and standing.does == "nothing":
            orders[unit.id] = ()
        elif standing and standing.does == "repeat" and _can_repeat(battle, unit):
            orders[unit.id] = unit.previous_orders
        else:
            with_stance = standing if standing and standing.stance else None
            open_choices.setdefault(with_stance, []).append(unit)
    for standing, group in open_choices.items():
        scratch = _taking_stance(battle, group, standing) if standing else battle
        decisions = battle.referee.commander(scratch, [scratch.units[unit.id] for unit in group])
        orders |= {key: decision.actions for key, decision in decisions.items()}
    return orders


def _can_repeat(battle: Battle, unit: Unit) -> bool:
    try:
        check_orders(battle, unit, unit.previous_orders)
    except Refused:
        return False
    return bool(unit.previous_orders)


def _taking_stance(battle: Battle, units: Sequence[Unit], standing: StandingOrders) -> Battle:
    """A copy of the battle. The computer plans for a whole craft, so it takes its crew's."""
    scratch = Battle(battle.state, battle.referee)
    for unit in units:
        body = scratch.state.body(unit) if unit.post else unit
        scratch.state.place(_with_stance(body, standing))
    return scratch


def _with_stance(unit: Unit, standing: StandingOrders) -> Unit:
    conduct = replace(unit.conduct or Conduct(), stance=standing.stance, unit=standing.unit)
    return replace(unit, conduct=conduct)
