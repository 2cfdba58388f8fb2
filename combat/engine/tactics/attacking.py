"""A turn against one target: where to stand, and which volley to fire from there."""

import math

from combat.engine.geometry import toward
from combat.engine.state import Conduct, Point
from combat.engine.tactics.cover import shelter
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import Matchup, Volley
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.ranges import BestRange, best_range
from combat.engine.tactics.targeting import Targets

_TOO_FAR = 100
"""Turns of moving after which nobody sets out."""


def attack(
    outlook: Outlook, piece: Piece, target: Piece, matchup: Matchup, metres: float, conduct: Conduct
) -> Intent:
    volley = matchup.volley(metres)
    green = conduct.skill == "green"
    reason = "shoots at the nearest enemy" if green else _why(piece, target)
    intent = Intent(piece, reason, target, matchup, volley)
    if outlook.has_terrain and not green and _takes_cover(outlook, intent, target, matchup):
        return intent
    if not piece.kind.dash:
        return intent
    ward = outlook.ward(conduct) if conduct.stance == "guard" else None
    if ward and ward is not piece and not _threatens(target, ward):
        _stay_by(intent, ward, matchup, metres)
        return intent
    if green and volley.damage:
        return intent
    reply = target.kind.against(piece.as_target, matchup.together)
    best = best_range(matchup, reply)
    if metres <= best.far:
        pressed = metres <= best.near or (
            best.outranges and metres < best.aim - piece.kind.step / 2
        )
        if (
            pressed
            and conduct.stance != "hold"
            and piece.kind.backs_off
            and best.pays(metres, best.aim)
            and (back := _way_back(outlook, piece, target, metres - best.aim))
        ):
            intent.goal, intent.moves, intent.fires_first = back, 1, True
            intent.volley, intent.reason = matchup.volley(metres, 1), "keeps its distance"
        elif best.follows and target.turn < piece.turn and not outlook.stays(piece, conduct):
            intent.goal, intent.moves, intent.chases = (target.x, target.y), 1, True
            intent.volley = matchup.volley(metres, 1)
    elif not outlook.stays(piece, conduct):
        _close_in(outlook, intent, target, metres, best)
    return intent


def _why(piece: Piece, target: Piece) -> str:
    if target.aimed:
        return "joins the fire on one target"
    if target.unit.form == "ordnance":
        return "shoots down incoming ordnance"
    if target.id == piece.locked_on:
        return "keeps its lock"
    if target.health < target.design.toughness:
        return "finishes a wounded enemy"
    return "takes the worst threat that it can hurt"


def _takes_cover(outlook: Outlook, intent: Intent, target: Piece, matchup: Matchup) -> bool:
    """Whether cover settles where it goes."""
    piece, kind, ground = intent.piece, intent.piece.kind, outlook.ground
    here, there = (piece.x, piece.y), (target.x, target.y)
    metres = math.dist(here, there)
    if metres > matchup.reach:
        return False
    if ground.line(there, here) == "cover":
        return True
    under_fire = metres <= target.kind.against(piece.as_target).reach + target.kind.step
    spot = shelter(here, there, kind.step, ground, outlook.grid) if under_fire else None
    if spot is None or math.dist(spot, there) > matchup.reach:
        return False
    intent.goal, intent.moves, intent.reason = spot, 1, "takes cover"
    intent.volley = matchup.volley(math.dist(spot, there), 1)
    return True


def _way_back(outlook: Outlook, piece: Piece, target: Piece, metres: float) -> Point | None:
    """So many `metres` toward its target. Among walls, only straight back and still in line."""
    here, there = (piece.x, piece.y), (target.x, target.y)
    if not outlook.has_routes:
        return toward(here, there, metres)
    back = max(metres, -piece.kind.step)
    for place in toward(here, there, back), toward(here, there, back / 2):
        if outlook.ground.allows_straight(here, place) and outlook.is_in_line(place, target):
            return place if place != here else None
    return None


def _threatens(enemy: Piece, ward: Piece) -> bool:
    """Whether it could be firing at the ward within two rounds."""
    reach = enemy.kind.against(ward.as_target).reach
    return math.hypot(enemy.x - ward.x, enemy.y - ward.y) <= reach + 2 * enemy.kind.dash


def _stay_by(intent: Intent, ward: Piece, matchup: Matchup, metres: float) -> None:
    here, kind = (intent.piece.x, intent.piece.y), intent.piece.kind
    intent.reason = "stays by the unit that it guards"
    if math.dist(here, (ward.x, ward.y)) > kind.dash:
        intent.goal, intent.fires_first = toward((ward.x, ward.y), here, kind.step), True
        intent.moves = 1 if matchup.volley(metres, 1).damage else 2
        intent.volley = matchup.volley(metres, intent.moves)


def _close_in(
    outlook: Outlook, intent: Intent, target: Piece, metres: float, best: BestRange
) -> None:
    piece, kind, matchup = intent.piece, intent.piece.kind, best.own
    here, there = (piece.x, piece.y), (target.x, target.y)
    nearer = max(best.aim, metres - kind.step)
    if metres <= matchup.reach and not best.pays(metres, nearer):
        return
    if metres - matchup.reach > _TOO_FAR * kind.dash:
        intent.reason = "cannot reach anybody"
        return
    volley = matchup.volley(nearer, 1)
    chases = kind.chases and (best.aim < kind.step or outlook.grid.layout == "zones")
    moves_first = target.turn < piece.turn and not (
        outlook.fight.is_turn_by_turn or outlook.has_routes
    )
    if moves_first and volley.damage and _would_slip_away(best, metres, volley):
        intent.goal, intent.moves = toward(there, here, -target.kind.step), 2
        intent.chases = chases
        intent.volley, intent.reason = (
            matchup.volley(nearer, 2),
            "runs down an enemy that backs away",
        )
        return
    if moves_first and not (volley.damage or chases):
        # Two that each made for the other's old place would pass each other.
        coming = _approach(best, metres)
        if metres - coming <= best.far:
            intent.reason = "lets the enemy come to it"
            return
        there = toward(there, here, coming)
    intent.moves = 1 if volley.damage or nearer == best.aim else 2
    if intent.moves == 2:
        volley = matchup.volley(max(best.aim, metres - kind.dash), 2)
    intent.goal, intent.volley, intent.chases = toward(there, here, best.aim), volley, chases
    intent.reason = "closes to its best range"


def _would_slip_away(best: BestRange, metres: float, volley: Volley) -> bool:
    """Whether the enemy can keep out of reach for ever of one that stops to fire."""
    own, reply = best.own, best.reply
    gained = own.kind.step - reply.kind.step
    reach = max([step.attack.reach for step in volley.steps], default=own.reach)
    if gained > 0 or metres - gained <= reach or not (reply.peak and reply.kind.backs_off):
        return False
    return reply.volley(metres, 1).damage == reply.peak and best_range(reply, own).outranges


def _approach(best: BestRange, metres: float) -> float:
    """How far the enemy will close this turn, if it is out of range."""
    reply = best.reply
    if not reply.peak or metres <= reply.reach:
        return 0
    return min(reply.kind.dash, metres - best_range(reply, best.own).aim)


def fire_on_the_way(intent: Intent, targets: Targets) -> None:
    """At whatever is in range now, if its moves leave it the time."""
    piece = intent.piece
    if not (intent.matchup and intent.matchup.volley(0, intent.moves).damage):
        return
    if aim := targets.choose(piece, 0, 0):
        squad, intent.matchup, metres = aim
        intent.target, intent.volley = squad.front, intent.matchup.volley(metres, intent.moves)
        intent.fires_first, intent.chases = True, False
        squad.take(intent.volley)


def keep_friends_clear(outlook: Outlook, intent: Intent) -> None:
    """Gives up blasts that would catch a friend, or itself once the target has come for it."""
    piece, target, matchup, battle = intent.piece, intent.target, intent.matchup, outlook.battle
    if not (target and matchup):
        return
    firing_from = (piece.x, piece.y) if intent.fires_first else intent.end()
    metres = math.dist(firing_from, (target.x, target.y))
    strikes_within = target.kind.against(piece.as_target).reach
    while area := intent.volley.area:
        rushes = target.turn < piece.turn and 0 <= strikes_within < area
        nearest = metres - target.kind.dash * rushes
        itself = nearest <= area * 0.75 and battle.rules.is_caught_by(piece.unit, area)
        if not (itself or outlook.forces.catches_friend(outlook.side, target, area)):
            return
        intent.reason = "keeps its blast off its own side"
        intent.volley = matchup.volley(metres, intent.moves, area)
