"""Turns spent on something other than a target: fleeing, boarding, launching, aid, defence."""

import math

from msgspec.structs import replace

from combat.engine.conditions import check_free_to
from combat.engine.geometry import toward
from combat.engine.state import Action
from combat.engine.tactics.attacking import fire_on_the_way
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import DEFENDING, FIGHT_LENGTH
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.probe import is_allowed
from combat.engine.tactics.targeting import Targets

_FAR = 1000
"""Turns of moving to a point that stands for "away"."""
_ROUNDING = 2
"""Metres by which a move may fall short."""
_ENEMIES_COUNTED = 24


def flee(outlook: Outlook, piece: Piece, targets: Targets, reason: str) -> Intent | None:
    """One that cannot outrun an enemy that keeps firing does better to fight."""
    squads = [squad for squad in targets.near(piece) if squad.front.unit.form != "ordnance"]
    kind, here = piece.kind, (piece.x, piece.y)
    if outlook.fight.aboard is not None or kind.is_held:
        return None
    withdraws = Intent(piece, reason, deeds=((kind.steerer, Action("withdraw")),))
    if not squads:
        return withdraws if outlook.has_routes else None
    nearest = min(squads, key=lambda squad: math.dist(here, (squad.x, squad.y))).front
    gap, chaser = math.dist(here, (nearest.x, nearest.y)), nearest.kind
    # An enemy that moves first could spoil it, and the turn be lost.
    is_faster = kind.sprint > chaser.sprint
    spare = chaser.sprint if nearest.turn < piece.turn and is_faster else 0
    if gap >= kind.getaway + spare:
        return withdraws
    matchup = kind.against(nearest.as_target)
    fires_too = matchup.volley(0, 2).damage == matchup.peak
    is_caught = kind.dash <= chaser.step or (chaser.sprint > chaser.dash and not is_faster)
    if not kind.dash or (is_caught and not fires_too):
        return None
    away = toward(here, (nearest.x, nearest.y), -_FAR * kind.dash)
    if outlook.has_routes and outlook.ground.nearest(here, [away]) is None:
        return None
    intent = Intent(piece, reason, None, matchup, matchup.idle(2), away, 2)
    fire_on_the_way(intent, targets)
    return intent


def _fits(outlook: Outlook, piece: Piece, seat: int, turn: list[Action]) -> bool:
    battle = outlook.battle
    return is_allowed(battle.rules.check_turn, battle, piece.seats[seat], turn)


def boarding_reach(outlook: Outlook, piece: Piece, prize: Piece) -> float | None:
    """For a person, or a craft with people to send across, that can get there within the fight."""
    riders = outlook.battle.state.riders(piece.id)
    if piece.unit.form != "person" and not any(r.form == "person" and not r.post for r in riders):
        return None
    reach = piece.kind.boarding_reach(prize.as_target)
    metres = math.hypot(piece.x - prize.x, piece.y - prize.y)
    return reach if reach is not None and metres - reach <= FIGHT_LENGTH * piece.kind.dash else None


def board(outlook: Outlook, piece: Piece, prize: Piece) -> Intent | None:
    reach, kind = boarding_reach(outlook, piece, prize), piece.kind
    if reach is None:
        return None
    intent = Intent(piece, "boards the prize", prize, goal=(prize.x, prize.y))
    if (metres := math.hypot(piece.x - prize.x, piece.y - prize.y)) > reach:
        intent.moves, intent.chases = 1 if metres - kind.step <= reach else 2, kind.chases
    storm = Action("board", prize.id)
    if intent.moves < 2 and _fits(outlook, piece, 0, [*kind.moves[: intent.moves], storm]):
        intent.deeds = ((0, storm),)
    return intent


def launch(
    outlook: Outlook, piece: Piece, instead: Intent | None, targets: Targets
) -> Intent | None:
    """Those slower than the craft ride on while it is closing in.

    People stay aboard to board or to defend, unless there is an enemy of about their own scale.
    """
    closing = instead is not None and instead.moves and not instead.fires_first
    seat, turn = piece.kind.steerer, list[Action]()
    for rider in piece.carries:
        kind = rider.kind
        if not rider.health or (closing and kind.dash < piece.kind.dash):
            continue
        person, conduct = rider.unit.form == "person", rider.unit.conduct
        if (person and outlook.prize) or (conduct and conduct.stance == "hold"):
            continue
        if not is_allowed(check_free_to, piece.unit, "docking" if person else "launches"):
            continue
        rider.x, rider.y = piece.x, piece.y
        aim = targets.choose(rider, kind.step, kind.dash)
        if aim is None or aim[2] - aim[1].reach > FIGHT_LENGTH * kind.dash:
            continue
        if person and aim[0].front.unit.scale > rider.unit.scale + 1:
            continue
        if not _fits(outlook, piece, seat, [*turn, deploy := Action("deploy", rider.id)]):
            break
        turn.append(deploy)
    deeds = tuple([(seat, action) for action in turn])
    return Intent(piece, "launches what it carries", deeds=deeds) if deeds else None


def _worth(intent: Intent | None, damage: float) -> float:
    """The strength that so much damage takes from its target."""
    target = intent.target if intent else None
    return target.strength * min(1, damage / target.health) if target else 0


def aid(
    outlook: Outlook, piece: Piece, fallen: list[Piece], instead: Intent | None
) -> Intent | None:
    """If it adds more to its side's strength than its attack would take from the enemy's."""
    best, most = None, _worth(instead, instead.volley.damage if instead else 0)
    kind = piece.kind
    near = kind.step + outlook.grid.increment
    for patient in [
        each for each in fallen if -near <= each.y - piece.y <= near >= abs(each.x - piece.x)
    ]:
        way = kind.aid_for(patient.as_target)
        if way is None or (rises := math.sqrt(patient.fire * way.health)) * way.best <= most:
            continue
        metres = math.hypot(piece.x - patient.x, piece.y - patient.y)
        moves = int(metres > way.reach)
        gain = rises * (1 - (1 - way.chance) ** way.tries[moves])
        within = metres <= way.reach + max(0, kind.step - _ROUNDING)
        if gain > most and within and outlook.is_in_line((piece.x, piece.y), patient):
            deeds = ((0, replace(way.action, target=patient.id)),) * way.tries[moves]
            goal = patient.x, patient.y
            best = Intent(piece, "gets a friend up", patient, goal=goal, moves=moves, deeds=deeds)
            most = gain
    if best and best.target:
        fallen.remove(best.target)
    return best


def mend(outlook: Outlook, intent: Intent) -> None:
    """With time to spare: when it has lost a weapon or its engines, or cannot defend itself."""
    piece, matchup, battle = intent.piece, intent.matchup, outlook.battle
    fresh = piece.design.fresh
    crippled = piece.kind is not fresh and (
        piece.kind.dash < fresh.dash
        or (matchup and len(matchup.attacks) < len(fresh.against(matchup.target).attacks))
    )
    for seat, defence in intent.volley.spare:
        if crippled or (not defence and piece.health < piece.design.toughness):
            verbs = (verb for verb in battle.rules.verbs if verb.helps == "mends")
            for verb in verbs:
                if is_allowed(verb.check, battle, piece.seats[seat], Action(verb.name)):
                    intent.deeds += ((seat, Action(verb.name)),)
                    break


def most_exposed(outlook: Outlook) -> Piece | None:
    """The wounded friend that the enemy has most reason to finish."""
    wounded = [piece for piece in outlook.friends if piece.health < piece.design.toughness]
    if not wounded or len(outlook.friends) < 2:
        return None
    return max(wounded, key=lambda piece: piece.fire / piece.health)


def defend(outlook: Outlook, intent: Intent) -> None:
    """If the enemy's fire that this turns aside is worth more than its own that it gives up."""
    piece, target, matchup = intent.piece, intent.target, intent.matchup
    if not (target and matchup) or intent.moves or intent.volley.defends:
        return
    volley = matchup.volley(math.hypot(piece.x - target.x, piece.y - target.y), DEFENDING)
    incoming = evaded = 0.0
    for enemy in outlook.enemies[:_ENEMIES_COUNTED] if volley.defends else ():
        theirs = enemy.kind.against(piece.as_target)
        if math.hypot(piece.x - enemy.x, piece.y - enemy.y) <= theirs.reach:
            incoming, evaded = incoming + theirs.peak, evaded + theirs.evaded
    if evaded:
        saved = evaded * min(1, piece.health / (incoming - evaded or 1))
        lost = _worth(intent, intent.volley.damage) - _worth(intent, volley.damage)
        if piece.strength * saved / piece.health > lost:
            intent.volley, intent.reason = volley, "is under heavy fire, and evades"
