"""The computer player: plans for each side in each fight, by what that side can see."""

from collections.abc import Sequence

from combat.engine.battle import Battle, Decision
from combat.engine.rounds.morale import is_broken
from combat.engine.state import Unit
from combat.engine.tactics.forces import forces_in, forces_known_to
from combat.engine.tactics.outlook import Outlook
from combat.engine.tactics.planning import Plan
from combat.simulation.ace import look_ahead
from combat.simulation.orders import orders_for


def choose_orders(battle: Battle, units: Sequence[Unit]) -> dict[str, Decision]:
    decisions = dict.fromkeys([unit.id for unit in units], Decision())
    if battle.rules.manual:
        return decisions
    state, commands = battle.state, dict[tuple[str | None, str], list[Unit]]()
    for unit in units:
        body = unit if unit.aboard is None else state.body(unit)
        if body is unit or unit.post:
            commands.setdefault((body.fight, unit.side), []).append(unit)
    for (fight_id, side), own in commands.items():
        fight = state.fight(fight_id)
        if fight.has_sight or (forces := forces_in(battle, fight)).has_secrets:
            forces = forces_known_to(battle, fight, side)
        decisions |= _command(Outlook(battle, fight, forces, side), own)
    return decisions


def _command(outlook: Outlook, units: list[Unit]) -> dict[str, Decision]:
    forces, asked = outlook.forces, {unit.id for unit in units}
    bodies = dict.fromkeys([unit.aboard if unit.post else unit.id for unit in units])
    pieces = [piece for key in bodies if (piece := forces.pieces.get(key or ""))]
    broken = False
    if outlook.fight.now.method == "live" and outlook.side in forces.strength:
        seen = sum(
            enemy.strength * (outlook.health_of(enemy) / enemy.health) ** 0.5
            for enemy in outlook.enemies
        )
        broken = is_broken(outlook.battle, outlook.fight, forces, outlook.side, seen)
    intents = Plan(outlook, broken=broken).intents(pieces)
    skills = [piece.unit.conduct.skill for piece in pieces if piece.unit.conduct]
    if "ace" in (outlook.usual.skill, *skills) and outlook.enemies and not broken:
        return look_ahead(outlook, intents, asked)
    return orders_for(outlook, intents, asked)
