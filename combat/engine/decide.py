"""The engine's front door: a command, or the next automatic step, becomes a commit."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.battle import Battle, Referee
from combat.engine.dice import Working
from combat.engine.errors import Refused, concerning
from combat.engine.events import BattleEnded, Commit, Noted, OrdersGiven, PlayerSet
from combat.engine.gm import battle_commands, overrides, plans
from combat.engine.gm.setting_up import set_up
from combat.engine.rounds import clock, reinforcements
from combat.engine.rounds.assessment import assess
from combat.engine.rounds.declared_orders import review_orders
from combat.engine.rounds.goals import end_decided_fights
from combat.engine.rounds.real_dice import answer, check_real_dice_allowed, roll_or_read, run_step
from combat.engine.rounds.standing_orders import leave_orders
from combat.engine.rounds.transfers import meet_boarders
from combat.engine.rounds.turns import check_orders
from combat.engine.rounds.waiting import awaited, check_takes_orders
from combat.engine.sheets.using import roll_check, spend_counter
from combat.engine.state import State
from combat.engine.terrain.sightings import look_elsewhere


def create(setup: commands.Setup, referee: Referee) -> Commit:
    battle = Battle(State(), referee)
    set_up(battle, setup)
    assess(battle, battle.state.open_fights())
    return battle.commit()


def decide(state: State, command: commands.Command, by: Audience, referee: Referee) -> Commit:
    """Raises `Refused`, having changed nothing, if the command is not allowed."""
    battle = Battle(state, referee)
    if handler := _FOR_PLAYERS.get(type(command)):
        if not by.gm and by.player not in state.players:
            raise Refused("a spectator can only watch")
        handler(battle, command, by)
    elif by.gm:
        _FOR_THE_GM[type(command)](battle, command)
        if isinstance(command, commands.Change | commands.Together):
            meet_boarders(battle, state)
            end_decided_fights(battle, state)
            review_orders(battle, state)
        take_stock(battle)
    else:
        raise Refused("only the GM can do that")
    commit = battle.commit()
    if state.phase == "resolving" and isinstance(command, commands.Declare):
        # Turn by turn, an order and its outcome are one action.
        outcome = advance(commit.state, referee)
        if outcome is not None:
            return Commit(commit.events + outcome.events, outcome.state)
    return commit


def advance(state: State, referee: Referee) -> Commit | None:
    """The next thing that happens by itself, or `None` while the battle waits for someone."""
    if state.phase == "resolving":
        return None if awaited(state) else run_step(state, referee, clock.resolve_next)
    if state.phase == "declaring" and clock.is_ready_to_resolve(state):
        return run_step(state, referee, clock.begin_resolution)
    return None


def take_stock(battle: Battle) -> None:
    """After a change from outside the round, which may have ended the battle or revived it."""
    state = battle.state
    look_elsewhere(battle)
    assess(battle, state.open_fights())
    if state.phase == "ended" and not clock.is_over(state):
        clock.begin_round(battle)
    elif state.phase == "declaring" and clock.is_over(state):
        battle.emit(BattleEnded())


def _declare(battle: Battle, command: commands.Declare, by: Audience) -> None:
    for unit_id, orders in command.orders.items():
        unit = by.commanded_unit(battle.state, unit_id)
        with concerning(unit.name):
            check_takes_orders(battle.state, unit)
            check_orders(battle, unit, orders or ())
        if orders != unit.orders:
            battle.emit(OrdersGiven(unit_id, orders))


def _type_roll(battle: Battle, command: commands.TypeRoll, by: Audience) -> None:
    request = battle.state.roll_request
    if request is None or not by.commands(battle.units[request.unit]):
        raise Refused("no roll of yours is being waited for")
    answer(battle, command.faces)


def _use_real_dice(battle: Battle, command: commands.UseRealDice, by: Audience) -> None:
    state = battle.state
    if by.player is None:
        allowed = state.options.allow_real_dice or command.on
        options = replace(state.options, gm_real_dice=command.on, allow_real_dice=allowed)
        battle_commands.configure(battle, commands.Configure(options=options))
        return
    if command.on:
        check_real_dice_allowed(state)
    battle.emit(PlayerSet(replace(state.player(by.player), real_dice=command.on)))


def _roll_dice(battle: Battle, command: commands.RollDice, by: Audience) -> None:
    if command.secret and not by.gm:
        raise Refused("only the GM rolls in secret")
    if command.faces and not by.gm:
        check_real_dice_allowed(battle.state)
    roll = roll_or_read(battle, battle.rules.dice(command.dice), command.faces)
    working = Working(rolls=(roll,), result=str(roll.total))
    battle.emit(Noted(f"rolls {roll.dice}", command.secret, working=working, by=by.player))


def make_change(battle: Battle, change: commands.Change) -> None:
    _FOR_THE_GM[type(change)](battle, change)


def _together(battle: Battle, command: commands.Together) -> None:
    for change in command.changes:
        make_change(battle, change)


_FOR_PLAYERS: dict[type, Callable[[Battle, Any, Audience], None]] = {
    commands.Declare: _declare,
    commands.LeaveOrders: leave_orders,
    commands.TypeRoll: _type_roll,
    commands.UseRealDice: _use_real_dice,
    commands.RollDice: _roll_dice,
    commands.RollCheck: roll_check,
    commands.SpendCounter: spend_counter,
}

_FOR_THE_GM: dict[type, Callable[[Battle, Any], None]] = {
    commands.Begin: battle_commands.begin,
    commands.Resolve: battle_commands.resolve,
    commands.DeclareByComputer: battle_commands.accept_proposals,
    commands.EndBattle: battle_commands.end_battle,
    commands.Configure: battle_commands.configure,
    commands.SetSide: battle_commands.set_side,
    commands.SetPlayer: battle_commands.set_player,
    commands.SetFight: battle_commands.set_fight,
    commands.Amend: battle_commands.amend,
    commands.ChangeTerrain: battle_commands.change_terrain,
    commands.LayPlan: plans.lay,
    commands.ChangePlan: plans.change,
    commands.SetDoor: plans.set_door,
    commands.EndFight: battle_commands.stop_fight,
    commands.Surrender: battle_commands.surrender,
    commands.AddUnits: battle_commands.add_units,
    commands.SetArrival: reinforcements.set_arrival,
    commands.EditUnits: overrides.edit_units,
    commands.PlaceUnit: overrides.place_unit,
    commands.SetStatus: overrides.set_status,
    commands.Harm: overrides.harm,
    commands.SetCondition: overrides.set_condition,
    commands.LiftCondition: overrides.remove_condition,
    commands.ForceRoll: overrides.force_roll,
    commands.Note: overrides.note,
    commands.RuleOn: overrides.rule_on,
    commands.Together: _together,
}
