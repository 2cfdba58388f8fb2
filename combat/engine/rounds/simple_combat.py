"""Simple Combat: a round of a whole fight on one roll for each side."""

import math

from combat.engine.battle import Battle
from combat.engine.dice import Roll, Working
from combat.engine.events import SidesClashed, StatusChanged
from combat.engine.rounds.assessment import strength_by_side
from combat.engine.rounds.goals import has_won_its_escape
from combat.engine.state import Fight, Status, Unit


def fight_simple_round(battle: Battle, fight: Fight) -> None:
    """Blows are simultaneous: all strike with what they had when the round began."""
    forces: dict[str, list[Unit]] = {}
    active = battle.state.active(fight.id)
    for unit in active:
        if unit.holds_ground:
            forces.setdefault(unit.side, []).append(unit)
    if len(forces) > 1:
        strength = strength_by_side(battle.rules, active)
        dice = battle.rules.dice("2d10")
        rolls = {side: battle.roll(dice) for side in forces}
        for pair in _engagements(strength):
            _clash(battle, fight, pair, forces, strength, rolls)
        _leave_the_field(battle, battle.state.fights[fight.id])
    for unit in active:
        if unit.form == "ordnance" and battle.units[unit.id].status == "active":
            battle.rules.end_turn(battle, battle.units[unit.id], ())


def _engagements(strength: dict[str, int]) -> list[tuple[str, str]]:
    """Each side engages its strongest enemy, so all the others engage the strongest of all."""
    strongest = max(strength, key=strength.__getitem__)
    return [(strongest, side) for side in strength if side != strongest]


def _clash(
    battle: Battle,
    fight: Fight,
    pair: tuple[str, str],
    forces: dict[str, list[Unit]],
    strength: dict[str, int],
    rolls: dict[str, Roll],
) -> None:
    winner, loser = sorted(pair, key=lambda side: -rolls[side].total)
    margin = rolls[winner].total - rolls[loser].total
    stake = math.sqrt(strength[winner] * strength[loser])
    base = battle.house["simple_loss"]
    shares = {winner: max(0, base - margin), loser: base + battle.house["simple_margin"] * margin}
    losses = {side: math.ceil(stake * share / 100) for side, share in shares.items()}
    working = Working(
        notes=(f"strength {strength[winner]} and {strength[loser]}, stake {stake:.0f}",),
        rolls=(rolls[winner], rolls[loser]),
        result=f"margin {margin}, losses {losses[winner]} ({shares[winner]}%) "
        f"and {losses[loser]} ({shares[loser]}%)",
    )
    secret = any(unit.hidden for side in pair for unit in forces[side])
    clash = SidesClashed(fight.id, (winner, loser), winner if margin else None, working, secret)
    with battle.causing(clash):
        _land_hits(battle, forces[winner], forces[loser], losses[loser])
        _land_hits(battle, forces[loser], forces[winner], losses[winner])


def _land_hits(battle: Battle, attackers: list[Unit], enemies: list[Unit], damage: int) -> None:
    rules, targets = battle.rules, [unit.id for unit in enemies]
    attackers = [unit for unit in attackers if unit.can_act]
    hits_left = battle.house["simple_hits"] * len(attackers)
    while damage > 0 and targets and hits_left:
        place = battle.pick(len(targets))
        target = battle.units[targets[place]]
        attacker = _attacker_for(battle, attackers, target) if target.status == "active" else None
        if attacker is None:
            targets[place] = targets[-1]
            targets.pop()
            continue
        damage -= rules.strike(battle, attacker, target, damage)
        hits_left -= 1


def _attacker_for(battle: Battle, attackers: list[Unit], target: Unit) -> Unit | None:
    """An even pick among those who can hurt the target. The first try nearly always can."""
    threat = battle.rules.threat
    attacker = attackers[battle.pick(len(attackers))]
    if threat(attacker, target):
        return attacker
    able = [unit for unit in attackers if threat(unit, target)]
    return able[battle.pick(len(able))] if able else None


def is_broken(battle: Battle, fight: Fight, side: str, strength: int) -> bool:
    return strength * 100 <= fight.strength.get(side, 0) * battle.house["break_point"]


def _leave_the_field(battle: Battle, fight: Fight) -> None:
    active = battle.state.active(fight.id)
    strength = strength_by_side(battle.rules, active)
    if len(strength) < 2:
        return
    for side, left in strength.items():
        enemy_goals = [fight.goal_of(enemy) for enemy in strength if enemy != side]
        no_quarter = any(goal.kind == "destroy" for goal in enemy_goals)
        escapes = has_won_its_escape(fight, side)
        if not escapes and (no_quarter or not is_broken(battle, fight, side, left)):
            continue
        prizes = [goal.unit for goal in enemy_goals if goal.kind == "capture"]
        for unit in active:
            if unit.side == side and unit.holds_ground:
                trapped = not escapes and (fight.aboard is not None or unit.id in prizes)
                status: Status = "surrendered" if trapped else "withdrawn"
                why = "its side gets away" if escapes else "its side breaks"
                battle.emit(StatusChanged(unit.id, status, why))
