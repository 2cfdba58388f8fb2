"""How a battle stands or ended, as plain figures."""

from typing import Any

from msgspec import Struct

from combat.engine.display import Gauge
from combat.engine.rounds.goals import main_fight
from combat.engine.ruleset import Ruleset
from combat.engine.state import Fight, State, Status


class FightResult(Struct, frozen=True):
    name: str
    winner: str | None
    goals_met: tuple[str, ...]
    reason: str
    rounds: int


class UnitResult(Struct, frozen=True):
    name: str
    side: str
    status: Status
    gauges: tuple[Gauge, ...]


class BattleResult(Struct, frozen=True):
    """Sides go by name. The `winner` is that of the main fight."""

    name: str
    ruleset: str
    winner: str | None
    rounds: int
    fights: tuple[FightResult, ...]
    units: tuple[UnitResult, ...]


def result_of(state: State, rules: Ruleset[Any]) -> BattleResult:
    return BattleResult(
        name=state.name,
        ruleset=state.ruleset,
        winner=_fight_result(state, main_fight(state)).winner,
        rounds=state.round,
        fights=tuple(_fight_result(state, fight) for fight in state.fights.values()),
        units=tuple(
            UnitResult(unit.name, state.sides[unit.side].name, unit.status, rules.gauges(unit))
            for unit in state.units.values()
            if unit.form != "ordnance" and unit.status != "removed"
        ),
    )


def _fight_result(state: State, fight: Fight) -> FightResult:
    outcome = fight.outcome
    if outcome is None:
        return FightResult(fight.setup.name, None, (), "unfinished", fight.rounds)
    winner = state.sides[outcome.winner].name if outcome.winner else None
    met = tuple(state.sides[side].name for side in outcome.met)
    return FightResult(fight.setup.name, winner, met, outcome.reason, fight.rounds)
