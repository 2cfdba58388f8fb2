"""What each enemy's loss is worth to a side: its fire, unless a goal or a stance says more."""

from combat.engine.state import Conduct
from combat.engine.tactics.errands import boarding_reach
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import FIGHT_LENGTH
from combat.engine.tactics.outlook import Outlook

DECISIVE = 2
"""A unit whose loss decides the fight is worth this many times its whole side."""
_HUNTED = 1000
_SPARED = 0.001


def priorities(outlook: Outlook, conduct: Conduct) -> dict[Piece, float]:
    """Of those that are worth more or less than their fire."""
    found: dict[Piece, float] = {}
    enemies, ward, stake = outlook.enemies, outlook.ward(conduct), 0.0
    for enemy in enemies:
        if enemy.carries and (hangar := _fire_in_hangar(outlook, enemy)):
            found[enemy] = enemy.fire + hangar
    if ward:
        stake = sum([friend.health for friend in outlook.friends]) / ward.health
        for enemy in enemies:
            threat = stake * enemy.kind.against(ward.as_target).sustained
            found[enemy] = found.get(enemy, enemy.fire) + threat
    for missile in outlook.incoming:
        victim = outlook.forces.pieces[missile.unit.target or ""]
        blow = min(victim.health, outlook.battle.rules.threat(missile.unit, victim.unit))
        # It strikes once, where a unit has half the fight left to fire in.
        found[missile] = blow * (1 + stake * (victim is ward)) / (FIGHT_LENGTH / 2)
    if conduct.stance == "hunt" and enemies:
        quarry = outlook.enemy(conduct.unit) or max(enemies, key=_strength_in_all)
        by_goal = conduct == outlook.filled(Conduct(conduct.skill))
        found[quarry] = sum([enemy.fire for enemy in enemies]) * (DECISIVE if by_goal else _HUNTED)
    if prize := outlook.prize:
        stormed = outlook.battle.state.fight_aboard(prize.id) or any(
            boarding_reach(outlook, friend, prize) is not None for friend in outlook.friends
        )
        found[prize] = 0 if stormed else _SPARED * prize.fire
    return found


def _fire_in_hangar(outlook: Outlook, carrier: Piece) -> float:
    """Of the craft that it has yet to launch, the share that would be lost with it."""
    waiting = [each for each in carrier.carries if each.health and each.unit.form == "craft"]
    lost = 1 - outlook.battle.house["escape_chance"] / 100
    return lost * sum([each.fire for each in waiting])


def _strength_in_all(piece: Piece) -> float:
    return piece.strength + sum([each.strength for each in piece.carries])
