"""The GM's commands to begin, resolve, configure and end a battle, and to change its fights."""

from typing import Any

from msgspec.structs import replace

from combat.engine import commands, events
from combat.engine.battle import Battle
from combat.engine.errors import Refused, concerning
from combat.engine.gm import setting_up
from combat.engine.gm.change_texts import battle_changes, conduct_changes, fight_changes
from combat.engine.gm.conduct import amended_conduct, check_conduct
from combat.engine.gm.overrides import reopen_fight_of
from combat.engine.gm.plans import NamedPlans
from combat.engine.rounds.clock import begin_resolution, begin_round, declare_by_computer
from combat.engine.rounds.goals import end_fight
from combat.engine.rounds.real_dice import answer
from combat.engine.rounds.waiting import (
    awaited,
    check_takes_orders,
    check_under_way,
    is_expected_to_act,
    is_flown_by_players,
    takes_orders,
    whose_turn,
)
from combat.engine.sheets.amending import amended
from combat.engine.sheets.house_numbers import house_numbers
from combat.engine.state import MAX_TERRAIN, FightSetup, Outcome, Side, State, Unit
from combat.engine.views.log_lines import BY_THE_GM


def begin(battle: Battle, _command: commands.Begin) -> None:
    if battle.state.phase != "setup":
        raise Refused("the battle has already begun")
    if battle.state.options.allow_real_dice:
        # Only a step of the queue can wait for dice, so let an empty round lead to initiative.
        battle.emit(events.ResolutionBegan(()))
    else:
        begin_round(battle)


def resolve(battle: Battle, command: commands.Resolve) -> None:
    state = battle.state
    check_under_way(state)
    if state.roll_request is not None:
        answer(battle, ())
        return
    missing = [unit for unit in awaited(state) if unit.standing_orders is None]
    holding = [unit.id for unit in missing if unit.player and command.absent == "hold"]
    for unit_id in holding:
        battle.emit(events.OrdersGiven(unit_id, ()))
    declare_by_computer(battle, awaited(state))
    if state.phase == "declaring":
        begin_resolution(battle)


def gm_units_without_orders(state: State) -> list[Unit]:
    units = (unit for unit in state.units.values() if unit.player is None and unit.orders is None)
    turn = whose_turn(state)
    acting = [u for u in units if takes_orders(state, u, turn) and is_expected_to_act(state, u)]
    return [unit for unit in acting if not is_flown_by_players(state, unit)]


def accept_proposals(battle: Battle, command: commands.DeclareByComputer) -> None:
    battle.rules.check_automatic()
    state = battle.state
    units = [state.unit(unit_id) for unit_id in command.units or ()]
    for unit in units:
        with concerning(unit.name):
            check_takes_orders(state, unit)
    units = units or gm_units_without_orders(state)
    if not units:
        raise Refused("none of the GM's units lacks orders")
    declare_by_computer(battle, units)


def end_battle(battle: Battle, _command: commands.EndBattle) -> None:
    state = battle.state
    if state.phase == "ended":
        raise Refused("the battle is already over")
    if any(fight.status == "away" for fight in state.fights.values()):
        raise Refused("a side adventure is under way: bring it back first")
    for fight in state.open_fights():
        end_fight(battle, fight, Outcome(None, (), BY_THE_GM))
    battle.emit(events.BattleEnded())


def configure(battle: Battle, command: commands.Configure) -> None:
    state = battle.state
    house = house_numbers(battle.rules, state.house | (command.house or {}))
    name, options = command.name or state.name, command.options or state.options
    if (name, options, house) != (state.name, state.options, state.house):
        what = battle_changes(state, name, options, house, battle.rules)
        battle.emit(events.BattleConfigured(name, options, house, what))


def set_side(battle: Battle, command: commands.SetSide) -> None:
    _change_side(battle, command.side)


def _change_side(battle: Battle, side: Side) -> None:
    state = battle.state
    was = state.sides[side.id].conduct if side.id in state.sides else None
    with concerning(side.name):
        check_conduct(state, side, was)
    setting_up.set_side(battle, side, conduct_changes(state, was, side.conduct))


def _amended_side(was: Side, fields: dict[str, Any]) -> Side:
    side = amended(was, fields)
    if changes := fields.get("conduct"):
        return replace(side, conduct=amended_conduct(was.conduct, changes))
    return side


def set_player(battle: Battle, command: commands.SetPlayer) -> None:
    setting_up.set_player(battle, command.player)


def set_fight(battle: Battle, command: commands.SetFight) -> None:
    spec, fights = command.fight, battle.state.fights
    if spec.id not in fights:
        setting_up.open_fight(battle, spec, NamedPlans({}))
        setting_up.check_fight(battle, fights[spec.id])
    elif spec.aboard not in (None, fights[spec.id].aboard):
        raise Refused("a fight cannot move to another craft")
    else:
        _change_fight(battle, spec.id, spec.setup)


def amend(battle: Battle, command: commands.Amend) -> None:
    state, key, fields = battle.state, command.id or "", command.fields
    if "id" in fields:
        raise Refused("an id cannot be changed")
    match command.part:
        case "options":
            configure(battle, commands.Configure(options=amended(state.options, fields)))
        case "side":
            _change_side(battle, _amended_side(state.side(key), fields))
        case "player":
            setting_up.set_player(battle, amended(state.player(key), fields))
        case "fight":
            _change_fight(battle, key, amended(state.fight(key).setup, fields))


def change_terrain(battle: Battle, command: commands.ChangeTerrain) -> None:
    setup, erased = battle.state.fight(command.fight).setup, set(command.remove)
    kept = [piece for piece in setup.terrain if piece not in erased]
    terrain = tuple(dict.fromkeys([*kept, *command.add]))
    if len(terrain) > MAX_TERRAIN:
        raise Refused(f"a fight has at most {MAX_TERRAIN} pieces of terrain")
    _change_fight(battle, command.fight, replace(setup, terrain=terrain))


def _change_fight(battle: Battle, fight_id: str, setup: FightSetup) -> None:
    was = battle.state.fights[fight_id].setup
    if setup != was:
        battle.emit(events.FightConfigured(fight_id, setup, fight_changes(was, setup)))
        setting_up.check_fight(battle, battle.state.fights[fight_id])


def stop_fight(battle: Battle, command: commands.EndFight) -> None:
    met = (battle.state.side(command.winner).id,) if command.winner else ()
    end_fight(
        battle, battle.state.open_fight(command.fight), Outcome(command.winner, met, BY_THE_GM)
    )


def surrender(battle: Battle, command: commands.Surrender) -> None:
    fight, side = battle.state.open_fight(command.fight), battle.state.side(command.side)
    units = [u for u in battle.state.active(fight.id) if u.side == side.id and u.form != "ordnance"]
    if not units:
        raise Refused(f"{side.name} has nobody left in {fight.setup.name}")
    for unit in units:
        battle.emit(events.StatusChanged(unit.id, "surrendered", BY_THE_GM))


def add_units(battle: Battle, command: commands.AddUnits) -> None:
    setting_up.add_units(battle, command.units, NamedPlans(command.plans))
    for unit_id in {spec.fight: spec.id for spec in command.units}.values():
        reopen_fight_of(battle, unit_id)
